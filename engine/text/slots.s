; Slots, and their cells in BG3's map.
.include "text/internal.inc"

INK_BITS  = 7 << MAP_PALETTE_SHIFT
BOX_FIELD = 5                       ; of a slot
MIRRORED_FIELD = 6

.segment "BSS"
slot_x:         .res 2
slot_y:         .res 2
slot_width:     .res 2
slot_height:    .res 2
slot_ink:       .res 2
slot_mirrored:  .res 2              ; 1 or 0
cells:          .tag Cells
entry:          .res 2
text_strays:    .res 2

.segment "CODE"

; Entry:    A16 I16, by JSL, frame task
; In:       X = slot
; Out:      slot_x, slot_y, slot_width, slot_height, slot_ink, slot_mirrored
; Clobbers: A
.proc text_locate
    phx
    txa
    find_local LOCALE_SLOTS
    .repeat 5, field
        lda_byte f:text_slots + field,x
        sta slot_x + 2 * field
    .endrepeat
    lda_byte f:text_slots + MIRRORED_FIELD,x
    sta slot_mirrored
    plx
    rtl
.endproc

; Counts a stray, so that tests which play can tell that engine/needs/ says what the code does.
; In:       A = string, X = slot, which are kept
.proc check_box
    pha
    phx
    txa
    find_local LOCALE_SLOTS
    lda f:text_slots + BOX_FIELD,x
    pha
    lda 5,s
    tax
    pla
    eor f:text_string_boxes,x
    and #$00FF
    beq done
    inc text_strays
done:
    plx
    pla
    rts
.endproc

; Sets one axis of `cells` to those that a stretch of pixels touches.
; In:       X = Cells::column or Cells::row, A = first pixel, Y = one past the last
.proc cells_cover
    lsr
    lsr
    lsr
    sta cells,x
    tya
    add #7
    lsr
    lsr
    lsr
    sub cells,x
    sta cells + Cells::columns,x
    rts
.endproc

; In:       the located slot
.proc cover_box
    .repeat 2, axis
        lda slot_x + 2 * axis
        add slot_width + 2 * axis
        tay
        lda slot_x + 2 * axis
        ldx #Cells::column + 2 * axis
        jsr cells_cover
    .endrepeat
    rts
.endproc

; Runs `action`, with X = the offset in the map, for each of `cells`: down each column in turn.
.macro for_each_cell action
    .local next_column, next_row
    jsr touch_cells
    lda cells + Cells::columns
    pha
next_column:
    phx
    ldy cells + Cells::rows
next_row:
    action
    txa
    add #MAP_ROW_SIZE
    tax
    dey
    bne next_row
    plx
    inx
    inx
    pla
    dec
    pha
    bne next_column
    pla
.endmacro

; Out:      X = the offset of the first of `cells`
.proc touch_cells
    lda #TOUCH_BG3
    ldx cells + Cells::row
    ldy cells + Cells::rows
    jsl map_touch
    lda cells + Cells::row
    xba
    lsr
    lsr
    adc cells + Cells::column
    adc cells + Cells::column
    tax
    rts
.endproc

.macro erase_cell
    lda #TEXT_EMPTY_CELL
    sta f:bg3_map,x
.endmacro

.macro fill_cell
    lda entry
    sta f:bg3_map,x
    inc entry
.endmacro

.macro ink_cell
    lda f:bg3_map,x
    and #.loword(~INK_BITS)
    ora entry
    sta f:bg3_map,x
.endmacro

; Empties the located slot's box. Clobbers `cells`.
.proc cells_erase
    jsr cover_box
    for_each_cell erase_cell
    rts
.endproc

; Shows tiles in `cells`, in the located slot's ink.
; In:       A = the first tile
.proc cells_fill
    sta entry
    lda slot_ink
    jsr ink_bits
    ora #MAP_PRIORITY
    tsb entry
    for_each_cell fill_cell
    rts
.endproc

; In:       A = INK_
; Out:      A = its bits in a map's entry
.proc ink_bits
    .assert MAP_PALETTE_SHIFT = 10, error, "the shifts below"
    xba
    asl
    asl
    rts
.endproc

; Recolours what a slot shows.
; Entry:    A16 I16, by JSL, frame task
; In:       A = ink, X = slot
; Clobbers: A, X, Y
.proc text_set_ink
    jsr ink_bits
    sta entry
    jsl text_locate
    jsr cover_box
    for_each_cell ink_cell
    rtl
.endproc

; Empties a slot, and stops the typewriter if it is there.
; Entry:    A16 I16, by JSL, frame task
; In:       X = slot
; Clobbers: A, X, Y
.proc text_clear
    cpx typewriter_slot
    bne erase
    jsl typewriter_stop
erase:
    jsl text_locate
    jsr cells_erase
    rtl
.endproc

; Empties every slot. The slots of two screens share tiles, so call it between them.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc text_clear_all
    jsl typewriter_stop
    jml bg3_clear
.endproc
