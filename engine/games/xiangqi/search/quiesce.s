; Follows captures, and answers checks, until the position is quiet enough to evaluate.
.include "games/xiangqi/search/internal.inc"

; Out:      A = the node's score
.proc search_quiesce
    lda checker
    bne escape
    lda score
    ldx node_ply
    cpx #MAX_PLY
    beq stands
    cmp beta
    bmi :+
stands:
    rts
:   sta best
    cmp alpha
    bmi :+
    sta alpha
:   ldy #RANK_SOLDIER
    lda alpha
    sub score
    cmp #SOLDIER_LAG
    bcc :+
    ldx alpha
    stx best
    ldy #RANK_ADVISOR
    cmp #GUARD_LAG
    bcc :+
    ldy #RANK_HORSE
    cmp #HORSE_LAG
    bcc :+
    ldy #RANK_CHARIOT
:   tya
    jsr search_add_captures_from

next:
    ldx top
    cpx bottom
    beq done
    jsr search_pick
    jsr try_quiescent
    bmi next
done:
    lda best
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
    quiesce_child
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
