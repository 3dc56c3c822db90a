.include "games/board/box.inc"

.segment "CODE"

box_counts: .word TABLETOP_FULL_BOX

; Twin of tabletop::shuffled_deal and players_seed.
; Entry:    A16 I16, by JSL, either task
; In:       X = a Shuffle, A = the seed's low word, Y = its high word
; Clobbers: A, X, Y
.proc box_shuffle
    phd
    phx
    pld
    pha
    phy
    jsr seed_generator
    jsr fill_in_order
    jsr shuffle
    pla
    eor #$FFFF
    tay
    pla
    eor #$FFFF
    jsr seed_generator
    pld
    rtl
.endproc

; Out:      X = the address of the Shuffle's generator
; Clobbers: A
.proc find_generator
    tdc
    add #Shuffle::random
    tax
    rts
.endproc

; In:       A, Y = a seed
.proc seed_generator
    pha
    jsr find_generator
    pla
    jsl random_seed
    rts
.endproc

.proc fill_in_order
    ldx #0
    txa
next_piece:
    pha
    phx
    asl
    tax
    lda f:box_counts,x
    tay
    plx
    pla
next_copy:
    store_byte Shuffle::deal, x
    inx
    dey
    bne next_copy
    inc
    cmp #TABLETOP_PIECES
    bcc next_piece
    rts
.endproc

.proc shuffle
    ldy #TABLETOP_BOX_SIZE - 1
next:
    jsr find_generator
    tya
    inc
    jsl random_below
    tax
    a8
    lda Shuffle::deal,x
    phx
    tyx
    xba
    lda Shuffle::deal,x
    xba
    sta Shuffle::deal,x
    plx
    xba
    sta Shuffle::deal,x
    a16
    dey
    bne next
    rts
.endproc
