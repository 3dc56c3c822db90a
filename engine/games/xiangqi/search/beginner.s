; The easy level.
.include "games/xiangqi/search/internal.inc"

; Looks one move ahead, misjudges a little, and on some turns forgets that the other side moves too.
.proc search_glance
    lda #100
    jsr search_random_below
    sub #CARELESS_PERCENT
    sta care
    lda #.loword(-INFINITY)
    sta best
next:
    jsr search_pick
    bne :+
    inc choice_depth
    rts
:   jsr search_make
    bcs next
    jsr overlooks
    bcs :+
    jsr search_take_back
    bra next
:   jsr search_consult_network
    jsr search_make_key
    lda #EASY_NOISE
    jsr search_random_below
    sta noise
    sub best
    sta CHILD + beta
    lda #.loword(-INFINITY)
    sta CHILD + alpha
    lda #0
    jsr search_child
    sta result

    ; Even a careless player sees a mate, a draw, a repetition that loses and the answer to a check.
    ldx care
    bpl judged
    add #DECISIVE - 1
    cmp #2 * DECISIVE - 1
    bcs judged
    lda CHILD + checker
    bne judged
    call_child search_judge_path
    bcs judged
    lda CHILD + score
    negate
    sta result
judged:
    jsr search_take_back
    lda result
    add noise
    cmp best
    beq next
    bmi next
    sta best
    lda result
    jsr search_choose_current
    bra next
.endproc

; Out:      carry clear if the root's move is a capture that goes unnoticed
.proc overlooks
    sec
    lda victim
    beq done
    lda checker
    bne done
    lda #100
    jsr search_random_below
    cmp #OVERLOOK_PERCENT
done:
    rts
.endproc
