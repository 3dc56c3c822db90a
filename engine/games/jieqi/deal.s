; A new game of jieqi: the twin of jieqi::Game's constructor. From there on, xiangqi's rules play it.
.include "games/jieqi/jieqi.inc"

.segment "BSS_XIANGQI"
jieqi_shuffle:  .tag Shuffle

.segment "GAMES"

; Entry:    A16 I16, by JSL
; In:       A = the seed's low word, Y = its high word
; Clobbers: A, X, Y
.proc jieqi_new_game
    ldx #jieqi_shuffle
    jsl box_shuffle
    jsl xiangqi_new_game
    a8_i8
    ldx #0
    txa
    jsr cover_side
    lda #XIANGQI_KINDS
    jsr cover_side
    a16_i16
    lda #1
    jml xiangqi_set_up_as
.endproc

.a8
.i8

; In:       A = a side's general, X = a square at or before its first piece
; Out:      X = the square after its last
.proc cover_side
    pha
    ldy #0
next_piece:
    lda jieqi_shuffle + Shuffle::deal,y
    jsr is_covered_kind
    bcs dealt
    repeated 4, asl
    xba
next_square:
    inx
    lda xiangqi_board - 1,x
    jsr is_covered_kind
    bcs next_square
    xba
    ora xiangqi_board - 1,x
    sta xiangqi_board - 1,x
dealt:
    iny
    cpy #TABLETOP_BOX_SIZE
    bne next_piece
    pla
    rts

; In:       A = a piece, or none
; Out:      carry clear and A = its kind, if it is of the side and not the general
is_covered_kind:
    sub 3,s
    beq :+
    cmp #XIANGQI_KINDS
:   rts
.endproc
