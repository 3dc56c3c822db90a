; The order in which the waiting moves are tried.
.include "xiangqi/search/internal.inc"

; Makes the best candidate the node's move. Raising `top` and setting its rank puts it back.
; Out:      A and Z = its rank, or 0 if there is none; `piece`, `move`
.proc search_pick
    lda #0
    ldx top
    cpx bottom
    beq done
    a8
better:
    txy
    lda candidate_ranks,x
worse:
    dex
    cmp candidate_ranks,x
    bcs worse
    cpx bottom
    bne better

    ldx top
    cpy top
    beq on_top
    pha
    lda candidate_ranks,x
    sta candidate_ranks,y
    .repeat 2, array
        lda candidate_pieces + array * ::CANDIDATES,y
        xba
        lda candidate_pieces + array * ::CANDIDATES,x
        sta candidate_pieces + array * ::CANDIDATES,y
        xba
        sta candidate_pieces + array * ::CANDIDATES,x
    .endrepeat
    pla
on_top:
    xba
    lda candidate_points,x
    sta to
    lda candidate_pieces,x
    sta piece
    dex
    stx top
    ldy piece
    lda points,y
    sta from
    lda #0
    xba
    a16
done:
    tay
    rts
.endproc

; The node's quiet move refuted the position: it will be tried sooner, and those picked before it later.
.proc search_reward
    lda move
    cmp killers
    beq :+
    ldx killers
    stx killers + 2
    sta killers
:   lda depth
    cmp #7
    bcc :+
    lda #7
:   pha
    times ::HISTORY_PENALTY
    sta reduction
    pla
    times ::HISTORY_STEP
    sta result

    ldy piece
    lda to
    jsr find_history
    .a8
    clc
    adc result
    bcs :+
    cmp #255
    bcc :++
:   lda #254
:   sta history,x
    a16

    ldx top
    inx
    bra next
punish:
    inx
    phx
    lda candidate_pieces,x
    and #$00FF
    tay
    lda candidate_points,x
    jsr find_history
    .a8
    sec
    sbc reduction
    bcc :+
    cmp #DEFERRED_RANK + 1
    bcs :++
:   lda #DEFERRED_RANK + 1
:   sta history,x
    a16
    plx
next:
    cpx end
    bcc punish
    rts
.endproc

; In:       Y = a piece, the low byte of A = a point
; Out:      A8; X = that history's index, A = its value
.proc find_history
    and #$00FF
    clc
    adc history_rows,y
    tax
    a8
    lda history,x
    rts
.endproc
