; Why a move is good: the first thing that is true of it, in the order of CoachReason.
.include "games/xiangqi/coach/internal.inc"

.segment "BSS_XIANGQI"
from:       .res 1
to:         .res 1
mover:      .res 1                  ; colours
other:      .res 1
concerned:  .res 1                  ; a point
before:     .res 1

.segment "XIANGQI"

; Each sets the carry if its reason holds.
tests:
    .addr mates, escapes, stops_mate, wins, trades, flees, guards, checks, attacks, aims, marches, shelters, gains_room
.assert * - tests = 2 * CoachReason::waits, error, "each reason but the last needs its test"

; In:       A = a legal move
; Out:      A = a CoachReason, X = the square of the piece concerned or XIANGQI_NO_SQUARE
.proc coach_explain
    enter_rules
    jsr rules_read_move
    .a8
    .i8
    stx from
    sty to
    lda rules_cells,x
    and #COLOURS
    sta mover
    eor #COLOURS
    sta other
    lda #0
next:
    stz concerned
    cmp #CoachReason::waits
    beq found
    pha
    asl
    tax
    jsr (.loword(tests),x)
    pla
    bcs found
    inc
    bra next
found:
    ldy concerned
    ldx rules_squares,y
    a16_i16
    and #$00FF
    leave_rules
.endproc

.a8
.i8

.macro after_move action
    ldx from
    ldy to
    having_moved action
.endmacro

.proc mates
    ldx from
    ldy to
    jmp coach_mates
.endproc

.proc escapes
    lda mover
    jsr rules_list_checkers
    ldx rules_checkers
    stx concerned
    cmp #1
    rts
.endproc

.proc stops_mate
    jsr other_mates
    bcc done
    lda coach_from
    sta concerned
    after_move other_mates
    flip_carry
done:
    rts
.endproc

.proc other_mates
    lda other
    jmp coach_find_mate
.endproc

.proc wins
    jsr trades
    bcc done
    ldx from
    jsr rules_exchange
    clc
    beq done
    bmi done
    sec
done:
    rts
.endproc

.proc trades
    ldy to
    sty concerned
    lda rules_cells,y
    cmp #1
    rts
.endproc

.proc flees
    lda other
    jsr coach_best_gain
    beq no
    lda coach_to
    cmp from
    bne no
    lda coach_from
    sta concerned
    after_move is_safer
    rts
no:
    clc
    rts
.endproc

; In: Y = where the mover now stands
; Out: carry set unless it is what the other side would best take
.proc is_safer
    lda other
    jsr coach_best_gain
    sec
    beq done
    lda coach_to
    eor to
    cmp #1
done:
    rts
.endproc

; A check saves nothing for long, and is a reason of its own.
.proc guards
    jsr checks
    bcs no
    lda other
    jsr coach_best_gain
    beq no
    sta before
    lda coach_to
    cmp from
    beq no
    sta concerned
    after_move other_gains_less
    rts
no:
    clc
    rts
.endproc

.proc other_gains_less
    lda other
    jsr coach_best_gain
    cmp before
    flip_carry
    rts
.endproc

.proc checks
    after_move other_is_checked
    rts
.endproc

.proc other_is_checked
    lda other
    jsr rules_list_checkers
    cmp #1
    rts
.endproc

.proc attacks
    lda mover
    jsr coach_best_gain
    inc
    sta before
    after_move mover_gains_more
    lda coach_to
    sta concerned
    rts
.endproc

.proc mover_gains_more
    lda mover
    jsr coach_best_gain
    cmp before
    rts
.endproc

; Out: A = the kind that moves
.proc kind_moved
    ldx from
    lda rules_cells,x
    and #KIND
    rts
.endproc

.proc aims
    jsr kind_moved
    cmp #CHARIOT
    beq slides
    cmp #CANNON
    bne no
slides:
    lda rules_red_general
    ldx other
    cpx #RED
    beq :+
    lda rules_black_general
:   sta concerned
    lda from
    jsr is_on_its_file
    bcs no
    lda to
    jmp is_on_its_file
no:
    clc
    rts
.endproc

; In: A = a point
; Out: carry set if it is on the file of `concerned`
.proc is_on_its_file
    sub concerned
    bcs reduce
    eor #$FF
    inc
    sec
reduce:
    sbc #GRID_WIDTH
    bcs reduce
    cmp #<-GRID_WIDTH
    beq done
    clc
done:
    rts
.endproc

.proc marches
    jsr kind_moved
    eor #SOLDIER
    clc
    bne done
    ldy to
    lda rules_ranks,x
    eor rules_ranks,y
    cmp #1
done:
    rts
.endproc

.proc shelters
    jsr kind_moved
    .assert GENERAL < CHARIOT && ADVISOR < CHARIOT && ELEPHANT < CHARIOT, error
    cmp #CHARIOT
    flip_carry
    rts
.endproc

.proc gains_room
    ldy from
    jsr count_moves
    inc
    sta before
    after_move has_more_moves
    rts
.endproc

.proc has_more_moves
    jsr count_moves
    cmp before
    rts
.endproc

.segment "BSS_XIANGQI"
counted:    .res 1                  ; a point
count:      .res 1

.segment "XIANGQI"

; In: Y = a point of the mover's
; Out: A = how many legal moves its piece has
.proc count_moves
    sty counted
    stz count
    lda mover
    any_move visit
    lda count
    rts
visit:
    cpx counted
    bne next
    jsr rules_is_legal
    bcc next
    inc count
next:
    clc
    rts
.endproc
