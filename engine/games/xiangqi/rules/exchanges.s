; What a capture is worth once both sides have taken back, and so which pieces are in danger.
.include "games/xiangqi/rules/internal.inc"

.segment "BSS_XIANGQI"
target:      .res 1
enemy:       .res 1
stride:      .res 1
taker:       .res 1                 ; a point, or 0 for none
taker_worth: .res 1

.segment "HIGH_XIANGQI"
xiangqi_threatened: .res XIANGQI_SQUARES

.segment "XIANGQI"
.a8
.i8

; By kind, as a child counts: a horse for a cannon is a fair trade. The general's only makes him the last to take back.
worths: .byte 20, 2, 2, 9, 4, 4, 1

; In: A = a cell. Keeps X and Y.
; Out: A = its worth, or 0 if it is empty
.proc rules_worth
    cmp #0
    beq done
    phx
    and #KIND
    tax
    lda worths,x
    plx
done:
    rts
.endproc

; Each side takes back with its cheapest piece, for as long as that pays.
; In: X = from, Y = to of a capture, both kept
; Out: A and the flags = what the mover gains, signed
.proc rules_exchange
    jsr rules_make
    pha
    phx
    jsr find_taker
    beq settled
    jsr rules_exchange
    bpl settled
    lda #0
settled:
    plx
    pha
    lda 2,s
    jsr rules_unmake
    jsr rules_worth
    sub 1,s
    sta 2,s
    pla
    pla
    rts
.endproc

; In: Y = a piece's point, which is kept
; Out: A, X and Z = the point of the cheapest piece that may take it, or 0
.proc find_taker
    sty target
    lda rules_cells,y
    and #COLOURS
    eor #COLOURS
    sta enemy
    stz taker
    lda #$FF
    sta taker_worth
    jsr look_along_lines
    jsr look_for_leapers
    ldy target
    lda taker
    tax
    rts
.endproc

.proc look_along_lines
    ldy #LINES - 1
line:
    lda rules_lines,y
    sta stride
    ldx target
    next_piece stride
    cmp #EDGE
    beq next_line
    eor enemy                       ; an enemy's cell becomes its kind
    .assert GENERAL = 0, error
    beq steps
    cmp #CHARIOT
    beq takes
    cmp #SOLDIER
    bne beyond_screen
steps:
    txa
    sub stride
    cmp target
    bne beyond_screen
takes:
    jsr consider
beyond_screen:
    next_piece stride
    eor enemy
    cmp #CANNON
    bne next_line
    jsr consider
next_line:
    dey
    bpl line
    rts
.endproc

.proc look_for_leapers
    ldy #LEAPS - 1
leap:
    lda rules_leap_legs,y
    beq open
    add target
    tax
    lda rules_cells,x
    bne next
open:
    lda rules_leap_offsets,y
    add target
    tax
    lda rules_cells,x
    eor enemy
    eor rules_leapers,y
    and #<~ROAMS
    bne next
    jsr consider
next:
    dey
    bpl leap
    rts
.endproc

; In: X = a piece whose shape of move reaches the target. Keeps X and Y.
.proc consider
    phy
    lda rules_cells,x
    jsr rules_worth
    cmp taker_worth
    bcs done
    ldy target
    jsr rules_out_of_bounds
    bcs done
    jsr rules_is_legal
    bcc done
    stx taker
    lda rules_cells,x
    jsr rules_worth
    sta taker_worth
done:
    ply
    rts
.endproc

; Fills xiangqi_threatened from the grid.
; Clobbers: A, X, Y
.proc rules_find_threats
    ldx #XIANGQI_SQUARES - 1
    lda #0
:   sta f:xiangqi_threatened,x
    dex
    bpl :-
    lda #RED
    any_move note_threat
    lda #BLACK
    any_move note_threat
    rts
.endproc

; A visitor.
.proc note_threat
    lda rules_cells,y
    beq done
    and #KIND
    beq threatened                  ; the general
    jsr rules_is_legal
    bcc done
    jsr rules_exchange
    beq done
    bmi done
threatened:
    ldx rules_squares,y
    lda #1
    sta f:xiangqi_threatened,x
done:
    clc
    rts
.endproc
