; Finds a third occurrence, and warns of one.
.include "games/xiangqi/rules/internal.inc"

.segment "BSS_XIANGQI"
rules_loop_length: .res 2
wanted:            .res 1           ; occurrences still to find
arrival:           .res 2

.segment "HIGH_XIANGQI"
snapshot: .res GRID_SIZE

.segment "XIANGQI"

; For the warning before a move.
; In:       A = move
; Out:      carry set if it is legal and the mover then loses by repetition, at once or on some reply;
;           A = the XiangqiReason, X = the rule's number
.proc xiangqi_repetition_risk
    enter_rules
    jsr rules_read_move
    bcs safe
    .a8
    .i8
    jsr rules_append
    jsr rules_judge_repetition
    bcc replies
    jsr mover_loses
    bra decided
replies:
    lda xiangqi_turn
    eor #1
    tax
    lda rules_side_colours,x
    any_move reply_wins
decided:
    a16_i16
    lda rules_reason
    ldx rules_rule
    leave_rules
safe:
    clc
    leave_rules
.endproc

.a8
.i8

; A visitor of the replies to the move being tried.
.proc reply_wins
    jsr rules_is_legal
    bcc done
    jsr rules_append
    jsr rules_judge_repetition
    bcc :+
    jsr mover_loses
:   php
    jsr rules_retract
    plp
done:
    rts
.endproc

; Out: carry set if the ruling goes against the side to move in the game
.proc mover_loses
    lda xiangqi_turn
    eor #1
    cmp rules_winner
    beq :+
    clc
:   rts
.endproc

; The grid must stand at the end of the history, and is left there.
; Out: carry set if its position has occurred for the third time, with the ruling and rules_loop_length
; Clobbers: A, X, Y
.proc rules_judge_repetition
    jsr returns_to_a_square
    bcc done
    jsr rewind_to_first
    bcs found
:   jsr rules_step_forward
    bcc :-
    clc
done:
    rts

found:
    a16_i16
    lda rules_end
    sub rules_cursor
    lsr a
    lsr a
    sta rules_loop_length
    a8_i8
    jsr rules_follow_loop
    jsr rules_rule_on_loop
    sec
    rts
.endproc

; A quick test that most moves fail: a position can only recur if the newest ply goes to a square that was left.
; Out: carry set if a ply since the last progress has left that square
.proc returns_to_a_square
    a16_i16
    ldx rules_end
    beq no
    lda f:xiangqi_history - .sizeof(XiangqiPly) + XiangqiPly::to,x
    sta arrival
    a8
earlier:
    repeated .sizeof(XiangqiPly), dex
    bmi no
    lda f:xiangqi_history + XiangqiPly::flags,x
    and #XIANGQI_PLY_PROGRESS
    bne no
    lda f:xiangqi_history + XiangqiPly::from,x
    cmp arrival
    bne earlier
    a8_i8
    sec
    rts
no:
    a8_i8
    clc
    rts
.endproc

; Out: carry set if the grid and the cursor now stand at the first of three occurrences
.proc rewind_to_first
    ldx #LAST_POINT
:   lda rules_cells,x
    sta f:snapshot,x
    dex
    bpl :-
    lda rules_end
    sta rules_cursor
    lda rules_end + 1
    sta rules_cursor + 1
    lda #2
    sta wanted

earlier:
    .repeat 2
        jsr rules_step_back
        bcs no
        lda rules_flags
        and #XIANGQI_PLY_PROGRESS
        bne no
    .endrepeat
    ldx #LAST_POINT
:   lda rules_cells,x
    cmp f:snapshot,x
    bne earlier
    dex
    bpl :-
    dec wanted
    bne earlier
    sec
    rts
no:
    clc
    rts
.endproc
