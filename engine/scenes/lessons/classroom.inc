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
    screen          .word
    describe        .addr           ; routines that get X = the row
    play            .addr
.endstruct

.global shelf_run, shelf_play_one, shelf_tick
.global shelf_index                 ; a word: the item that is described or played, from 0

; The board -----------------------------------------------------------------------------------------------------------

PANEL_TITLE    = SLOT_XIANGQI_PLAYER_NAME
PANEL_PROGRESS = SLOT_XIANGQI_PLAYER_SECONDS
PANEL_KEY      = SLOT_XIANGQI_PLAYER_NAME + 1
PANEL_BACK     = SLOT_XIANGQI_PLAYER_SECONDS + 1

.global class_set_up, class_draw, class_say, class_read, class_read_lines, class_play, class_pause
.global class_waiting               ; a word: what the player is asked for
CLASS_BUSY    = 0
CLASS_READING = 1
CLASS_MOVING  = 2

.endif
