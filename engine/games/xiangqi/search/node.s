; One node of the principal-variation search, and the reasons for not searching it.
.include "games/xiangqi/search/internal.inc"

; Searches the position after the node's move.
; In:       A = the depth, which may be below 0; the child's alpha and beta
; Out:      A = the score, from the node's side
.proc search_child
    tax
    bpl :+
    ldx #0
:   stx CHILD + depth
    call_child arrive
    rts
.endproc

.proc arrive
    jsr search_judge_path
    bcc :+
    rts
:   lda checker
    beq :+
    inc depth
:   lda depth
    beq leaf
    lda node_ply
    cmp #MAX_PLY
    bne search_node
leaf:
    jmp search_quiesce
.endproc

; Out:      A = the node's score
.proc search_node
    lda beta
    clc
    sbc alpha
    sta principal
    ldx parent_end
    inx
    stx top
    stx end
    jsr search_recall
    bcs done
    lda principal
    ora checker
    bne :+
    jsr prune
    bcs done

:   lda node_ply
    sub #MATE
    sta best
    stz best_move
    stz tried
    jsr search_prepare

    lda node_ply
    cmp #2
    bcs :+
    stz wary
    lda reversible
    cmp #3
    rol wary

:   lda remembered
    jsr search_try_known
    bcs refuted
    jsr search_try_captures
    bcs refuted
    jsr search_try_killers
    bcs refuted
    jsr search_try_quiets
    bcc searched
refuted:
    lda victim
    bne searched
    jsr search_punish
searched:
    jmp search_remember
done:
    rts
.endproc

; Out:      carry set if the position is so good that its moves need no full search, and then A = its score
.proc prune
    lda score
    cmp beta
    bpl ahead
search_on:
    clc
    rts

ahead:
    lda beta
    cmp #.loword(1 - DECISIVE)
    bmi search_on

    lda depth
    cmp #STANDING_DEPTH + 1
    bcs pass
    times ::STANDING_MARGIN
    add alpha
    cmp score
    bmi refutes
pass:
    lda depth
    cmp #PASS_DEPTH
    bcc search_on
    lda after_pass
    bne search_on
    ; With no chariot, horse or cannon, having to move is often what loses.
    ldx side
    .repeat ::ADVISOR / 2, slot
        ora points + 2 * slot,x
    .endrepeat
    beq search_on
    jsr search_pass
    lda beta
    negate
    sta CHILD + alpha
    inc
    sta CHILD + beta
    inc CHILD + after_pass
    lda depth
    sub #1 + PASS_REDUCTION
    jsr search_child
    stz CHILD + after_pass
    cmp beta
    bmi search_on
refutes:
    lda beta
    sec
    rts
.endproc
