; What a position is worth. Placements and matchups come with the frame; the activity terms are counted here.
.include "xiangqi/search/internal.inc"

; In the macros: A16 I8, A = the sum so far for Red, X = the piece's point.
.i8

.macro count_term id, term, index
    .if id & RED
        clc
        .ifblank index
            adc red_terms + 2 * (term)
        .else
            adc red_terms + 2 * (term),index
        .endif
    .else
        sec
        .ifblank index
            sbc black_terms + 2 * (term)
        .else
            sbc black_terms + 2 * (term),index
        .endif
    .endif
.endmacro

; The term for the number of empty points in one direction.
.macro reach step, id, term
    .local done
    .repeat 8 + on_file{step}, distance
        ldy board + (distance + 1) * step,x
        beq :+
        count_term id, term + distance
        bra done
    :
    .endrepeat
    count_term id, term + 8 + on_file{step}
done:
.endmacro

.macro chariot_terms id
    reach forward_of{id & BOTH_SIDES}, id, TERM_REACH_AHEAD
    reach EAST, id, TERM_REACH_ASIDE
    reach WEST, id, TERM_REACH_ASIDE
.endmacro

.macro shift_in_leg step
    ldy board + step,x
    cpy #1
    rol
.endmacro

.macro horse_terms id
    sta scratch
    lda #0
    shift_in_leg forward_of{id & BOTH_SIDES}
    shift_in_leg -forward_of{id & BOTH_SIDES}
    shift_in_leg EAST
    shift_in_leg WEST
    asl
    tay
    lda scratch
    count_term id, TERM_HORSE_LEGS, y
.endmacro

.macro cannon_terms id
    .local done
    sta scratch
    txa
    sec
    sbc points + enemy_of{id & BOTH_SIDES} + GENERAL
    tay
    lda scratch
    ldx approaches,y
    beq done
    cpx #FIRST_DIAGONAL
    bcs done
    ldy points + enemy_of{id & BOTH_SIDES} + GENERAL
    lda #id
    jsr count_screens
    lda scratch
    count_term id, TERM_CANNON_ON_FILE, y
done:
.endmacro

.macro piece_terms id, terms
    .local present, done
    ldx points + id
    bne present
    jmp done
present:
    terms id
done:
.endmacro

.macro side_terms owner
    .repeat 2, twin
        piece_terms (owner + CHARIOT + 2 * twin), chariot_terms
        piece_terms (owner + HORSE + 2 * twin), horse_terms
        piece_terms (owner + CANNON + 2 * twin), cannon_terms
    .endrepeat
.endmacro

.i16

; Counts the activity terms afresh only if they could bring the score inside the node's window.
; Out:      A = the score for the side to move
search_evaluate:
    lda score
    clc
    adc activity
    tax
    sec
    sbc #LAZY_MARGIN
    cmp beta
    bpl guessed
    clc
    adc #2 * LAZY_MARGIN - 1
    cmp alpha
    bpl count_activity
guessed:
    txa
    rts

count_activity:
    sep #$10
    .i8
    lda #0
    side_terms RED
    side_terms BLACK
    ldx side
    cpx #RED
    beq :+
    negate
:   rep #$11
    adc tempo
    sta activity
    clc
    adc score
    rts

; Entry:    A16 I8
; In:       A = a cannon, Y = the enemy general's point, X = the direction from there to the cannon
; Out:      Y = twice the term's number after TERM_CANNON_ON_FILE
.proc count_screens
    a8
    sta result
    stz reduction
    tya
walk:
    clc
    adc approach_steps,x
    tay
    lda board,y
    beq :+
    cmp result
    beq arrived
    inc reduction
:   tya
    bra walk
arrived:
    lda reduction
    cmp #3
    bcc :+
    lda #3
:   cpx #FIRST_ON_RANK
    bcc :+
    ora #TERM_CANNON_ON_RANK - TERM_CANNON_ON_FILE
:   asl
    tay
    a16
    rts
.endproc
