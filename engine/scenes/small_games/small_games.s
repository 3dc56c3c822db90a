; Small games that lead up to xiangqi. Each is a course of rounds, of which a save remembers every one.
.include "scenes/small_games/small_games.inc"
.include "save/save.inc"
.export small_games_scene

.segment "BSS_XIANGQI"
scorer:     .res 2                  ; a routine
best_move:  .res 2
best_score: .res 2

.segment "XIANGQI"

COLUMNS = SLOT_LESSONS_LESSON_ITEM_COLUMNS
.assert .sizeof(Course) = SMALL_GAME_SIZE, error, "the engine and xqpack disagree on small games"

shelf:
    define_menu small_games, SMALL_GAME_SIZE, SLOT_LESSONS_LESSON_ITEM, SLOT_LESSONS_LESSON_ITEM_COUNT, COLUMNS, INK_CHOSEN
    .word TEXT_SMALL_GAMES_HEADING, SLOT_LESSONS_CARD_TITLE, SCREEN_LESSONS
    .addr course_describe, play_small_game

begin_desk round_desk
    .addr set_up, class_draw, show, frame, class_banner_slot, class_show_key, nothing

; By goal.
.assert ROUND_STARS = 0 && ROUND_RACE = 1, error, "the order below"
beginnings: .addr stars_begin, race_begin
drawings:   .addr stars_draw, race_draw
plays:      .addr stars_play, race_play

.macro call_by_goal routines
    lda_step Round::goal
    asl
    tax
    jsr (.loword(routines),x)
.endmacro

; The hall's entry.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc small_games_scene
    ldx #.loword(shelf)
    jmp shelf_run
.endproc

; Shelf::play.
.proc play_small_game
    jsr course_open
    beq :+
    jsr skip_won_rounds
:   use_desk round_desk
    lda #.loword(play_round)
    ldx #.loword(list_small_game_finished)
    jmp course_run
.endproc

; If all are won, the game starts anew.
.proc skip_won_rounds
    ldx open_lesson
    inx
    inx
next:
    jsr round_key
    jsl save_has_mark
    bcc done
    txa
    add #.sizeof(Round)
    tay
    inc lesson_step
    ldx open_lesson
    lda lesson_step
    cmp f:TABLES_BANK,x
    tyx
    bcc next
    stz lesson_step
done:
    rts
.endproc

; In:       X = a Round, which is kept
; Out:      A, Y = its key
.proc round_key
    lda f:TABLES_BANK + Round::key + 2,x
    tay
    lda f:TABLES_BANK + Round::key,x
    rts
.endproc

; A round needs the whole board, so its task too waits for the reader, and then goes.
.proc play_round
    jsr course_task_line
    jsr class_read
    bcc done
    jsl talk_stop
    call_by_goal plays
    bcc done
    ldx course_step
    jsr round_key
    jsl save_set_mark
    jsl save_commit
    sec
done:
    rts
.endproc

.proc set_up
    lda_step Step::position
    tax
    jsr class_set_up
    use_desk round_desk
    call_by_goal beginnings
    .assert * = nothing, error, "falls through"
.endproc

.proc nothing
    rts
.endproc

.proc show
    jsl board_sync
    lda #1
    sta guide_skips_backs           ; here they are sleepers
    lda lesson_step
    inc
    set_argument ARG_ROUND
    ldx open_lesson
    lda f:TABLES_BANK,x
    set_argument ARG_ROUNDS
    show_panel TEXT_ROUND_NUMBER, PANEL_TITLE
    show_text TEXT_ROUND_COUNT, PANEL_PROGRESS
    rts
.endproc

.proc frame
    call_by_goal drawings
    jsl board_frame
    rts
.endproc

; In:       A = a routine that scores the move in A, from 0 up; the side to move has a move
; Out:      A = the first of those that score highest
.proc round_best_move
    sta scorer
    stz best_score
    lda xiangqi_move_count
    asl
    tax
next:
    phx
    lda f:xiangqi_moves - 2,x
    pha
    jsr score
    ply
    cmp best_score
    bcc :+
    sta best_score
    sty best_move
:   plx
    dex
    dex
    bne next
    lda best_move
    rts
score:
    jmp (scorer)
.endproc
