; How good a hand of four is, and how risky a discard.
.include "games/mahjong/player/internal.inc"

.segment "MAHJONG"

; Out:      A = the score of the hand at this `level`
; Clobbers: X, Y
.proc mahjong_hand_score
    lda level
    cmp #TABLETOP_HARD
    beq promise
    cmp #TABLETOP_NORMAL
    beq shape
    lda #0
    rts
.endproc

; By its kinds of winning pieces, then by how common its pieces are and how they share sets.
.proc shape
    jsr mahjong_waits
    ldy #0
count:
    lsr
    bcc :+
    iny
:   cmp #0
    bne count
    lda #MAHJONG_KIND_WEIGHT
    jsr multiply
    sta total
    clear_words THINKER_PAGE + members, MAHJONG_NO_SET * 2
    ldx #0
next:
    lda held,x
    beq skip
copy:
    pha
    lda mahjong_set_by_piece,x
    asl
    tay
    lda a:THINKER_PAGE + members,y
    inc
    sta a:THINKER_PAGE + members,y
    dec
    adc f:box_counts,x
    adc total
    sta total
    pla
    dec
    bne copy
skip:
    next_slot next
    lda total
    rts
.endproc

; By its outs now, and by those that it would have after each possible draw.
.proc promise
    jsr outs
    tay
    lda #MAHJONG_READY_WEIGHT
    jsr multiply
    sta total
    ldx #0
next:
    lda unseen,x
    beq skip
    dec unseen,x
    inc held,x
    phx
    jsr best_outs
    plx
    dec held,x
    inc unseen,x
    ldy unseen,x
    jsr multiply
    add total
    sta total
skip:
    next_slot next
    lda total
    rts
.endproc

; Out:      A = the most outs that the hand, which has five, can keep
.proc best_outs
    stz most_outs
    ldx #0
next:
    jsr mahjong_concealed
    beq skip
    dec held,x
    phx
    jsr outs
    plx
    inc held,x
    cmp most_outs
    bcc skip
    sta most_outs
skip:
    next_slot next
    lda most_outs
    rts
.endproc

; Out:      A = how many unseen pieces would make the hand win
.proc outs
    jsr mahjong_waits
    cmp #0
    beq done
    lda #0
    tax
next:
    lsr wait_mask
    bcc :+
    add unseen,x
:   next_slot next
done:
    rts
.endproc

; In:       X = a slot
; Out:      A = how likely another seat is to be waiting for that piece
; Clobbers: Y
.proc mahjong_danger
    jsr ways_to_complete
    sta total
    lda #MAHJONG_OPEN_PAIR_DANGER
    ldy mahjong_open_rivals
    jsr multiply
    add #MAHJONG_PAIR_DANGER
    ldy unseen,x
    jsr multiply
    add total
    rts
.endproc

; In:       X = a slot
; Out:      A = in how many ways the unseen pieces make the rest of its set
.proc ways_to_complete
    lda mahjong_set_by_piece,x
    jsr mahjong_first_member
    lda mahjong_set_members,y
    cmp mahjong_set_members + 1,y
    beq soldier
    stx scratch
    lda #1
    sta total
    .repeat ::SET_SIZE
        jsr times_member
    .endrepeat
    ldx scratch
    lda total
    rts
soldier:
    ldy unseen,x
    tya
    dec
    jsr multiply
    lsr
    rts
.endproc

; Multiplies `total` by the unseen copies of the set's member at Y, unless its slot is `scratch`, and moves Y on.
.proc times_member
    lda mahjong_set_members,y
    iny
    and #$FF
    asl
    cmp scratch
    beq done
    tax
    phy
    ldy unseen,x
    lda total
    jsr multiply
    sta total
    ply
done:
    rts
.endproc

; Out:      A = A * Y, for a small Y
; Clobbers: Y
.proc multiply
    pha
    lda #0
    bra more
next:
    add 1,s
more:
    dey
    bpl next
    ply
    rts
.endproc
