; What a side could do at once, if it were to move: win something, or mate.
.include "games/xiangqi/coach/internal.inc"

.segment "BSS_XIANGQI"
coach_from: .res 1                  ; the points of the move that was last found
coach_to:   .res 1
gain:       .res 1

.segment "XIANGQI"
.a8
.i8

; In: A = colour
; Out: A and Z = the most that one of its captures gains, or 0; if any does, coach_from and coach_to
; Clobbers: X, Y
.proc coach_best_gain
    stz gain
    any_move try_capture
    lda gain
    rts
.endproc

; A visitor.
.proc try_capture
    lda rules_cells,y
    bit #KIND
    beq done                        ; an empty point, or the general
    jsr rules_worth
    unless_above gain, done
    jsr rules_is_legal
    bcc done
    jsr rules_exchange
    bmi done
    unless_above gain, done
    sta gain
    stx coach_from
    sty coach_to
done:
    clc
    rts
.endproc

; In: A = colour
; Out: carry set if it has a move that coach_mates
; Clobbers: A, X, Y
.proc coach_find_mate
    any_move coach_mates
    rts
.endproc

; In: X = from, Y = to of a move that the piece can make, both kept
; Out: carry set if it is legal and leaves the other side no move, which wins with or without check; then coach_from
;      and coach_to
.proc coach_mates
    having_moved can_answer
    bcs no
    jsr rules_is_legal
    bcc done
    stx coach_from
    sty coach_to
    rts
no:
    clc
done:
    rts
.endproc

; In: Y = the piece that has moved
; Out: carry set if the other side has a legal move
.proc can_answer
    lda rules_cells,y
    and #COLOURS
    eor #COLOURS
    any_move rules_is_legal
    rts
.endproc
