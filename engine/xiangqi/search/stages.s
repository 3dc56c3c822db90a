; A node's moves, stage by stage, so that a refutation spares generating the rest.
; Each routine returns with carry set if the position is refuted.
.include "xiangqi/search/internal.inc"
.export search_try_move

; Tries a move from the table or a killer.
; In:       A and Z = the move, or 0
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
    lda to
    and #$00FF
    tax
    lda board,x
    and #$00FF
    rts
.endproc

; Generates the quiet moves that the node is to try, and sets how many.
.proc add_wanted_quiets
    lda #255
    sta quiets_left
    lda checker
    beq :+
    jmp search_add_evasions
:   lda node_ply
    beq all
    branch_if_may_repeat_soon all
    lda depth
    cmp #PRUNING_DEPTH + 1
    bcs all
    lda alpha
    clc
    adc #DECISIVE - 1
    cmp #2 * DECISIVE - 1
    bcs all
    lda tried
    beq unproven
    lda best
    cmp #.loword(1 - DECISIVE)
    bpl promising
all:
    lda #1
    jmp search_add_quiets

unproven:
    ; What is left out is taken to fail low, so that no mate is claimed without proof.
    lda alpha
    sta best
promising:
    lda depth
    times ::QUIET_LIMIT
    ldx principal
    beq :+
    adc #PRINCIPAL_QUIETS
:   sta quiets_left
    lda depth
    times ::HISTORY_FLOOR_STEP
    eor #$FFFF
    sec
    adc #HISTORY_FLOOR
    jmp search_add_quiets
.endproc

.proc search_try_quiets
    jsr add_wanted_quiets
next:
    lda tried
    cmp #SORTED_MOVES
    bcc sorted
    jsr search_pick_last
    bra picked
sorted:
    jsr search_pick
picked:
    beq exhausted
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
    cmp #REDUCTION_DEPTH + 1
    bcc try
    inc reduction
try:
    jsr search_try_move
    bcs done
    dec quiets_left
    bne next
exhausted:
    clc
done:
    rts
.endproc

; Searches the child just above alpha, or with the node's whole window. Leaves N clear if it beats alpha.
.macro search_child_to whole_window, less
    lda alpha
    eor #$FFFF
    .if !whole_window
        sta CHILD + alpha
    .endif
    inc
    sta CHILD + beta
    .if whole_window
        lda beta
        negate
        sta CHILD + alpha
    .endif
    lda depth
    .ifblank less
        dec
    .else
        clc
        sbc less
    .endif
    jsr search_child
    sta result
    clc
    sbc alpha
.endmacro

; In:       `piece`, `move`, `reduction`
.proc search_try_move
    jsr search_make
    bcc :+
    clc
    rts
:   lda CHILD + checker
    bne unreducible
    branch_if_may_repeat_soon hopeful
    lda depth
    clc
    sbc reduction
    bne :+
    jsr search_quiesce_child
    sta result
    ldx reduction
    beq settled
    clc
    sbc alpha
    bpl unreducible
settled:
    jmp searched

    ; The child may only stand on its lead, which needs no visit to find out.
:   cmp #STANDING_DEPTH + 1
    bcs hopeful
    times ::STANDING_MARGIN
    sec
    sbc CHILD + score
    clc
    sbc alpha
    bpl hopeful
    lda alpha
    cmp #DECISIVE
    bpl hopeful
    lda CHILD + score
    negate
    sta result
    bra settled

unreducible:
    stz reduction
hopeful:
    jsr search_make_key
    lda reduction
    beq unreduced
    search_child_to 0, reduction
    bmi searched
unreduced:
    lda principal
    beq whole
    lda tried
    beq whole
    search_child_to 0
    bmi searched
    lda result
    cmp beta
    bpl searched
whole:
    search_child_to 1
searched:
    jsr search_unmake

    inc tried
    lda result
    cmp best
    bmi :+
    sta best
:   lda alpha
    cmp result
    bpl holds
    lda move
    sta best_move
    lda result
    sta alpha
    ldx node_ply
    bne :+
    jsr search_choose_current
:   cmp beta
    bmi holds
    sec
    rts
holds:
    clc
    rts
.endproc
