; What lessons and puzzles share: a list with ticks, and a teacher at the board. For the frame task, by JSR within
; segment XIANGQI, with A16 I16 and DB = that bank. Routines clobber A, X and Y. A "table" is an address in TABLES.
.ifndef CLASSROOM_INC
CLASSROOM_INC = 1
.include "games/xiangqi/board/board.inc"
.include "content.inc"

; The list ------------------------------------------------------------------------------------------------------------

.struct ShelfItem                   ; how each row of `lessons` and `puzzles` starts
    title   .word
    key     .dword
    lines   .addr                   ; a lesson's description, or a puzzle's hint
.endstruct

.struct Shelf
    menu            .tag Menu
    heading         .word
    heading_slot    .word
    near_corner     .word           ; of the window, as window_draw takes them
    far_corner      .word
    describe        .addr           ; routines that get X = the row
    play            .addr
.endstruct

SHELF_MARK_DISTANCE = 15            ; from a label's box to the centre of its tick
SHELF_CURSOR_REACH  = 13            ; from that centre
SHELF_PITCH         = 24            ; from one row of labels to the next

; The two corners, from the pixels that the labels take.
.macro shelf_window first_x, first_y, right, bottom
    .byte ((first_x) - SHELF_MARK_DISTANCE - SHELF_CURSOR_REACH - WINDOW_FRAME) / 8, ((first_y) - WINDOW_FRAME) / 8
    .byte ((right) + WINDOW_FRAME + 7) / 8, ((bottom) + WINDOW_FRAME + 7) / 8
.endmacro

.global shelf_run                   ; X = a Shelf. Returns when the player leaves it
.global shelf_index                 ; a word: the item that is described or played, from 0
.global shelf_tick                  ; saves that item as done

; The board -----------------------------------------------------------------------------------------------------------

PANEL_TITLE    = SLOT_XIANGQI_PLAYER_NAME
PANEL_PROGRESS = SLOT_XIANGQI_PLAYER_SECONDS
PANEL_KEY      = SLOT_XIANGQI_PLAYER_NAME + 1
PANEL_BACK     = SLOT_XIANGQI_PLAYER_SECONDS + 1

.global class_set_up                ; X = a position's table. Sets up the rules and resets the board, but draws nothing
.global class_draw                  ; the board and the panel's keys. Then add yours, and fade_in
.global class_say                   ; X = the table address of a Line: opens a banner that closes by itself
.global class_read                  ; the same, until A (carry set) or B
.global class_read_lines            ; X = that of a Line, A = how many to read from there on; carry clear on B
.global class_play                  ; A = a legal move: plays it, and waits until it has landed
.global class_pause                 ; A = frames

.global class_waiting               ; a word: what the player is asked for
CLASS_BUSY    = 0
CLASS_READING = 1
CLASS_MOVING  = 2

.endif
