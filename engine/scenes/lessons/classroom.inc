; What lessons, small games and puzzles share: a list with ticks, and a teacher at a desk. For the frame task, by JSR
; within segment XIANGQI, with A16 I16 and DB = that bank. Routines clobber A, X and Y.
.ifndef CLASSROOM_INC
CLASSROOM_INC = 1
.include "games/xiangqi/board/board.inc"
.include "scenes/lessons/desk.inc"

; The list ------------------------------------------------------------------------------------------------------------

.struct ShelfItem                   ; how each row of `lessons`, `small_games` and `puzzles` starts
    title   .word
    key     .dword
    lines   .addr                   ; a description, or a puzzle's hint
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
.global shelf_index                 ; a word: the item that is described, from 0

; The teacher ---------------------------------------------------------------------------------------------------------

.global class_say, class_say_as, class_read, class_read_lines, class_pause, class_leave, class_call
.global class_desk                  ; 3 bytes

; Clobbers: A
.macro use_desk desk
    lda #.loword(desk)
    sta class_desk
    lda #.loword(desk >> 8)
    sta class_desk + 1
.endmacro

; A and Y go in, and A, X and the carry come out.
.macro call_desk routine
    ldx #Desk::routine
    jsl class_call
.endmacro

; A course: steps in a row, each with something to read and a task -----------------------------------------------------

.struct Course
    item    .tag ShelfItem
    steps   .addr                   ; a count, and then the rows
.endstruct

.global course_describe, course_open, course_run, course_task_line
.global open_lesson, lesson_step    ; words: the steps of the course that was played last, and the one that it is at

; Xiangqi's desk ------------------------------------------------------------------------------------------------------

PANEL_TITLE    = SLOT_XIANGQI_PLAYER_NAME
PANEL_PROGRESS = SLOT_XIANGQI_PLAYER_SECONDS
PANEL_KEY      = SLOT_XIANGQI_PLAYER_NAME + 1
PANEL_BACK     = SLOT_XIANGQI_PLAYER_SECONDS + 1

.global class_set_up, class_draw, class_play, class_banner_slot, class_show_key
.global class_open_panel, class_show

; show_text, for the panel's lines that the guide borrows: all but PANEL_PROGRESS.
.macro show_panel string, slot
    lda #string
    ldx #slot
    jsr class_show
.endmacro

.endif
