; Works out, from a game's state, the plain variables that a screen reads.
.include "games/banqi/rules/position.inc"

.segment "BSS_BANQI"
banqi_cells:        .res BANQI_SQUARES
banqi_side:         .res 2
banqi_chain:        .res 2
banqi_ending:       .res 2
banqi_winner:       .res 2
banqi_action_count: .res 2
banqi_actions:      .res LIST_BYTES
pieces_left:        .res PIECE_BYTES

.segment "BANQI"

; By square.
banqi_spots:
    .repeat BANQI_SQUARES, square
        .word SPOT_OF(square)
    .endrepeat

; By spot.
banqi_squares:
    .repeat BANQI_ROWS + 2, row
        .repeat BANQI_COLUMNS + 1, column
            .if row = 0 .or row > BANQI_ROWS .or column = BANQI_COLUMNS
                .word BANQI_NO_SQUARE
            .else
                .word (row - 1) * BANQI_COLUMNS + column
            .endif
        .endrepeat
    .endrepeat

; By cell.
banqi_pieces:
    .repeat END_CELL / 2, half
        .if half * 2 >= RED
            .word (half * 2 >= BLACK) * TABLETOP_KINDS + (half * 2 & KIND) / 2
        .elseif half * 2 = FACE_DOWN
            .word BANQI_FACE_DOWN
        .else
            .word BANQI_EMPTY
        .endif
    .endrepeat

; Clobbers: A, X, Y
.proc banqi_publish
    jsr publish_cells
    ldx chain_spot
    lda banqi_squares,x
    sta banqi_chain
    lda #BANQI_NO_SIDE
    ldx mine
    beq :+
    lda #0
    cpx #BLACK
    rol
:   sta banqi_side
    jsr publish_actions
    jmp publish_result
.endproc

.proc publish_cells
    ldx #FIRST_SPOT
next:
    ldy board,x
    cpy #WALL
    beq :+
    lda banqi_pieces,y
    ldy banqi_squares,x
    store_byte banqi_cells, y
:   next_spot next
    rts
.endproc

.proc publish_actions
    jsr banqi_open_lists
    ldy #0
    jsr banqi_add_all
    tya
    lsr
    sta banqi_action_count
    bra more
next:
    lda [lists],y
    jsr banqi_squares_of
    sta scratch
    txa
    xba
    ora scratch
    sta banqi_actions,y
more:
    dey
    dey
    bpl next
    rts
.endproc

.proc publish_result
    lda banqi_seat
    eor #1
    sta banqi_winner
    jsr has_pieces
    bne :+
    lda #BANQI_ENDED_ALL_TAKEN
    bra ended
:   lda #BANQI_ENDED_NO_MOVE
    ldx banqi_action_count
    beq ended
    lda #BANQI_NO_SEAT
    sta banqi_winner
    lda #BANQI_ENDED_QUIET_TURNS
    ldx quiet_turns
    cpx #BANQI_QUIET_TURN_LIMIT
    bcs ended
    stz banqi_ending
    rts
ended:
    sta banqi_ending
    stz banqi_action_count
    rts
.endproc

; Out:      Z set if all pieces of the side to move are taken
.proc has_pieces
    lda mine
    beq undecided
    ldy #pieces_left
    jsr banqi_count_left
    ldx mine
    lda #0
    .repeat ::TABLETOP_KINDS, kind
        ora pieces_left - RED + kind * 2,x
    .endrepeat
    rts
undecided:
    inc
    rts
.endproc

; Counts the pieces not yet taken, face up or down.
; In:       Y = the address of a table by piece
; Clobbers: A, X, Y
.proc banqi_count_left
    sty scratch
    ldy #PIECE_BYTES - 2
copy:
    tyx
    lda unseen,x
    sta (scratch),y
    dey
    dey
    bpl copy
    ldx #FIRST_SPOT
next:
    lda board,x
    sub #RED
    bcc :+
    tay
    lda (scratch),y
    inc
    sta (scratch),y
:   next_spot next
    rts
.endproc

; In:       A = an action
; Out:      A = the square that it is from, X = the square that it goes to
.proc banqi_squares_of
    pha
    and #$FF
    tax
    lda banqi_squares,x
    pha
    lda 3,s
    xba
    and #$FF
    tax
    lda banqi_squares,x
    tax
    pla
    sta 1,s
    pla
    rts
.endproc
