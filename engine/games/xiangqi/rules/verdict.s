; What the side to move can do, and whether the game is over.
.include "games/xiangqi/rules/internal.inc"

.segment "BSS_XIANGQI"
xiangqi_move_count:  .res 2
xiangqi_checker:     .res 2
xiangqi_over:        .res 2
xiangqi_winner:      .res 2
xiangqi_reason:      .res 2
xiangqi_rule:        .res 2
xiangqi_loop_length: .res 2

.segment "HIGH_XIANGQI"
xiangqi_moves:       .res 2 * XIANGQI_MAX_MOVES

.segment "XIANGQI"

; In:       A = square
; Out:      A = how many legal moves start there, X = the offset of the first in xiangqi_moves
.proc xiangqi_moves_from
    a8
    ldx #0
    ldy xiangqi_move_count
    beq found
skip:
    cmp f:xiangqi_moves,x
    beq found
    inx
    inx
    dey
    bne skip
found:
    phx
count:
    dey
    bmi done
    cmp f:xiangqi_moves,x
    bne done
    inx
    inx
    bra count
done:
    a16_i16
    txa
    sub 1,s
    lsr a
    plx
    rtl
.endproc

; Does nothing once the game is over.
; In:       A = the side that resigns
.proc xiangqi_resign
    ldx xiangqi_over
    bne done
    eor #1
    ldx #XiangqiReason::resignation
    jsr finish
done:
    rtl
.endproc

; Brings every variable of this file in step with the grid, which must hold the game's position.
; Entry: A16 I16
; Clobbers: A, X, Y
.proc rules_judge_position
    stz xiangqi_over
    stz xiangqi_rule
    stz xiangqi_loop_length
    stz xiangqi_move_count
    lda #XIANGQI_NO_SQUARE
    sta xiangqi_checker
    a8_i8
    jsr list_moves
    jsr rules_find_threats
    jsr rules_judge_repetition
    a16_i16
    bcs repetition
    lda xiangqi_move_count
    bne judge_counters

    ldx #XiangqiReason::checkmate
    lda xiangqi_checker
    cmp #XIANGQI_NO_SQUARE
    bne :+
    ldx #XiangqiReason::stalemate
:   lda xiangqi_turn
    eor #1
    bra finish

repetition:
    lda rules_rule
    sta xiangqi_rule
    lda rules_loop_length
    sta xiangqi_loop_length
    lda rules_winner
    ldx rules_reason
    bra finish
.endproc

.proc judge_counters
    lda #XIANGQI_NOBODY
    ldx #XiangqiReason::progress
    ldy xiangqi_progress
    cpy #XIANGQI_PROGRESS_LIMIT
    bcs finish
    ldx #XiangqiReason::effective
    ldy xiangqi_effective
    cpy #XIANGQI_EFFECTIVE_LIMIT
    bcs finish
    ldx #XiangqiReason::moves
    ldy xiangqi_ply
    cpy #XIANGQI_PLY_LIMIT
    bcs finish
    rts
.endproc

; In: A = winner, X = reason
.proc finish
    sta xiangqi_winner
    stx xiangqi_reason
    inc xiangqi_over
    rts
.endproc

.a8
.i8

.proc list_moves
    ldy xiangqi_turn
    lda rules_side_colours,y
    jsr rules_list_checkers
    beq :+
    ldx rules_checkers
    lda rules_squares,x
    sta xiangqi_checker
:   lda rules_side_colours,y
    any_move list_if_legal
    rts
.endproc

; A visitor. It stops at a full list, which only an army that no game allows can fill.
.proc list_if_legal
    jsr rules_is_legal
    bcc done
    lda rules_squares,y
    xba
    lda rules_squares,x
    a16_i16
    pha
    lda xiangqi_move_count
    asl a
    tax
    pla
    sta f:xiangqi_moves,x
    inc xiangqi_move_count
    cpx #2 * (XIANGQI_MAX_MOVES - 1)
    a8_i8
done:
    rts
.endproc
