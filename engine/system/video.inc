; The map of video memory, and the buffers from which the NMI fills it. For the frame task only.
.ifndef VIDEO_INC
VIDEO_INC = 1

; Word addresses.
VRAM_BG_TILES     = $0000           ; 1024 4-bit tiles that BG1 and BG2 share; tile 0 is empty
VRAM_SPRITE_TILES = $4000           ; 512 tiles, for sprites of 8 and 16 pixels
VRAM_TEXT_TILES   = $6000           ; 512 2-bit tiles for BG3, and an empty one behind them
VRAM_BG1_MAP      = $7400
VRAM_BG2_MAP      = $7800
VRAM_BG3_MAP      = $7C00

LAYERS_SHOWN = $17                  ; BG1, BG2, BG3 and sprites

SCREEN_WIDTH    = 256
SCREEN_HEIGHT   = 224
TEXT_TILE_COUNT = 512
TEXT_EMPTY_CELL = TEXT_TILE_COUNT

MAP_ROWS          = SCREEN_HEIGHT / 8
MAP_ROW_SIZE      = 64
MAP_SIZE          = MAP_ROWS * MAP_ROW_SIZE
MAP_PALETTE_SHIFT = 10
MAP_PRIORITY      = $2000
MAP_FLIP_Y        = $8000
MAP_TILE_BITS     = $03FF

; The long address from which vram_queue and palette_load read.
.globalzp upload_source
.macro set_upload_source address
    lda #.loword(address)
    sta upload_source
    lda #.loword((address) >> 8)
    sta upload_source + 1
.endmacro

.global vram_queue                  ; X = VRAM address, Y = bytes
.global vram_flush                  ; waits until all that is queued has been sent
.global vram_load                   ; gives the bytes that wait to be sent
VRAM_FRAME_BUDGET = 4400            ; what one frame sends
VRAM_ENTRY_COST   = 128             ; what DMA could send in the time that a transfer takes to set up

.global palette_load                ; X = first colour, Y = colours
.global palette, palette_dirty      ; 256 colours in high WRAM; a word to set after writing there

; Maps in high WRAM. BG1 shows `popup_map` where that is not 0, and `bg1_map` elsewhere.
.global bg1_map, popup_map, bg3_map
.global map_touch                   ; A = TOUCH_BG1 or TOUCH_BG3, X = first row, Y = rows: call it after writing
.global map_offset                  ; X, Y = a pixel; gives its cell's offset in X
.global maps_clear, bg3_clear
TOUCH_BG1 = 0
TOUCH_BG3 = 4

; Sprites last one frame. The first added is in front.
.global sprite_add                  ; A = tile and attributes, X, Y = top left, carry set for 16×16
.global sprites_withdraw            ; A = how many of the first
OAM_PALETTE_SHIFT = 9
OAM_BEHIND_POPUPS = $2000
OAM_IN_FRONT      = $3000
OAM_FLIP_X        = $4000
OAM_FLIP_Y        = $8000

.global fade_in                     ; returns at once
.global fade_out                    ; returns with the screen off
.global screen_brightness           ; 0 (off) to FULL_BRIGHTNESS
FULL_BRIGHTNESS = 15

.endif
