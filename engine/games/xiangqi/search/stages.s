; A node's moves, stage by stage, so that a refutation spares generating the rest.
.include "games/xiangqi/search/internal.inc"

NEVER_ENOUGH = 1000

; Tries a move from the table or a killer.
; In:       A and Z = the move, or 0
; Out:      carry set if the position is refuted
.proc search_try_known
    beq unrefuted
    sta move
    jsr search_is_playable
    bcc unrefuted
    stz reduction
    jmp search_try_move
.endproc

unrefuted:
    clc
    rts

; Tries the captures, best first, and leaves the deferred ones in the list.
; Out:      carry set if the position is refuted
.proc search_try_captures
    jsr search_add_captures
next:
    jsr search_pick
    beq done
    cmp #DEFERRED_RANK
    beq only_deferred
    lda move
    cmp remembered
    beq next
    stz reduction
    jsr search_try_move
    bcc next
    rts
only_deferred:
    inc top
    ldx top
    a8
    sta candidate_ranks,x
    a16
done:
    lda top
    sta end
    clc
    rts
.endproc

; Tries this ply's two killers, unless in check. The reply to the last move, if one is known, becomes the second.
; Out:      carry set if the position is refuted
.proc search_try_killers
    lda checker
    bne unrefuted
    ldx arrival
    lda replies,x
    beq :+
    cmp killers
    beq :+
    sta killers + 2
:   lda killers
    jsr try_killer
    bcs done
    lda killers + 2
try_killer:
    cmp remembered
    beq unrefuted
    sta move
    jsr find_victim
    bne unrefuted
    lda move
    bra search_try_known
done:
    rts
.endproc

; Out:      A and Z = what stands on the move's `to`
.proc find_victim
    ldx to
    lda_byte board,x
    rts
.endproc

; Tries the remaining moves: the first few best first, and then in the order of the list.
; Out:      carry set if the position is refuted
.proc search_try_quiets
    rank = result
    jsr list_quiets
next:
    lda tried
    cmp sorted
    bcc best_first
    jsr search_sift
    jsr search_pick_last
    bra picked
best_first:
    jsr search_pick
picked:
    bne :+
    clc
    rts
:   sta rank
    lda tried
    cmp enough
    bcc :+
    jsr thin_out
:   lda threatened
    beq wanted
    cmp piece
    beq wanted
    jsr aims_at_general
    beq next
wanted:
    lda move
    cmp remembered
    beq next
    ldx checker
    bne evasion
    cmp killers
    beq killer
    cmp killers + 2
    bne untried
killer:
    jsr find_victim
    beq next
untried:
    find_reduction rank
try:
    stz CHILD + victim
    jsr search_try_move
    bcs done
    lda CHILD + victim
    beq again
    jsr note_threat
again:
    jmp next
evasion:
    stz reduction
    bra try
done:
    rts
.endproc

; Adds the quiet moves to the candidates, and sets how many are `sorted` and `enough`.
.proc list_quiets
    stz threatened
    lda #NEVER_ENOUGH
    sta enough
    lda #SORTED_LAST_MOVES
    sta sorted
    lda depth
    dec
    beq limited
    lda #SORTED_MOVES
    sta sorted
    lda principal
    ora checker
    ora wary
    bne limited
    lda depth
    times ::MOVES_A_PLY
    sta enough
limited:
    lda checker
    beq :+
    jmp search_add_evasions
:   ldx top
    inx
    stx first_quiet
    jsr search_add_quiets
    jmp search_narrow_concerns
.endproc

; Enough moves have been tried, unless all of them lose.
.proc thin_out
    lda best
    cmp #.loword(1 - DECISIVE)
    bpl :+
    rts
:   lda #NEVER_ENOUGH
    sta enough
    ldx #BORDER
    bra want_only
.endproc

; On the last ply, a piece that the move just tried has left to be taken. Most other moves would lose it too.
; In:       A = that piece
.proc note_threat
    cmp piece
    beq done
    tax
    lda depth
    dec
    ora checker
    ora threatened
    ora wary
    bne done
    lda move
    cmp best_move
    beq done
    lda best
    cmp #.loword(1 - DECISIVE)
    bpl want_only
done:
    rts
.endproc

; From now on, only one piece's moves are tried, and those that aim at the general.
; In:       X = that piece, or BORDER for none
.proc want_only
    stx threatened
    lda side
    eor #BOTH_SIDES
    tax
    a8
    lda points + GENERAL,x
    sta target
    a16
    rts
.endproc

; Out:      Z clear if the node's move could give check by itself, were nothing in the way
.proc aims_at_general
    a8_i8
    lda target
    sub to
    tax
    ldy piece
    lda shapes,x
    and gaits,y
    and #CHECKING_GAITS
    a16_i16
    rts
.endproc
