; sfc16: only adds and shifts, and no seed is a bad one.
.include "system/idioms.inc"
.include "system/random.inc"

SEED_ROUNDS = 12

.struct State
    word_a  .word
    word_b  .word
    word_c  .word
    counter .word
.endstruct
.assert .sizeof(State) = RANDOM_SIZE, error, "RANDOM_SIZE is not the size of the state"

.segment "CODE"

; Entry:    A16 I16, by JSL, either task
; In:       X = the state, A = the seed's low word, Y = its high word
; Clobbers: A
.proc random_seed
    sta a:State::word_a,x
    tya
    sta a:State::word_b,x
    stz a:State::word_c,x
    lda #1
    sta a:State::counter,x
    phy
    ldy #SEED_ROUNDS
round:
    jsl random_next
    dey
    bne round
    ply
    rtl
.endproc

; Entry:    A16 I16, by JSL, either task
; In:       X = the state
; Out:      A = 16 random bits
; Clobbers: nothing else
.proc random_next
    lda a:State::word_a,x
    add a:State::word_b,x
    add a:State::counter,x
    pha
    inc a:State::counter,x

    lda a:State::word_b,x
    repeated 5, lsr
    eor a:State::word_b,x
    sta a:State::word_a,x

    lda a:State::word_c,x
    repeated 3, asl
    add a:State::word_c,x
    sta a:State::word_b,x

    lda a:State::word_c,x
    .repeat 6
        cmp #$8000
        rol
    .endrepeat
    add 1,s
    sta a:State::word_c,x
    pla
    rtl
.endproc

; Entry:    A16 I16, by JSL, either task
; In:       X = the state, A = a count of at least 1
; Out:      A = one of 0 to count - 1, all equally likely
; Clobbers: nothing else
.proc random_below
    dec
    pha                             ; the largest result
    lda #0
widen:
    cmp 1,s
    bcs masked
    sec
    rol
    bra widen
masked:
    pha
draw:
    jsl random_next
    and 1,s
    cmp 3,s
    beq drawn
    bcs draw
drawn:
    sta 3,s
    pla
    pla
    rtl
.endproc

; A certainty draws no number.
; Entry:    A16 I16, by JSL, either task
; In:       X = the state, A = a percentage
; Out:      carry clear so many times in a hundred
; Clobbers: A
.proc random_chance
    cmp #100
    bcs always
    pha
    cmp #0
    beq :+
    lda #100
    jsl random_below
:   cmp 1,s
    pla
    rtl
always:
    clc
    rtl
.endproc
