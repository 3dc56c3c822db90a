; Follows captures, and answers checks, until the position is quiet enough to evaluate.
.include "xiangqi/search/internal.inc"

; Out:      A = the node's score
.proc search_quiesce
    lda node_ply
    cmp #MAX_PLY
    bne :+
    jmp search_evaluate
:   lda checker
    bne escape
    jsr search_evaluate
    cmp beta
    bmi :+
    rts
:   sta best
    cmp alpha
    bmi :+
    sta alpha
:   clc
    adc #DELTA_MARGIN
    sta standing
    jsr search_add_captures

next:
    jsr search_pick
    beq done
    lda to
    and #$00FF
    tax
    lda board,x
    and #$00FF
    tay
    txa
    asl
    adc rows,y
    tax
    lda worths,x
    clc
    adc standing
    cmp alpha
    beq hopeless
    bmi hopeless
    jsr search_seems_to_lose
    bcs next
    jsr try_quiescent
    bmi next
done:
    lda best
    rts

hopeless:
    cmp best
    bmi next
    sta best
    bra next
.endproc

; Tries every capture, and then quiet answers only until one is not mated.
.proc escape
    lda node_ply
    sec
    sbc #MATE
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
    bcs illegal
    lda beta
    negate
    sta CHILD + alpha
    lda alpha
    negate
    sta CHILD + beta
    call_child search_quiesce
    sta result
    jsr search_unmake
    lda result
    cmp best
    bmi :+
    sta best
    cmp alpha
    bmi :+
    sta alpha
:   cmp beta
    rts
illegal:
    lda #$8000
    rts
.endproc
