; Sets, pairs and waits.
.include "games/mahjong/rules/hand.inc"

NO_SLOT       = $FFFF
RED_GENERAL   = 0
BLACK_GENERAL = TABLETOP_KINDS * 2
RED_SOLDIER   = BLACK_GENERAL - 2
BLACK_SOLDIER = LAST_SLOT

.segment "MAHJONG"

mahjong_set_members:    .byte MAHJONG_SET_MEMBERS
mahjong_set_by_piece:   .word MAHJONG_SET_BY_PIECE
mahjong_piece_bits:
    .repeat TABLETOP_PIECES, piece
        .word 1 << piece
    .endrepeat

; In:       A = a set
; Out:      Y = its offset in mahjong_set_members
; Clobbers: A
.proc mahjong_first_member
    pha
    asl
    adc 1,s
    tay
    pla
    rts
.endproc

; In:       X = a slot
; Out:      A = how many of that piece are held outside the open set; Z set if none
; Clobbers: Y
.proc mahjong_concealed
    ldy held,x
    lda mahjong_set_by_piece,x
    cmp open_set
    bne done
    dey
    cpx #RED_SOLDIER
    beq soldiers
    cpx #BLACK_SOLDIER
    bne done
soldiers:
    dey
    dey
done:
    tya
    rts
.endproc

; Fills `rest` with the hand less a set's pieces, as far as it has them.
; In:       A = the set
; Out:      A = `lacking`, Z set if it is 0
; Clobbers: X, Y
.proc mahjong_remove_set
    jsr mahjong_first_member
    .repeat ::TABLETOP_PIECES, piece
        lda z:held + piece * 2
        sta z:rest + piece * 2
    .endrepeat
    stz lacking
    .repeat ::SET_SIZE, member
        lda_byte mahjong_set_members + member,y
        asl
        tax
        dec rest,x
        bpl :+
        stz rest,x
        stx lacked
        inc lacking
    :
    .endrepeat
    lda lacking
    rts
.endproc

; Out:      X = the slot of the lowest piece in `rest`, which loses it
; Clobbers: A
.proc mahjong_take_lowest
    ldx #.loword(-2)
next:
    inx
    inx
    lda rest,x
    beq next
    dec rest,x
    rts
.endproc

; Out:      A = a bit for each piece that would make the hand, which has four, win
; Clobbers: X, Y
.proc mahjong_waits
    stz wait_mask
    lda open_set
    cmp #MAHJONG_NO_SET
    bne add_wait
    lda #MAHJONG_NO_SET - 1
next:
    jsr add_wait
    lda tried_set
    dec
    bpl next
    lda wait_mask
    rts
.endproc

; In:       A = a set
; Out:      A = `wait_mask`, with the piece that would win with that set
.proc add_wait
    sta tried_set
    jsr mahjong_remove_set
    cmp #2
    bcs done
    jsr mahjong_take_lowest
    jsr partner_of
    cpx #NO_SLOT
    beq done
    lda lacking
    beq found
    lda rest,x                      ; the one piece left must be the partner
    beq done
    ldx lacked
found:
    lda held,x
    cmp f:box_counts,x
    bcs done
    lda mahjong_piece_bits,x
    tsb wait_mask
done:
    lda wait_mask
    rts
.endproc

; In:       X = a slot
; Out:      X = the slot that pairs with it beside `tried_set`, or NO_SLOT
.proc partner_of
    cpx #RED_GENERAL
    beq general
    cpx #BLACK_GENERAL
    beq general
    cpx #RED_SOLDIER
    beq soldier
    cpx #BLACK_SOLDIER
    bne done
soldier:
    lda mahjong_set_by_piece,x
    cmp tried_set
    bne done
    lda options
    and #MAHJONG_FIVE_SOLDIERS
    beq none
done:
    rts
general:
    txa
    eor #RED_GENERAL ^ BLACK_GENERAL
    tax
    lda options
    and #MAHJONG_MIXED_GENERALS
    bne done
none:
    ldx #NO_SLOT
    rts
.endproc
