; Backdrops, insets and the art that every screen has. A picture's blob is a block with its Head, palettes and map,
; in which tiles and palettes count from 0, and then its tiles in blocks that fit the scratch buffer.
.include "gfx/internal.inc"
.include "art_diagrams.inc"
.import all_backdrops, all_pictures, all_diagrams
.import art_windows: far, art_sprites: far

.struct Head
    columns .word
    rows    .word
    tiles   .word
.endstruct

BACKDROP_PALETTES = 4
BACKDROP_MAP      = .sizeof(Head) + BACKDROP_PALETTES * PALETTE_BYTES
INSET_PALETTES    = 2
INSET_MAP         = .sizeof(Head) + INSET_PALETTES * PALETTE_BYTES
INSET_TILES       = SCRATCH_SIZE / 2

.segment "BSS"
backdrop_first_tile:    .res 2
tile_tenant:            .res 2
art_set:                .res 2

.segment "CODE"

.macro unpack_blob blob
    lda #.loword(blob)
    sta packed_source
    lda #.loword(blob >> 8)
    sta packed_source + 1
    lda #0
    jsr unpack_block
.endmacro

; Loads the windows' tiles, the sheet of sprites, and their palettes.
; Entry:    A16 I16, by JSL, screen off
; Clobbers: A, X, Y
.proc load_common_art
    unpack_blob art_windows
    tya
    sub #PALETTE_BYTES
    tay
    lda #PALETTE_BYTES
    ldx #VRAM_BG_TILES
    jsr upload_from_scratch
    load_palettes 0, WINDOW_PALETTE, 1

    unpack_blob art_sprites
    lda #COMMON_PALETTES * PALETTE_BYTES
    ldx #VRAM_SPRITE_TILES
    ldy #SHEET_TILES * TILE_BYTES
    jsr upload_from_scratch
    load_palettes 0, SPRITE_PALETTES, COMMON_PALETTES
    rtl
.endproc

; Fills BG2, and evicts BG1's tenant. The backdrop's tiles go to the top end of those that the two share.
; Entry:    A16 I16, by JSL, screen off
; In:       A = BACKDROP_
; Clobbers: A, X, Y
.proc load_backdrop
    find_packed all_backdrops
    jsl vram_flush
    lda #0
    jsr unpack_block
    load_palettes .sizeof(Head), BACKDROP_PALETTE, BACKDROP_PALETTES
    lda #BG_TILE_COUNT
    sub f:gfx_scratch + Head::tiles
    sta backdrop_first_tile
    ora #BACKDROP_PALETTE << MAP_PALETTE_SHIFT
    sta gfx_value
    ldx #MAP_SIZE - 2
    clc
renumber:
    lda f:gfx_scratch + BACKDROP_MAP,x
    adc gfx_value
    sta f:gfx_scratch + BACKDROP_MAP,x
    dex
    dex
    bpl renumber
    lda #BACKDROP_MAP
    ldx #VRAM_BG2_MAP
    ldy #MAP_SIZE
    jsr upload_from_scratch

    lda backdrop_first_tile
    repeated 4, asl
    .assert VRAM_BG_TILES = 0, error, "a tile's address is taken to be its number times TILE_WORDS"
next_block:
    sta gfx_value
    lda #0
    jsr unpack_block
    lda #0
    ldx gfx_value
    jsr upload_from_scratch
    tya
    lsr
    adc gfx_value
    cmp #BG_TILE_COUNT * TILE_WORDS
    bcc next_block
    jsr evict_tenant
    rtl
.endproc

.proc evict_tenant
    ldx tile_tenant
    beq done
    stz tile_tenant
    dex
    phx                             ; for the RTS to jump to
done:
    rts
.endproc

; Shows an inset on BG1, in place of the one before or of a tenant. With the screen on, it takes a few frames.
; Entry:    A16 I16, by JSL
; In:       A = PICTURE_ or a card's picture number, X, Y = top left, multiples of 8
; Clobbers: A, X, Y
.proc show_picture
    stx gfx_x
    sty gfx_y
    bit #DIAGRAM_FLAG
    bne diagram
    find_packed all_pictures
    bra found
diagram:
    eor #DIAGRAM_FLAG
    ora art_set
    find_packed all_diagrams
found:
    jsr evict_tenant
    jsl vram_flush
    lda #0
    jsr unpack_block
    lda #INSET_TILES
    jsr unpack_block
    lda screen_brightness
    beq upload
    ; The tiles take more than one frame to send, so the old picture goes first.
    phy
    lda #0
    jsr write_inset_map
    jsl wait_vblank
    ply
upload:
    lda #INSET_TILES
    ldx #VRAM_BG_TILES + FIRST_FREE_TILE * TILE_WORDS
    jsr upload_from_scratch
    jsl vram_flush
    load_palettes .sizeof(Head), INSET_PALETTE, INSET_PALETTES
    lda #$FFFF
    jsr write_inset_map
    rtl
.endproc

; In:       gfx_x, gfx_y, A = a mask for the map's entries: 0 hides the inset
.proc write_inset_map
    sta gfx_value
    lda f:gfx_scratch + Head::rows
    sta gfx_rows
    ldx gfx_x
    ldy gfx_y
    jsl map_offset
    txy
    ldx #INSET_MAP
next_row:
    phy
    lda f:gfx_scratch + Head::columns
    sta gfx_columns
next_cell:
    lda f:gfx_scratch,x
    add #FIRST_FREE_TILE | INSET_PALETTE << MAP_PALETTE_SHIFT
    and gfx_value
    phx
    tyx
    cpx #MAP_SIZE
    bcs :+
    sta f:bg1_map,x
:   plx
    inx
    inx
    iny
    iny
    dec gfx_columns
    bne next_cell
    pla
    add #MAP_ROW_SIZE
    tay
    dec gfx_rows
    bne next_row

    lda f:gfx_scratch + Head::rows
    tay
    lda gfx_y
    repeated 3, lsr
    tax
    lda #TOUCH_BG1
    jsl map_touch
    rts
.endproc
