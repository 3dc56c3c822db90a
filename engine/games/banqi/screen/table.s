; The discs that lie still: on the board, in the camps, and in the ladder of ranks.
.include "games/banqi/screen/screen.inc"

.segment "BSS_BANQI"
banqi_resting:  .res 2 * TABLETOP_PIECES

.segment "BANQI"

square_lefts:
    .repeat BANQI_SQUARES, square
        .word BOARD_LEFT + square .mod BANQI_COLUMNS * SQUARE_SIZE
    .endrepeat
square_tops:
    .repeat BANQI_SQUARES, square
        .word BOARD_TOP + square / BANQI_COLUMNS * SQUARE_SIZE
    .endrepeat

; Places every disc anew, with the screen off.
.proc banqi_draw_table
    jsr banqi_forget_moves
    lda #BANQI_SQUARES - 1
next_square:
    pha
    cmp banqi_lifted
    beq :+
    jsr banqi_cell_at
    tax
    lda 1,s
    jsr banqi_set_square
:   pla
    dec
    bpl next_square

    clear_words banqi_resting, 2 * TABLETOP_PIECES
    ldx banqi_taken_count
    bra more_taken
next_taken:
    phx
    lda_byte banqi_taken,x
    jsr banqi_rest_piece
    plx
more_taken:
    dex
    bpl next_taken

    lda #TABLETOP_PIECES - 1
next_rank:
    pha
    jsr banqi_rank_corner
    lda 1,s
    ora #DISC_SMALL
    jsl place_disc
    pla
    dec
    bpl next_rank
    rts
.endproc

; In:       A = square, X = the cell to show there
.proc banqi_set_square
    cpx #BANQI_EMPTY
    bne :+
    ldx #DISC_NONE
    bra place
:   cpx #BANQI_FACE_DOWN
    bne place
    ldx #DISC_BACK
place:
    phx
    jsr banqi_square_corner
    pla
    add #DISC_LARGE
    jsl place_disc
    rts
.endproc

; Puts a piece at its tent.
; In:       A = piece
.proc banqi_rest_piece
    pha
    asl
    tax
    inc banqi_resting,x
    lda 1,s
    jsr banqi_tent_corner
    pla
    add #DISC_SMALL
    jsl place_disc
    rts
.endproc

; In:       A = piece
; Out:      X, Y = the top left of its disc in the ladder of ranks, where black stands below red
.proc banqi_rank_corner
    ldy #LADDER_TOP
    cmp #TABLETOP_KINDS
    bcc :+
    sbc #TABLETOP_KINDS
    ldy #LADDER_TOP + DISC_SMALL_PIXELS
:   ldx #LADDER_PITCH
    jsl times
    adc #LADDER_LEFT
    tax
    rts
.endproc

; In:       A = square
; Out:      A = its cell, X = the square
.proc banqi_cell_at
    tax
    lda_byte banqi_cells,x
    rts
.endproc

; In:       A = square
; Out:      X, Y = its top left
.proc banqi_square_corner
    asl
    tay
    ldx square_lefts,y
    lda square_tops,y
    tay
    rts
.endproc

; In:       A = piece
; Out:      X, Y = the top left of its tent, in the camp of the seat that plays its side
.proc banqi_tent_corner
    ldy #0
    cmp #TABLETOP_KINDS
    bcc :+
    sbc #TABLETOP_KINDS
    iny
:   .assert DISC_SMALL_PIXELS = 16, error, "four shifts find a tent"
    repeated 4, asl
    adc #CAMP_LEFT
    tax
    tya
    jsr banqi_side_of_seat          ; which is its own inverse
    beq :+
    txa
    add #PLATE_PITCH
    tax
:   ldy #CAMP_TOP
    rts
.endproc

; Out:      A = the seat to move. Keeps X and Y
.proc banqi_turn_seat
    lda banqi_seat
    eor match_first_seat
    rts
.endproc

; In:       A = seat
; Out:      A = 0 (and Z set) for red, 1 for black, and more before the first flip. Keeps X and Y
.proc banqi_side_of_seat
    eor match_first_seat
    eor banqi_seat
    eor banqi_side
    rts
.endproc
