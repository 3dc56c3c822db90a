; Counts move sequences, so that the move generator can be held against published figures.
.include "games/xiangqi/rules/internal.inc"

.segment "BSS_XIANGQI"
total: .res 4
depth: .res 1

.segment "XIANGQI"

; In:       A = plies, 1 to 4
; Out:      A, X = the low and high word of the number of legal move sequences
.proc xiangqi_perft
    enter_rules
    stz total
    stz total + 2
    a8_i8
    sta depth
    jsr rules_load_grid
    ldx xiangqi_turn
    lda rules_side_colours,x
    any_move count_move
    a16_i16
    lda total
    ldx total + 2
    leave_rules
.endproc

.a8
.i8

.proc count_move
    jsr rules_is_legal
    bcc done
    dec depth
    beq leaf
    jsr rules_make
    pha
    phx
    phy
    lda rules_cells,y
    and #COLOURS
    eor #COLOURS
    any_move count_move
    ply
    plx
    pla
    jsr rules_unmake
    bra counted
leaf:
    a16_i16
    inc total
    bne :+
    inc total + 2
:   a8_i8
counted:
    inc depth
    clc
done:
    rts
.endproc
