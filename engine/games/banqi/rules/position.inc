; A position as the rules and the computer player hold it: in a direct page, one for each, so that both run the same
; move generator. The routines here are called by JSR with A16 I16 and DB = this bank.
.ifndef BANQI_POSITION_INC
BANQI_POSITION_INC = 1
.include "games/banqi/rules/rules.inc"

; A spot is the offset of a square's word in `board`, which has a wall all round. Spot 0 stands for no square.
; An action is a word: `from` in the low byte, `to` in the high.
ROW_BYTES   = (BANQI_COLUMNS + 1) * 2
BOARD_BYTES = (BANQI_ROWS + 2) * ROW_BYTES
FIRST_SPOT  = ROW_BYTES
END_SPOT    = BOARD_BYTES - ROW_BYTES
STOP_CHAIN  = 0
.define SPOT_OF(square) (FIRST_SPOT + (square) / BANQI_COLUMNS * ROW_BYTES + (square) .mod BANQI_COLUMNS * 2)

; A cell is one of these three, or a side's bit and a kind.
EMPTY     = 0
WALL      = 2
FACE_DOWN = 4
RED       = $10
BLACK     = $20
SIDES     = RED | BLACK
KIND      = $0E
GENERAL   = 0
CHARIOT   = 3 * 2
CANNON    = 5 * 2
SOLDIER   = 6 * 2

; A table by piece is indexed by cell - RED. The word between the two sides is unused.
END_CELL    = BLACK + SOLDIER + 2
PIECE_BYTES = END_CELL - RED

.struct
    lists       .dword              ; points at banqi_lists
    from        .word
    to          .word
    stride      .word
    scratch     .word 5

    board       .byte BOARD_BYTES
    unseen      .byte PIECE_BYTES
    mine        .word               ; the bit of the side to move; 0 before the first flip
    enemy       .word
    chain_spot  .word
    quiet_turns .word
    options     .word
    slider      .word               ; the kind that slides: CHARIOT, or a value that is no kind
    page_end    .byte
.endstruct
POSITION_BYTES = page_end - board
.assert board >= ROW_BYTES, error, "the row above the board must have a direct-page address"

; The rules' list, then the player's: one for its candidates and one for each move or pass in a line.
LIST_BYTES   = BANQI_MAX_ACTIONS * 2
PLAYER_LISTS = LIST_BYTES
LISTS_BYTES  = PLAYER_LISTS + (1 + BANQI_MAX_PLY + BANQI_MAX_DEPTH) * LIST_BYTES

.global banqi_page, banqi_shuffle
.global banqi_lists: far
.global banqi_spots, banqi_squares, banqi_prey_masks, banqi_kind_bits
.global banqi_open_lists, banqi_jump_target, banqi_takes_neighbour, banqi_count_left, banqi_squares_of
.global banqi_add_takes_from, banqi_add_every_take_from, banqi_may_take, banqi_add_takes, banqi_add_steps, banqi_add_all
.global banqi_judge, banqi_publish, banqi_pieces, banqi_piece_cells

; Expands `body step, argument` for up, left, right and down: the order that decides ties in both twins.
.macro each_direction body, argument
    body -::ROW_BYTES, argument
    body -2, argument
    body 2, argument
    body ::ROW_BYTES, argument
.endmacro

; A body for each_direction: calls a routine with `stride` set.
.macro call_along step, routine
    lda #.loword(step)
    sta stride
    jsr routine
.endmacro

; Ends a loop in which X runs over the spots from FIRST_SPOT.
.macro next_spot loop
    inx
    inx
    cpx #END_SPOT
    bcc loop
.endmacro

; Clobbers A and X.
.macro change_sides
    lda mine
    ldx enemy
    stx mine
    sta enemy
.endmacro

.endif
