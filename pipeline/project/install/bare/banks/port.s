; Takes the place of the runtime's system: gathers what the text routines change, until your engine calls text_upload.
.include "text/internal.inc"
.export text_start, text_upload

TILES_A_FRAME = 2048                ; bytes, beside the map's 1,792

.segment "ZEROPAGE"
upload_source:      .res 3

.segment "BSS"
screen_brightness:  .res 2          ; stays 0, so no routine ever waits for a frame
changed_start:      .res 2          ; offsets in text_tiles
changed_end:        .res 2          ; 0 if none is waiting
map_changed:        .res 2

.segment "HIGH"
bg3_map:            .res MAP_SIZE

.segment "CODE"

empty_tile: .res TILE_SIZE, 0

; Starts in the first language, with an empty map, and the inks in colours 1-15.
; Entry:    A16 I16, by JSL, screen off, with BSS cleared
; Clobbers: A, X, Y, DMA channel 0
.proc text_start
    jsl text_init
    jsl text_clear_all
    ldx #0
    a8
    lda #1
    sta CGADD
colour:
    lda f:text_inks + 2,x
    sta CGDATA
    inx
    cpx #2 * (4 * INK_COUNT - 1)
    bcc colour
    a16
    lda #^empty_tile
    sta A1B0
    lda #.loword(empty_tile)
    ldx #VRAM_TEXT_TILES + TEXT_EMPTY_CELL * TILE_SIZE / 2
    ldy #TILE_SIZE
    jsr send
    .assert * = text_upload, error, "falls through"
.endproc

; Sends tiles, and once all are there, the map. Never call it while another text routine is running.
; Entry:    A16 I16, by JSL, in a vertical blank or with the screen off
; Out:      carry set if more is waiting
; Clobbers: A, X, Y, DMA channel 0, VMAIN
.proc text_upload
    lda #^text_tiles
    sta A1B0
    lda changed_end
    beq send_map
    sub changed_start
    cmp #TILES_A_FRAME
    bcc sized
    lda #TILES_A_FRAME
sized:
    tay
    lda changed_start
    lsr
    add #VRAM_TEXT_TILES
    tax
    lda changed_start
    add #.loword(text_tiles)
    jsr send
    tya
    add changed_start
    sta changed_start
    lda changed_end
    sub changed_start
    bne done
    stz changed_end
send_map:
    lda map_changed
    beq sent
    stz map_changed
    lda #.loword(bg3_map)
    ldx #VRAM_TEXT_MAP
    ldy #MAP_SIZE
    jsr send
sent:
    clc
done:
    rtl
.endproc

; In:       A = the source, in the bank at A1B0; X = VRAM address, Y = bytes, which is kept
.proc send
    sta A1T0L
    stx VMADDL
    sty DAS0L
    lda #DMA_TO_VRAM
    sta DMAP0
    a8
    lda #$80                        ; step after the high byte
    sta VMAIN
    lda #1
    sta MDMAEN
    a16
    rts
.endproc

; In:       X = a VRAM address among the text's tiles, Y = bytes
.proc vram_queue
    txa
    sub #VRAM_TEXT_TILES
    asl
    ldx changed_end
    beq starts
    cmp changed_start
    bcs start_known
starts:
    sta changed_start
start_known:
    phy
    add 1,s
    ply
    cmp changed_end
    bcc done
    sta changed_end
done:
    rtl
.endproc

; Empties the map.
.proc bg3_clear
    lda #TEXT_EMPTY_CELL
    ldx #MAP_SIZE - 2
clear:
    sta f:bg3_map,x
    dex
    dex
    bpl clear
    .assert * = map_touch, error, "falls through"
.endproc

; Notes that the map has changed.
.proc map_touch
    lda #1
    sta map_changed
    rtl
.endproc

; In:       X = an address in bank $7E, Y = bytes, an even number
.proc wram_clear
    lda #0
clear:
    sta f:$7E0000,x
    inx
    inx
    dey
    dey
    bne clear
    .assert * = palette_load, error, "falls through"
.endproc

; text_start sends the inks, and the other three are only for a screen that is on.
palette_load:
vram_flush:
vram_load:
wait_vblank:
    rtl

.assert ^text_tiles = $7E && ^(bg3_map + MAP_SIZE) = $7E, lderror, "the segment HIGH has to lie in bank $7E"
