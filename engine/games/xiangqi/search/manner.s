; What sets the players apart: a beginner's glance, and a liking for some moves.
.include "games/xiangqi/search/internal.inc"
.include "system/random.inc"

; Out:      carry clear if this turn is only a glance
.proc search_lapses
    lda_manner ::MANNER_GLANCE_PERCENT
    ldy checker
    bne known
    ldy score
    cpy #SMUG_LEAD
    bmi known
    lda f:search_manners + MANNER_SMUG_PERCENT,x
known:
    jmp chance
.endproc

; Looks one move ahead, misjudges a little, and on some turns forgets that the other side moves too.
.proc search_glance
    jsr choose_likes
    lda_manner ::MANNER_CARELESS_PERCENT
    jsr chance
    lda #0
    rol
    sta careful
    lda #.loword(-INFINITY)
    sta best
next:
    jsr make_next_move
    bcc :+
    inc choice_depth
    rts
:   jsr overlooks
    bcs :+
    jsr search_take_back
    bra next
:   lda_manner ::MANNER_NOISE
    jsr search_random_below
    sta bonus
    jsr is_liked
    beq :+
    lda_manner ::MANNER_FONDNESS
    add bonus
    sta bonus
:   lda #0
    jsr score_move

    ; Even a careless player sees a mate, a draw, a repetition that loses and the answer to a check.
    ldx careful
    bne judged
    jsr search_is_decisive
    bcs judged
    lda CHILD + checker
    bne judged
    call_child search_judge_path
    bcs judged
    lda CHILD + score
    negate
    sta result
judged:
    jsr choose_if_better
    bra next
.endproc

; After the search, changes to the best move that the player likes, if that is nearly as good.
.proc search_indulge
    jsr choose_likes
    beq done
    lda choice_score
    jsr search_is_decisive
    bcs done
    jsr search_add_captures
    jsr search_add_quiets
    stz bonus
    lda choice_score
    ldx level
    sec
    sbc f:search_manners + MANNER_FONDNESS,x
    sta best
next:
    jsr make_next_move
    bcs done
    jsr is_liked
    bne liked
    jsr search_take_back
    bra next
liked:
    lda choice_depth
    dec
    jsr score_move
    jsr choose_if_better
    bra next
done:
    rts
.endproc

; In:       A = a percentage
; Out:      carry clear so many times in a hundred
.proc chance
    phb
    phk
    plb
    ldx #.loword(search_random)
    jsl random_chance
    plb
    rts
.endproc

; Out:      `likes`, with Z set if the player has no whim on this turn
.proc choose_likes
    lda_manner ::MANNER_LIKES
    sta likes
    beq done
    lda #WHIM_PERCENT
    jsr chance
    bcc done
    stz likes
done:
    lda likes
    rts
.endproc

; Out:      carry set if the root has no legal move left
.proc make_next_move
    jsr search_pick
    sec
    beq done
    jsr search_make
    bcs make_next_move
done:
    rts
.endproc

; Out:      carry clear if the root's move is a capture that goes unnoticed
.proc overlooks
    sec
    lda victim
    beq done
    lda checker
    bne done
    lda_manner ::MANNER_OVERLOOK_PERCENT
    jmp chance
done:
    rts
.endproc

; Out:      Z clear if the move that has been made has a trait in `likes`
.proc is_liked
    ldx piece
    lda gaits,x
    ldx victim
    beq :+
    ora #TRAIT_TAKES
:   ldx CHILD + checker
    beq :+
    ora #TRAIT_CHECKS
:   and likes
    rts
.endproc

; In:       A = the depth after the move that has been made
; Out:      A, `result` = its score, which is only a bound unless with `bonus` it beats `best`
.proc score_move
    pha
    jsr search_consult_network
    jsr search_make_key
    lda bonus
    sub best
    sta CHILD + beta
    lda #.loword(-INFINITY)
    sta CHILD + alpha
    pla
    jsr search_child
    sta result
    rts
.endproc

; Takes the move back, and makes it the choice if its `result` and `bonus` beat `best`.
.proc choose_if_better
    jsr search_take_back
    lda result
    add bonus
    cmp best
    beq done
    bmi done
    sta best
    lda result
    jmp search_choose_current
done:
    rts
.endproc

; In:       A = a score
; Out:      carry set if it is none of the evaluation's
.proc search_is_decisive
    add #DECISIVE - 1
    cmp #2 * DECISIVE - 1
    rts
.endproc
