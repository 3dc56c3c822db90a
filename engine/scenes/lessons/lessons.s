; The lessons of all games. In each step a piece explains one idea, and the learner makes the move.
.include "scenes/lessons/lessons.inc"
.import xiangqi_desk: far, banqi_desk: far, mahjong_desk: far

REPLY_FRAMES = 20

.segment "XIANGQI"

COLUMNS = SLOT_LESSONS_LESSON_ITEM_COLUMNS

lesson_shelf:
    define_menu lessons, LESSON_SIZE, SLOT_LESSONS_LESSON_ITEM, SLOT_LESSONS_LESSON_ITEM_COUNT, COLUMNS, INK_CHOSEN
    .word TEXT_LESSONS_HEADING, SLOT_LESSONS_CARD_TITLE, SCREEN_LESSONS
    .addr describe_lesson, play_lesson

; Without the list.
; Entry:    A16 I16, by JSL, frame task
; In:       A = a lesson
; Out:      carry set if it was played to its end
.proc lesson_play_one
    ldx #.loword(lesson_shelf)
    jmp shelf_play_one
.endproc

; The hall's entry.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc lessons_scene
    ldx #.loword(lesson_shelf)
    jmp shelf_run
.endproc

; Shelf::describe.
.proc describe_lesson
    phx
    jsr course_describe
    plx
    lda f:TABLES_BANK + Lesson::game,x
    cmp #GAME_XIANGQI
    bne other
    show_text TEXT_LESSONS_HEADING, SLOT_LESSONS_CARD_TITLE
    rts
other:
    show_text TEXT_LESSONS_OTHER_HEADING, SLOT_LESSONS_CARD_TITLE
    rts
.endproc

; Shelf::play.
.proc play_lesson
    jsr course_open
    lda f:TABLES_BANK + Lesson::number,x
    set_argument ARG_LESSON
    lda f:TABLES_BANK + Lesson::game,x
    jsr take_desk
    lda #.loword(make_move)
    ldx #.loword(list_lesson_finished)
    jmp course_run
.endproc

; In:       A = GAME_
.proc take_desk
    cmp #GAME_BANQI
    beq banqi
    cmp #GAME_MAHJONG
    beq mahjong
    use_desk xiangqi_desk
    rts
banqi:
    use_desk banqi_desk
    rts
mahjong:
    use_desk mahjong_desk
    rts
.endproc

; A step's task.
.proc make_move
    jsr ask_right_move
    bcc done
    stz class_waiting
    call_desk play
    lda_step LessonStep::reply
    bmi praise
    pha
    lda #REPLY_FRAMES
    jsr class_pause
    pla
    call_desk play
    sec
    rts
praise:
    play_effect EFFECT_WELL_DONE
    sec
done:
    rts
.endproc

; The task stays on screen, and comes back after whatever else is said.
; Out:      carry set and A = a right move, or carry clear if the learner left
.proc ask_right_move
    lda #CLASS_MOVING
    sta class_waiting
    call_desk keys
    lda_step LessonStep::star
    beq say_task
star:
    call_desk hint
say_task:
    jsr course_task_line
    jsr class_say
    stz speech_linger
wait:
    call_desk frame
    lda pad_pressed
    bit #BUTTON_X
    bne star
    call_desk update
    cmp #DESK_HOLDING
    beq wait
    cmp #DESK_CANCELLED
    beq left
    cmp #DESK_MOVE
    beq judge
    jsl talk_is_over
    beq say_task
    bra wait
judge:
    txa
    jsr is_right
    bcs done
    jsr correct
    bra wait
left:
    jmp class_leave
done:
    rts
.endproc

; In:       A = move
; Out:      carry set if the step accepts it. Keeps A
.proc is_right
    pha
    lda_step LessonStep::moves
    tax
    lda f:TABLES_BANK,x
    tay
    pla
next:
    inx
    inx
    cmp f:TABLES_BANK,x
    beq done
    dey
    bne next
    clc
done:
    rts
.endproc

; For a move that is legal, but not what the step teaches.
.proc correct
    call_desk put_back
    call_desk hint
    call_desk banner_slot
    phx
    lda_step LessonStep::wrong
    tax
    lda f:TABLES_BANK + 2 + Line::speaker,x
    tay
    lda f:TABLES_BANK + 2 + Line::string,x
    plx
    jsl talk_refuse
    rts
.endproc
