; What each piece is worth, given what is left to threaten it.
.include "games/banqi/player/internal.inc"

rivals     = locals                 ; enemies left of this kind or a higher one
enemy_side = locals + 2

.segment "BSS_BANQI"
banqi_worths:   .res PIECE_BYTES
left:           .res PIECE_BYTES

.segment "BANQI"

worth_by_rivals:    .word BANQI_WORTH_BY_RIVALS
soldiers_as_rivals: .word BANQI_SOLDIERS_AS_RIVALS
soldier_premium:    .word BANQI_SOLDIER_PREMIUM

; Sets `face_down_count` and banqi_worths.
; Clobbers: A, X, Y
.proc banqi_weigh_pieces
    ldx #PIECE_BYTES - 2
    lda #0
count:
    add unseen,x
    dex
    dex
    bpl count
    sta face_down_count
    ldy #left
    jsr banqi_count_left
    lda #RED
    jsr weigh_side
    lda #BLACK
    .assert * = weigh_side, error, "falls through"
.endproc

; In:       A = the side's bit
.proc weigh_side
    tax
    eor #SIDES
    sta enemy_side
    stz rivals
next:
    txa
    eor #SIDES
    tay
    lda left - RED,y
    add rivals
    sta rivals
    jsr worth_of
    sta banqi_worths - RED,x
    inx
    inx
    txa
    and #KIND
    cmp #SOLDIER + 2
    bcc next
    rts
.endproc

; In:       X = a cell
; Out:      A = its worth
.proc worth_of
    txa
    and #KIND
    beq general
    cmp #CANNON
    beq cannon
    cmp #SOLDIER
    beq soldier
by_rank:
    lda rivals
by_rivals:
    asl
    tay
    lda worth_by_rivals,y
    rts

general:
    ldy enemy_side
    lda left - RED + SOLDIER,y
    asl
    tay
    lda soldiers_as_rivals,y
    adc rivals
    bra by_rivals

cannon:
    lda #BANQI_CANNON_BASE
    ldy face_down_count
    beq done
:   add #BANQI_CANNON_PREMIUM
    dey
    bne :-
done:
    rts

soldier:
    ldy enemy_side
    lda left - RED + GENERAL,y
    beq by_rank
    jsr by_rank
    pha
    lda left - RED,x
    asl
    tay
    pla
    adc soldier_premium,y
    rts
.endproc
