; Beside the ladder of ranks: a picture of how the piece under the cursor moves.
.include "games/banqi/screen/screen.inc"

NO_PICTURE_SHOWN = DISC_LARGE + DISC_NONE

.segment "BSS_BANQI"
shown:  .res 2

.segment "BANQI"

; Out:      carry clear and A = the face-up piece under the cursor, or else the one in hand; X = its square
.proc banqi_piece_in_view
    lda review_open                 ; which has no cursor
    cmp #1
    bcs done
    lda banqi_cursor
    jsr banqi_cell_at
    cmp #TABLETOP_PIECES
    bcc done
    if_no_square banqi_lifted, done
    jsr banqi_cell_at
    cmp #TABLETOP_PIECES
done:
    rts
.endproc

; For a screen that has just been emptied.
.proc banqi_forget_moves
    lda #NO_PICTURE_SHOWN
    sta shown
    rts
.endproc

; Has the picture catch up, if the frame has time left at its end.
.proc banqi_update_moves
    lda banqi_moving
    bne done
    jsr picture_due
    cmp shown
    beq done
    set_frame_chore catch_up
done:
    rts
.endproc

.proc catch_up
    jsl frame_has_room
    bcc done
    jsr picture_due
    ldx #FIGURE_BANQI_MOVES_X
    ldy #FIGURE_BANQI_MOVES_Y
    place_by_halves shown
done:
    rtl
.endproc

; All step as xiangqi's general does, but the cannon, and a chariot that may dash.
; Out:      A = a disc
.proc picture_due
    ldy #NO_PICTURE_SHOWN
    jsr banqi_piece_in_view
    bcs found
    cmp #TABLETOP_KINDS
    bcc :+
    sbc #TABLETOP_KINDS
:   ldy #DISC_MOVES_BANQI_CANNON
    cmp #CAST_RED_CANNON
    beq found
    ldy #DISC_MOVES_GENERAL
    cmp #CAST_RED_CHARIOT
    bne found
    lda banqi_options
    and #BANQI_LONG_CHARIOT
    beq found
    ldy #DISC_MOVES_CHARIOT
found:
    tya
    rts
.endproc
