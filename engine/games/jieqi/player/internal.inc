; What the files of jieqi's computer player share: the twin of engine/reference/src/jieqi. Routines are called by JSR
; with A16 I16, DB = the bank of its variables, and D = a ply's Frame. They clobber A, X and Y. Scores are signed, and
; small enough to be compared by their difference.
.include "system/system.inc"
.include "games/jieqi/jieqi.inc"
.include "jieqi_tables.inc"

; A spot is the offset of a point's word in `board`, which has a border. A move is a spot in each byte, `from` below.
RANKS = 10
FILES = 9
FILE  = 2
RANK  = (FILES + 1) * FILE
BOARD_BYTES = (RANKS + 2) * RANK + FILE
MARGIN      = RANK + 2 * FILE       ; for a look two rows off the board
.define SPOT_OF(square) (((square) / FILES + 1) * RANK + ((square) .mod FILES + 1) * FILE)

; A cell is 0, EDGE, or a side's bit and a type. Its low byte is free, so `cell | spot` is an offset in `values`.
EDGE     = $0100
RED      = $1000
BLACK    = $2000
SIDES    = RED | BLACK
TYPE     = $0F00
ADVISOR  = $0100
ELEPHANT = $0200
CHARIOT  = $0300
HORSE    = $0400
CANNON   = $0500
SOLDIER  = $0600
UNKNOWN  = JIEQI_UNKNOWN << 8
COVERED  = JIEQI_COVERED << 8

.struct
    alpha   .word
    beta    .word
    balance .word                   ; what the side to move has gained since the root
    depth   .word
    first   .word                   ; of its list, in `moves`
    last    .word                   ; past the lists that are in use
    killer  .word                   ; the quiet move that last refuted a line at this ply
    mine    .word                   ; the bit of the side to move
    CHILD   .byte                   ; the next ply's frame
.endstruct
.assert CHILD = JIEQI_PLY_COST, error, "a frame's address is what a win there loses"
.assert (JIEQI_MAX_PLY + 1) * CHILD <= $100, error, "the frames do not fit in the thinker's page"

; A list of takes has a word after each move: the higher, the sooner it is tried.
TAKES  = 0
QUIETS = 64
TAKE_BYTES = 4

.struct Memory
    values      .res ::BLACK + ::JIEQI_TYPES * 256
                .res ::MARGIN
    board       .res ::BOARD_BYTES + ::MARGIN
    moves       .word ::JIEQI_MAX_PLY * ::XIANGQI_MAX_MOVES
    candidates  .word ::XIANGQI_MAX_MOVES
    bonuses     .word ::XIANGQI_MAX_MOVES
    scan_works  .word 2             ; by side: the work of listing its moves
    work        .word               ; what is left of it
    enemy       .word
    scratch     .word 7             ; kept by no call
    root        .word 5
.endstruct
.global jieqi_memory: far

.macro in_memory name
    name = .loword(jieqi_memory) + Memory::name
.endmacro
in_memory values
in_memory board
in_memory moves
in_memory scan_works
in_memory work
in_memory enemy
in_memory scratch

.global jieqi_load_grid, jieqi_spots: far, jieqi_list, jieqi_in_check, jieqi_after

.macro advance offset
    txa
    add #.loword(offset)
    tax
.endmacro

; Out:      X = the next spot along a line that is not empty, A = its cell
.macro next_piece offset
    .local again
again:
    advance offset
    lda board,x
    beq again
.endmacro

.macro each_line body
    body -RANK
    body -FILE
    body FILE
    body RANK
.endmacro

.segment "GAMES"
