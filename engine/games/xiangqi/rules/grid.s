; The grid on which the rules try moves, and its geography.
.include "games/xiangqi/rules/internal.inc"

.segment "BSS_XIANGQI"
rules_cells:         .res GRID_SIZE
rules_red_general:   .res 1         ; a point, or 0 for none
rules_black_general: .res 1

.segment "XIANGQI"
.a8
.i8

; By square.
rules_points:
.repeat XIANGQI_SQUARES, square
    .byte FIRST_POINT + square / 9 * GRID_WIDTH + square .mod 9
.endrepeat

; A table by point, from an expression of `rank` and `file`.
.macro by_point value
    .repeat GRID_SIZE, point
        rank .set point / GRID_WIDTH - 1
        file .set point .mod GRID_WIDTH - 1
        .if rank < 0 || rank > 9 || file < 0
            .byte XIANGQI_NO_SQUARE
        .else
            .byte value
        .endif
    .endrepeat
.endmacro

rules_squares: by_point rank * 9 + file
rules_ranks:   by_point rank
; The colour whose palace, and whose side of the river, the point is in.
rules_palaces: by_point (file >= 3 && file <= 5) * ((rank <= 2) * RED + (rank >= 7) * BLACK)
rules_homes:   by_point (rank <= 4) * RED + (rank >= 5) * BLACK

; By piece, and for XIANGQI_NO_PIECE.
rules_piece_cells:
.repeat 2 * XIANGQI_KINDS, piece
    .byte RED << (piece / XIANGQI_KINDS) | piece .mod XIANGQI_KINDS
.endrepeat
    .byte 0

; By piece, in jieqi.
rules_face_up_cells:
.repeat 2 * XIANGQI_KINDS, piece
    kind .set piece .mod XIANGQI_KINDS
    .byte RED << (piece / XIANGQI_KINDS) | kind | (kind = ADVISOR || kind = ELEPHANT) * ROAMS
.endrepeat
    .byte 0

rules_side_colours: .byte RED, BLACK

; Copies the game's position to the grid, and forgets any plies that were only tried.
; Clobbers: A, X, Y
.proc rules_load_grid
    stz rules_red_general
    stz rules_black_general
    ldy #GRID_SIZE - 1
point:
    lda #EDGE
    ldx rules_squares,y
    bmi store
    lda xiangqi_covered,x
    cmp xiangqi_is_jieqi
    lda xiangqi_board,x
    tax
    lda rules_piece_cells,x
    bcs :+
    lda rules_face_up_cells,x
:   jsr track_general
store:
    sta rules_cells,y
    dey
    bpl point

    a16_i16
    lda xiangqi_ply
    asl a
    asl a
    sta rules_end
    a8_i8
    rts
.endproc

; In: X = from, Y = to, both kept
; Out: A = the cell that was taken
.proc rules_make
    lda rules_cells,y
    pha
    lda rules_cells,x
    sta rules_cells,y
    stz rules_cells,x
    jsr track_general
    pla
    rts
.endproc

; In: A = the cell that was taken, X = from, Y = to. Keeps them and the flags.
.proc rules_unmake
    php
    pha
    lda rules_cells,y
    sta rules_cells,x
    phy
    txy
    jsr track_general
    ply
    pla
    sta rules_cells,y
    plp
    rts
.endproc

; In: A = the cell that now stands on point Y
.proc track_general
    cmp #RED | GENERAL
    bne :+
    sty rules_red_general
:   cmp #BLACK | GENERAL
    bne :+
    sty rules_black_general
:   rts
.endproc
