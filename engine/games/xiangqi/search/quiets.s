; Generates moves that take nothing, unrolled by piece and direction. A piece's history is 0 where it may not stand,
; which keeps it in its zone. In the macros: A8 I16, B = 0, X = the top candidate, Y = a point.
.include "games/xiangqi/search/internal.inc"

.a8

; Adds the move to the empty point Y + step, but when `evading` only if it may answer the check.
.macro offer step, id, evading, skip
    .if evading
        lda way + step,y
        ora freed
        beq skip
    .endif
    lda history_of{id} + step,y
    beq skip
    inx
    sta candidate_ranks,x
    tya
    add #<step
    sta candidate_points,x
    lda #id
    sta candidate_pieces,x
.endmacro

.macro leap step, id, evading
    .local done
    lda board + step,y
    bne done
    offer step, id, evading, done
done:
.endmacro

.macro slide step, id, evading
    .local next, skip, done
    ldy points + id
    lda board + step,y
    bne done
    .if step = NORTH
        clc
    .elseif step = SOUTH
        sec
    .endif
next:
    .if on_file{step}
        tya
        adc #<(step - (step < 0))   ; the carry stays as it is
        tay
    .elseif step = EAST
        iny
    .else
        dey
    .endif
    .if evading
        lda way,y
        ora freed
        beq skip
    .endif
    .if evading || (!on_file{step})
        tya
    .endif
    inx
    sta candidate_points,x
    lda history_of{id},y
    sta candidate_ranks,x
    lda #id
    sta candidate_pieces,x
skip:
    lda board + step,y
    beq next
done:
.endmacro

.macro horse_leaps step, id, evading
    .local done
    lda board + step,y
    bne done
    leap (2 * step + across{step}), id, evading
    leap (2 * step - across{step}), id, evading
done:
.endmacro

.macro elephant_leap step, id, evading
    .local done
    lda board + 2 * step,y
    ora board + step,y
    bne done
    offer (2 * step), id, evading, done
done:
.endmacro

.macro soldier_leap step, id, evading
    .if step <> -forward_of{id & BOTH_SIDES}
        leap step, id, evading
    .endif
.endmacro

.macro piece_quiets id, evading
    .local done, kind
    kind = id & ~BOTH_SIDES
    ldy points + id
    bne :+
    jmp done
:
    .if evading
        lda way,y
        sta freed
    .endif
    .if kind < HORSE || (kind >= CANNON && kind < ADVISOR)
        each_straight slide, id, evading
    .elseif kind < CANNON
        each_straight horse_leaps, id, evading
    .elseif kind < ELEPHANT
        each_diagonal leap, id, evading
    .elseif kind < GENERAL
        each_diagonal elephant_leap, id, evading
    .elseif kind = GENERAL
        each_straight leap, id, evading
    .else
        each_straight soldier_leap, id, evading
    .endif
done:
.endmacro

.macro side_quiets mover, evading
    .repeat SLOT_COUNT, slot
        piece_quiets (mover + 2 * slot), evading
    .endrepeat
    stx top
    stx end
    rep #$20
    rts
.endmacro

; A routine, entered with A16 and B = 0.
.macro generator evading
    .local red, black
    ldx top
    a8
    bit side
    bvc red
    jmp black
red:
    side_quiets RED, evading
black:
    side_quiets BLACK, evading
    .a16
.endmacro

.a16

; Adds the quiet moves to the node's candidates.
search_add_quiets:
    lda #0
    generator 0

; Adds the quiet moves that may answer the check.
search_add_evasions:
    lda effort_mark
    add #EVASIONS_EFFORT
    sta effort_mark
    lda #1
    jsr mark_way
    lda #0
    jsr add_marked
    lda #0
    .assert * = mark_way, error, "falls through"

; Sets `way` to A at the general's point, and on the horse's leg or the points before the checker.
.proc mark_way
    a8_i8
    sta freed
    ldy checker
    lda points,y
    sta scratch
    ldx side
    sub points + GENERAL,x
    tay
    lda points + GENERAL,x
    ldx approaches,y
mark:
    tay
    lda freed
    sta way,y
    tya
    add approach_steps,x
    cpx #FIRST_DIAGONAL
    bcs leg
    cmp scratch
    bne mark
    bra done
leg:
    tay
    lda freed
    sta way,y
done:
    a16_i16
    rts
.endproc

add_marked:
    generator 1
