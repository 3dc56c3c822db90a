; Gives a page its tiles and cells, and shows whole pages at once.
.include "text/internal.inc"

.segment "BSS"
page_cells:     .tag Cells
first_tile:     .res 2
lent_tiles:     .res 2              ; 1 + the first tile to use in place of the slot's own, or 0
page_size:      .res 2              ; bytes of tiles; 0 for a blank page

.segment "HIGH"
text_tiles:     .res TEXT_TILE_COUNT * TILE_SIZE

.segment "CODE"

; Shows a string's first page.
; Entry:    A16 I16, by JSL, frame task
; In:       A = string, X = slot, text_arguments
; Out:      carry set if another page follows
; Clobbers: A, X, Y
.proc text_show
    ldy #0
    .assert * = text_show_page, error, "falls through"
.endproc

; The same, for page Y. New tiles never appear in old cells: if both do not fit this frame's upload, it waits for the
; next, and a page too large for any one frame appears after a blank one.
.proc text_show_page
    jsr check_box
    phx
    jsr find_page
    plx
    cpx typewriter_slot
    bne measure
    jsl typewriter_stop
measure:
    jsr page_measure
    jsr fits_this_frame
    bcc draw
    jsr send_all
draw:
    jsr page_begin
    lda #$7FFF
    sta pixel_budget
    jsr play_codes
    pha
    jsr fits_this_frame
    bcc show
    jsr cells_erase
    jsr send_all
show:
    jsr page_queue
    jsr page_map
    pla
    cmp #TYPEWRITER_MORE
    rtl
.endproc

; Shows any language's name, in its own letters. Each language shares out the tiles in its own way, so the caller
; says which to use.
; Entry:    A16 I16, by JSL, frame task
; In:       A = language, X = slot, Y = the first tile
; Clobbers: A, X, Y
.proc text_show_name
    iny
    sty lent_tiles
    phx
    jsr switch_banks
    plx
    lda #TEXT_LANGUAGE_NAME
    jsl text_show
    stz lent_tiles
    lda text_language
    jsr switch_banks
    rtl
.endproc

.proc send_all
    jsl wait_vblank
    jsl vram_flush
    rts
.endproc

; Out:      carry clear if the page's tiles and cells would be sent together
.proc fits_this_frame
    lda screen_brightness
    beq done
    lda slot_y
    repeated 3, lsr
    tax
    lda slot_height
    repeated 3, lsr
    tay
    iny
    iny
    lda #TOUCH_BG3
    jsl map_touch
    jsl vram_load
    add page_size
done:
    cmp #VRAM_FRAME_BUDGET - VRAM_ENTRY_COST
    rts
.endproc

; Reads a page's bounds, and sets the player up for it.
; In:       `code` at the page's node, X = slot
; Out:      the slot located, page_size, `code` at the first code
.proc page_measure
    jsl text_locate
    lda lent_tiles
    dec
    bpl tile_known
    txa
    asl
    adc tile_table
    jsr read_text_bank
tile_known:
    sta first_tile
    repeated 4, asl
    adc #.loword(text_tiles)
    sta player + Player::tiles
    inc code

    ldx #Cells::column
    jsr measure_axis
    ldx #Cells::row
    jsr measure_axis
    inc code
    inc code

    lda page_cells + Cells::rows
    sta player + Player::rows
    repeated 4, asl
    sta player + Player::stride
    lda #0
    ldx page_cells + Cells::columns
    beq sized
add_column:
    adc player + Player::stride
    dex
    bne add_column
sized:
    sta page_size
    rts
.endproc

; In:       X = Cells::column or Cells::row, `code` at the left or the top bound
.proc measure_axis
    ldy #2
    lda_byte [code],y
    beq blank
    add slot_x,x
blank:
    tay
    jsr next_byte
    cpy #0
    beq cover
    add slot_x,x
cover:
    jsr cells_cover
    lda cells + Cells::columns,x
    sta page_cells + Cells::columns,x
    lda cells,x
    sta page_cells,x
    repeated 3, asl
    eor #$FFFF
    sec
    adc slot_x,x
    sta player + Player::origin_x,x
    sta player + Player::pen_x,x
    rts
.endproc

; Blanks the measured page's tiles in WRAM.
.proc page_begin
    lda #PEN_PLAIN
    sta player + Player::pen
    ldy page_size
    beq done
    ldx player + Player::tiles
    jsl wram_clear
done:
    rts
.endproc

; Puts the measured page's cells in place of all that its slot showed.
.proc page_map
    jsr cells_erase
    lda page_size
    beq done
    .repeat 4, field
        lda page_cells + 2 * field
        sta cells + 2 * field
    .endrepeat
    lda first_tile
    jsr cells_fill
done:
    rts
.endproc

; Queues the page's tiles for VRAM, if it has any.
.proc page_queue
    lda player + Player::tiles
    ldy page_size
    bne tiles_queue
    rts
.endproc

; In:       A = an address within text_tiles, Y = bytes
.proc tiles_queue
    ldx #.loword(text_tiles >> 8)
    stx upload_source + 1
    sta upload_source
    sub #.loword(text_tiles)
    lsr
    adc #VRAM_TEXT_TILES
    tax
    jsl vram_queue
    rts
.endproc
