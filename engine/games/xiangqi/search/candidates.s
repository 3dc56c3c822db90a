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

; In:       Y = a piece, A = a point
; Out:      A8; X = the index of its history, Y = that of its lesson
.macro find_history
    pha
    add history_rows,y
    tax
    lda rows,y
    lsr
    adc 1,s
    ply
    tay
    a8
.endmacro

; A8. Moves a byte up by `scratch`, but not past `most`.
.macro raise array, index, most
    .local capped, done
    lda array,index
    add scratch
    bcs capped
    cmp #most
    bcc done
capped:
    lda #most
done:
    sta array,index
.endmacro

; A8. The same downward.
.macro lower array, index, least
    .local capped, done
    lda array,index
    sub scratch
    bcc capped
    cmp #least
    bcs done
capped:
    lda #least
done:
    sta array,index
.endmacro

; The node's quiet move is the best so far, and will be tried sooner.
.proc search_reward
    lda move
    ldx arrival
    sta replies,x
    cmp killers
    beq :+
    ldx killers
    stx killers + 2
    sta killers
:   history_change ::HISTORY_STEP
    ldy piece
    lda to
    find_history
    raise history, x, 254
    raise lessons, y, 2 * LESSON_LIMIT
    a16
    rts
.endproc

; The node's quiet move refuted the position, so those picked before it will be tried later.
.proc search_punish
    ldx top
    inx
    cpx end
    bcs done
    history_change ::HISTORY_PENALTY
next:
    inx
    phx
    lda_byte candidate_pieces,x
    tay
    lda_byte candidate_points,x
    find_history
    lower history, x, DEFERRED_RANK + 1
    lower lessons, y, 0
    a16
    plx
    cpx end
    bcc next
done:
    rts
.endproc
