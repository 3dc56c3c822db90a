; Where a banner goes, and what it says of a refused move.
.include "games/xiangqi/board/internal.inc"

TOP_SLOT      = SLOT_XIANGQI_BANNER
BOTTOM_SLOT   = SLOT_XIANGQI_BANNER + 1
COVERED       = 3 * FILES           ; a banner hides this many places at its end of the board
NO_SLOT       = $FFFF

; By XiangqiRefusal.
reasons:
    .word TEXT_REFUSED_ANY, TEXT_REFUSED_ANY, TEXT_REFUSED_NOT_YOURS, TEXT_REFUSED_NO_PIECE, TEXT_REFUSED_BLOCKED
    .word TEXT_REFUSED_BLOCKED, TEXT_REFUSED_INTO_CHECK, TEXT_REFUSED_GENERALS_FACE, TEXT_REFUSED_GENERAL_PALACE
    .word TEXT_REFUSED_ADVISOR_PALACE, TEXT_REFUSED_RIVER, TEXT_REFUSED_EYE, TEXT_REFUSED_LEG, TEXT_REFUSED_SCREEN
    .word TEXT_REFUSED_RETREAT, TEXT_REFUSED_SIDEWAYS
.assert * - reasons = 2 * (XiangqiRefusal::soldier_no_sideways + 1), error, "each refusal needs its words"

; By kind.
shapes:
    .word TEXT_SHAPE_GENERAL, TEXT_SHAPE_ADVISOR, TEXT_SHAPE_ELEPHANT, TEXT_SHAPE_CHARIOT, TEXT_SHAPE_HORSE
    .word TEXT_SHAPE_CANNON, TEXT_SHAPE_SOLDIER

; Out:      X = the banner slot on the half away from the cursor. Keeps A and Y
.proc board_banner_slot
    pha
    lda board_cursor
    jsr board_place_of
    ldx #TOP_SLOT
    cmp #XIANGQI_SQUARES / 2
    bcs done
    ldx #BOTTOM_SLOT
done:
    pla
    rtl
.endproc

; As board_banner_slot, unless that would hide a square.
; In:       X = the square, or XIANGQI_NO_SQUARE
.proc board_banner_slot_showing
    pha
    txa
    jsr slot_over
    phx
    jsl board_banner_slot
    txa
    cmp 1,s
    bne chosen
    eor #TOP_SLOT ^ BOTTOM_SLOT
chosen:
    plx
    tax
    pla
    rtl
.endproc

; In:       A = a square or XIANGQI_NO_SQUARE
; Out:      X = the slot whose banner would hide it, or NO_SLOT. Keeps Y
.proc slot_over
    cmp #XIANGQI_NO_SQUARE
    beq none
    jsr board_place_of
    ldx #TOP_SLOT
    cmp #COVERED
    bcc done
    ldx #BOTTOM_SLOT
    cmp #XIANGQI_SQUARES - COVERED
    bcs done
none:
    ldx #NO_SLOT
done:
    rts
.endproc

; Moves a banner that hides the cursor to the other end.
.proc board_dodge_cursor
    lda board_cursor
    jsr slot_over
    cpx talk_slot
    bne done
    jsl board_banner_slot
    jsl talk_move
done:
    rts
.endproc

; Closes a banner that hides a square. Whoever was to speak next still does.
; In:       A = square
.proc board_uncover
    jsr slot_over
    cpx talk_slot
    bne done
    jsl speech_close
done:
    rtl
.endproc

; The piece in hand explains, or else the mover's advisor.
; In:       A = a XiangqiRefusal; board_blocker
.proc board_explain
    tay
    ldx board_held
    cpx #XIANGQI_NO_SQUARE
    beq advisor
    jsr board_piece_at
    bra speaker_known
advisor:
    lda #CAST_RED_ADVISOR
    ldx xiangqi_turn
    beq speaker_known
    lda #CAST_BLACK_ADVISOR
speaker_known:
    pha
    jsr choose_words
    tax
    pla
    ora #FACE_WORRIED << 8
    tay
    txa
    ldx board_blocker
    jsl board_banner_slot_showing
    jsl talk_refuse
    rts
.endproc

; In:       A = the piece, Y = the refusal
; Out:      A = a string
.proc choose_words
    cpy #XiangqiRefusal::in_check
    beq check
    cpy #XiangqiRefusal::not_legal
    bne plain
    ldx board_blocker
    cpx #XIANGQI_NO_SQUARE
    bne plain
    cmp #XIANGQI_KINDS
    bcc kind_known
    sbc #XIANGQI_KINDS
kind_known:
    asl
    tax
    lda f:shapes,x
    rts
check:
    lda xiangqi_checker
    cmp #XIANGQI_NO_SQUARE
    beq plain
    lda #TEXT_REFUSED_STILL_CHECK
    rts
plain:
    tya
    asl
    tax
    lda f:reasons,x
    rts
.endproc
