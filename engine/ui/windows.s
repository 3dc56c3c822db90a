; Windows on BG1, from nine tiles, or six for a plate.
.include "ui/ui.inc"

.segment "BSS"
style:      .res 2
column:     .res 1
row:        .res 1
columns:    .res 1
rows:       .res 1

.segment "CODE"
.a16
.i16

; Entry:    A16 I16, by JSL, frame task
; In:       A = a WINDOW_ style, with WINDOW_POPUP for a pop-up
;           X = first column + 256 * first row, Y = the same for the cell past the far corner; at least 2×2 cells
; Clobbers: A, X, Y
.proc window_draw
    sta style
    jsr first_cell
    lda style
    jsr draw_row
next_row:
    lda_byte rows
    cmp #1
    beq last_row
    lda style
    adc #3 - 1                      ; carry is set
    jsr draw_row
    bra next_row
last_row:
    lda style
    and #MAP_TILE_BITS
    cmp #WINDOW_TILE_PAPER_PLATE
    lda style
    bcc own_tiles
    ora #MAP_FLIP_Y
    bra draw_last
own_tiles:
    adc #6
draw_last:
    jsr draw_row
    rtl
.endproc

; Takes pop-ups away, and shows what they covered.
; Entry:    A16 I16, by JSL, frame task
; In:       X, Y as for window_draw
; Clobbers: A, X, Y
.proc popup_erase
    lda #WINDOW_POPUP
    sta style
    jsr first_cell
next:
    phx
    lda_byte columns
    tay
    lda #0
    jsr fill
    plx
    jsr step_down
    bne next
    rtl
.endproc

; Out:      X = the offset from bg1_map, with the rows touched
.proc first_cell
    stx column
    tya
    sub column
    sta columns
    xba
    and #$00FF
    tay
    lda_byte row
    tax
    lda #TOUCH_BG1
    jsl map_touch
    lda column
    and #$FF00
    lsr
    lsr
    pha
    lda_byte column
    asl
    adc 1,s
    plx
    tax
    lda style
    and #WINDOW_POPUP
    beq done
    txa
    adc #.loword(popup_map - bg1_map)
    tax
done:
    rts
.endproc

; In:       A = the entry for the left end, X = the offset
.proc draw_row
    phx
    sta f:bg1_map,x
    inx
    inx
    inc
    pha
    lda_byte columns
    dec
    dec
    tay
    pla
    jsr fill
    inc
    sta f:bg1_map,x
    plx
    .assert * = step_down, error, "falls through"
.endproc

; Out:      X a row further; Z set if no row is left
.proc step_down
    txa
    add #MAP_ROW_SIZE
    tax
    sep #$20
    dec rows
    rep #$20
    rts
.endproc

; Stores A in Y cells from X on.
.proc fill
    dey
    bmi done
    sta f:bg1_map,x
    inx
    inx
    bra fill
done:
    rts
.endproc
