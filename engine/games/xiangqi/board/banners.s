; Where a banner goes, and what it says of a refused move.
.include "games/xiangqi/board/internal.inc"

TOP_SLOT      = SLOT_XIANGQI_BANNER
BOTTOM_SLOT   = SLOT_XIANGQI_BANNER + 1
COVERED_ROWS  = (SLOT_XIANGQI_BANNER_Y + 50) / 20       ; at its end of the board, by more than a disc's rim
COVERED       = COVERED_ROWS * FILES

; How much it matters that a square can be seen. Each outweighs all that come before it.
FOR_SAME_HALF = 1                   ; as the cursor
FOR_GENERAL   = 2
FOR_LAST_MOVE = 8                   ; from here on, a banner that may stay away does
FOR_SUBJECT   = 32
FOR_CURSOR    = 256
FOR_SHOWING   = 512

.segment "BSS_XIANGQI"
board_subject:  .res 2
weights:        .res 4              ; of what the top and the bottom banner would hide

.segment "XIANGQI"

.macro weigh square, weight
    lda square
    ldy #weight
    jsr add_weight
.endmacro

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

; Out:      X = the banner slot that hides less; carry set if that is nothing of the cursor, the last move, a check, a
;           hint, a blocker or board_subject. Keeps A and Y
.proc board_banner_slot
    ldx #XIANGQI_NO_SQUARE
    .assert * = board_banner_slot_showing, error, "falls through"
.endproc

; As board_banner_slot, with a square that matters even more than the cursor.
; In:       X = that square, or XIANGQI_NO_SQUARE
.proc board_banner_slot_showing
    pha
    phy
    stz weights
    stz weights + 2
    txa
    ldy #FOR_SHOWING
    jsr add_weight
    weigh board_cursor, FOR_CURSOR
    .repeat 2, end
        weigh board_subject + end, FOR_SUBJECT
        weigh board_hint + end, FOR_SUBJECT
        weigh board_last_move + end, FOR_LAST_MOVE
    .endrepeat
    weigh board_blocker, FOR_SUBJECT
    weigh board_checked_general, FOR_SUBJECT
    weigh xiangqi_checker, FOR_LAST_MOVE
    weigh board_held, FOR_LAST_MOVE
    jsr weigh_generals
    lda board_cursor
    jsr board_place_of
    cmp #XIANGQI_SQUARES / 2
    ldx #TOP_SLOT
    lda weights
    bcs :+
    adc #FOR_SAME_HALF
:   cmp weights + 2
    beq chosen
    bcc chosen
    ldx #BOTTOM_SLOT
    lda weights + 2
chosen:
    eor #$FFFF
    cmp #.loword(-FOR_LAST_MOVE)
    ply
    pla
    rtl
.endproc

.proc weigh_generals
    ldx #XIANGQI_SQUARES - 1
next:
    lda_byte xiangqi_board,x
    .assert CAST_RED_GENERAL = 0, error, "the branch below"
    beq general
    cmp #CAST_BLACK_GENERAL
    bne more
general:
    phx
    txa
    ldy #FOR_GENERAL
    jsr add_weight
    plx
more:
    dex
    bpl next
    rts
.endproc

; In:       A = a square in its low byte, or XIANGQI_NO_SQUARE there; Y = its weight
.proc add_weight
    jsr end_over
    bcc done
    tya
    add weights,x
    sta weights,x
done:
    rts
.endproc

; In:       A = as for add_weight
; Out:      carry set if a banner can hide it, with X = 0 for the top one or 2 for the other. Keeps Y
.proc end_over
    and #$00FF
    cmp #XIANGQI_NO_SQUARE
    clc
    beq done
    jsr board_place_of
    ldx #2
    cmp #XIANGQI_SQUARES - COVERED
    bcs done
    ldx #0
    eor #$FFFF
    cmp #.loword(-COVERED)
done:
    rts
.endproc

; In:       A = as for add_weight
; Out:      Z set if the latest banner's place hides it
.proc is_hidden
    jsr end_over
    bcc no
    txa
    lsr
    adc #TOP_SLOT
    cmp talk_slot
    rts
no:
    lda #1
    rts
.endproc

; A banner that hides the cursor goes to the other end. If that is taken, one that would close by itself does so now.
.proc board_dodge_cursor
    lda board_cursor
    jsr is_hidden
    bne done
    jsl board_banner_slot
    bcs move
    lda speech_linger
    beq move
    jsl talk_stop
done:
    rts
move:
    jsl talk_move
    rts
.endproc

; Ends the talk, if its banner hides either end of a move.
; In:       A = the move, which is kept
.proc board_uncover
    pha
    jsr is_hidden
    beq stop
    lda 2,s
    jsr is_hidden
    bne done
stop:
    jsl talk_stop
done:
    pla
    rts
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
    jsr excuse_cover
    bcs done
    jsr is_wrong_shape
    bne plain
    cmp #XIANGQI_KINDS
    bcc kind_known
    sbc #XIANGQI_KINDS
kind_known:
    asl
    tax
    lda f:shapes,x
done:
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

; In:       Y = the refusal
; Out:      Z set if it is for the shape of the move. Keeps A and Y
.proc is_wrong_shape
    cpy #XiangqiRefusal::not_legal
    bne done
    ldx board_blocker
    cpx #XIANGQI_NO_SQUARE
done:
    rts
.endproc

; A covered piece in hand says that it only moves as another, where that one's words would not be true of jieqi.
; In:       as for choose_words
; Out:      carry set and A = a string; or else A and Y are kept
.proc excuse_cover
    ldx board_held
    cpx #XIANGQI_NO_SQUARE
    beq no
    pha
    lda_byte xiangqi_covered,x
    lsr
    pla
    bcc no
    set_argument ARG_PIECE
    cpy #XiangqiRefusal::advisor_leaves_palace
    beq palace
    cpy #XiangqiRefusal::elephant_crosses_river
    beq shape
    jsr is_wrong_shape
    bne no
shape:
    lda #TEXT_JIEQI_MOVES_AS
    rts
palace:
    lda #TEXT_JIEQI_COVERED_PALACE
    rts
no:
    clc
    rts
.endproc
