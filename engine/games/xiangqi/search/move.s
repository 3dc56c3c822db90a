; Tries one move: as cheaply as it can, and again in full while it beats alpha.
.include "games/xiangqi/search/internal.inc"
.export search_deeper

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
; Out:      carry set if the move refutes the position
.proc search_try_move
    jsr search_make
    bcs holds
    lda CHILD + checker
    ora wary
    bne unpruned
    lda depth
    clc
    sbc reduction
    bne interior
    branch_if_hopeless hopeless, stands
    jmp frontier

hopeless:
    stz sorted
stands:
    unmake
    inc tried
    lda #0
    sub CHILD + score
    cmp best
    bmi holds
    sta best
holds:
    clc
    rts

unpruned:
    lda CHILD + checker
    beq consult
    jsr reduce_check
    bra consult

    ; The child may only stand on its lead, which needs no visit to find out.
interior:
    cmp #STANDING_DEPTH + 1
    bcs consult
    ldx alpha
    cpx #DECISIVE
    bpl consult
    times ::STANDING_MARGIN
    sub alpha
    sta result                      ; the score that the child needs for that
    add #OPINION_MARGIN - 1
    cmp CHILD + score
    bmi hopeless
    jsr search_consult_network
    cmp result
    bmi hopeful
    jmp stands
consult:
    jsr search_consult_network
hopeful:
    jsr search_deeper
    bra searched

frontier:
    quiesce_child search_quiesce_behind
    ldx reduction
    beq searched
    cmp alpha
    beq searched
    bmi searched
    stz reduction
    bra hopeful
searched:
    sta result
    unmake
    inc tried
    lda result
    cmp best
    bmi :+
    sta best
:   clc
    sbc alpha
    bpl beats_alpha
    clc
    rts

beats_alpha:
    lda move
    sta best_move
    lda victim
    bne :+
    jsr search_reward
:   lda result
    sta alpha
    ldx node_ply
    bne :+
    jsr search_choose_current
:   cmp beta
    clc
    bmi :+
    sec
:   rts
.endproc

; A check is searched in full, unless the piece can be taken and is a chariot or has no protector.
.proc reduce_check
    stz reduction
    lda depth
    dec
    beq done
    lda tried
    beq done
    a8_i8
    ldy piece
    jsr search_can_retake
    bcc judged
    lda piece
    and #2 * SLOT_COUNT - 1
    cmp #HORSE
    bcc gives_away
    lda piece
    eor #BOTH_SIDES
    tay
    jsr search_can_retake
    bcs judged
gives_away:
    inc reduction
judged:
    a16_i16
done:
    rts
.endproc

; Out:      A = the score of the move that has been made
.proc search_deeper
    jsr search_make_key
    lda reduction
    beq unreduced
    search_child_to 0, reduction
    bmi done
unreduced:
    lda principal
    beq whole
    lda tried
    beq whole
    search_child_to 0
    bmi done
    lda result
    cmp beta
    bpl done
whole:
    search_child_to 1
done:
    lda result
    rts
.endproc
