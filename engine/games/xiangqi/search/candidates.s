; The order in which the waiting moves are tried.
.include "games/xiangqi/search/internal.inc"

; A8. Swaps two candidates' bytes, and keeps that of Y.
.macro exchange array, kept
    lda array,y
    sta kept
    lda array,x
    sta array,y
    lda kept
    sta array,x
.endmacro

; A8. Lowers X to the next candidate whose rank is above A. The list's bottom is above all.
.macro find_better
    .local next, found
next:
    .repeat 4
        dex
        cmp candidate_ranks,x
        bcc found
    .endrepeat
    dex
    cmp candidate_ranks,x
    bcs next
found:
.endmacro

; Makes the best candidate the node's move. Raising `top` and setting its rank puts it back.
; Out:      A and Z = its rank, or 0 if there is none; `piece`, `move`
search_pick:
    ldx top
    cpx bottom
    bne :+
    lda #0
    rts
:   a8
    lda candidate_ranks,x
    txy
    find_better
    cpx bottom
    bne better
    tyx
on_top:
    xba
    lda candidate_points,x
    sta to
    lda candidate_pieces,x
    sta piece
picked:
    dex
    stx top
    ldy piece
    lda points,y
    sta from
    lda #0
    xba
    rep #$20
    rts

better:
    txy
    lda candidate_ranks,x
    find_better
    cpx bottom
    bne better
    xba
    ldx top
    lda candidate_ranks,x
    sta candidate_ranks,y
    exchange candidate_points, to
    exchange candidate_pieces, piece
    bra picked

.a16

; The same with the last candidate, whatever its rank.
search_pick_last:
    ldx top
    cpx bottom
    beq :+
    sep #$20
    lda candidate_ranks,x
    jmp on_top
:   lda #0
    rts

; `scratch` = the change in history at the node's depth.
.macro history_change step
    lda depth
    cmp #HISTORY_DEPTH
    bcc :+
    lda #HISTORY_DEPTH
:   times step
    sta scratch
.endmacro

; The node's quiet move is the best so far, and will be tried sooner.
.proc search_reward
    lda move
    cmp killers
    beq :+
    ldx killers
    stx killers + 2
    sta killers
:   history_change ::HISTORY_STEP
    ldy piece
    lda to
    jsr find_history
    .a8
    add scratch
    bcs :+
    cmp #255
    bcc :++
:   lda #254
:   sta history,x
    a16
    rts
.endproc

; The node's quiet move refuted the position, so those picked before it will be tried later.
.proc search_punish
    history_change ::HISTORY_PENALTY
    ldx top
    inx
    bra next
lower:
    inx
    phx
    lda_byte candidate_pieces,x
    tay
    lda candidate_points,x
    jsr find_history
    .a8
    sub scratch
    bcc :+
    cmp #DEFERRED_RANK + 1
    bcs :++
:   lda #DEFERRED_RANK + 1
:   sta history,x
    a16
    plx
next:
    cpx end
    bcc lower
    rts
.endproc

; In:       Y = a piece, the low byte of A = a point
; Out:      A8; X = that history's index, A = its value
.proc find_history
    and #$00FF
    add history_rows,y
    tax
    a8
    lda history,x
    rts
.endproc
