; A node's moves, stage by stage, so that a refutation spares generating the rest.
.include "games/xiangqi/search/internal.inc"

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

; Tries this ply's two killers, unless in check.
; Out:      carry set if the position is refuted
.proc search_try_killers
    lda checker
    bne unrefuted
    lda killers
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
    lda #SORTED_MOVES
    ldx depth
    dex
    bne :+
    lda #SORTED_LAST_MOVES
:   sta sorted
    stz threatened
    lda checker
    beq :+
    jsr search_add_evasions
    bra next
:   ldx top
    inx
    stx first_quiet
    jsr search_add_quiets
    jsr search_narrow_concerns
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
    beq exhausted
    lda threatened
    beq wanted
    cmp piece
    beq wanted
    jsr aims_at_general
    beq next
wanted:
    lda move
    cmp remembered
    beq next
    stz reduction
    ldx checker
    bne try
    cmp killers
    beq killer
    cmp killers + 2
    bne untried
killer:
    jsr find_victim
    beq next

untried:
    lda depth
    cmp #REDUCTION_DEPTH
    bcc try
    ldx tried
    cpx #REDUCTION_MOVES
    bcc try
    inc reduction
    cpx #DEEP_REDUCTION_MOVES
    bcc try
    cmp #DEEP_REDUCTION_DEPTH
    bcc try
    inc reduction
try:
    stz CHILD + victim
    jsr search_try_move
    bcs done
    lda CHILD + victim
    beq next
    jsr note_threat
    bra next
exhausted:
    clc
done:
    rts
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
    bmi done
    stx threatened
    lda side
    eor #BOTH_SIDES
    tax
    a8
    lda points + GENERAL,x
    sta target
    a16
done:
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
