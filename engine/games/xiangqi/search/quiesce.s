; Follows captures, and answers checks, until the position is quiet enough to evaluate.
.include "games/xiangqi/search/internal.inc"

; Out:      A = the node's score
.proc search_quiesce
    lda checker
    bne escape
    lda score
    cmp beta
    bmi search_quiesce_behind
    rts
.endproc

; The same for a side that is not in check, and whose score is below beta.
.proc search_quiesce_behind
    lda score
    ldx node_ply
    cpx #MAX_PLY
    beq stands
    sta best
    ldy #RANK_SOLDIER
    lda alpha
    sub score
    bpl lagging
    lda score
    sta alpha
    bra look
lagging:
    cmp #SOLDIER_LAG
    bcc look
    ldx alpha
    stx best
    ldy #RANK_ADVISOR
    cmp #GUARD_LAG
    bcc look
    ldy #RANK_HORSE
    cmp #HORSE_LAG
    bcc look
    ldy #RANK_CHARIOT
look:
    tya
    jsr search_add_captures_from
    cpx bottom
    beq done
    jsr search_prepare
next:
    jsr search_pick
    jsr try_quiescent
    bpl done
    ldx top
    cpx bottom
    bne next
done:
    lda best
stands:
    rts
.endproc

; Tries every capture, and then quiet answers only until one is not mated.
.proc escape
    lda node_ply
    cmp #MAX_PLY
    bne :+
    lda #0
    rts
:   sub #MATE
    sta best
    jsr search_prepare
    jsr search_add_captures
captures:
    jsr search_pick
    beq :+
    jsr try_quiescent
    bmi captures
    bra done
:   jsr search_add_evasions
evasions:
    jsr search_pick
    beq done
    jsr try_quiescent
    bpl done
    lda best
    cmp #.loword(1 - DECISIVE)
    bmi evasions
done:
    lda best
    rts
.endproc

; Out:      N clear if the node's move refutes the position
.proc try_quiescent
    jsr search_make
    bcc legal
    lda #$8000
    rts
legal:
    lda CHILD + checker
    bne check
    branch_if_hopeless stands, stands
    quiesce_child search_quiesce_behind
    bra searched
check:
    jsr search_consult_network
    quiesce_child escape
    bra searched
stands:
    lda #0
    sub CHILD + score
searched:
    sta result
    unmake
    lda result
    cmp best
    bmi :+
    sta best
    cmp alpha
    bmi :+
    sta alpha
:   cmp beta
    rts
.endproc
