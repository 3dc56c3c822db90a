; The lessons. In each step a piece explains one idea, and the learner makes the move.
.include "scenes/lessons/classroom.inc"
.export lessons_scene, lesson_play_one, lesson_step, open_lesson

LOOK_FRAMES   = 24                  ; to see a new position whole, before a banner covers one end
REPLY_FRAMES  = 20
PRAISE_FRAMES = 50

.struct Lesson
    item    .tag ShelfItem
    steps   .addr
.endstruct

.struct Step
    position    .addr
    moves       .addr               ; the right ones
    say         .addr               ; the last line is the task
    wrong       .addr
    done        .addr
    reply       .word               ; or BOARD_NO_MOVE
    cross       .word               ; or XIANGQI_NO_SQUARE
    star        .word
.endstruct
.assert .sizeof(Lesson) = LESSON_SIZE && .sizeof(Step) = LESSON_STEP_SIZE, error, "the engine and xqpack disagree on lessons"

.segment "BSS"
open_lesson:    .res 2              ; the steps of the lesson played last, which goes on where it was left
lesson_step:    .res 2              ; from 0

.segment "BSS_XIANGQI"
step:           .tag Step
step_count:     .res 2
task:           .res 2              ; a Line

.segment "XIANGQI"
.a16
.i16

COLUMNS = SLOT_LESSONS_LESSON_ITEM_COLUMNS

lesson_shelf:
    define_menu lessons, LESSON_SIZE, SLOT_LESSONS_LESSON_ITEM, SLOT_LESSONS_LESSON_ITEM_COUNT, COLUMNS, INK_CHOSEN
    .word TEXT_LESSONS_HEADING, SLOT_LESSONS_CARD_TITLE, SCREEN_LESSONS
    .addr describe_lesson, play_lesson

; For a chapter of the story.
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
    phb
    phk
    plb
    ldx #.loword(lesson_shelf)
    jsr shelf_run
    plb
    rtl
.endproc

; Shelf::describe.
.proc describe_lesson
    lda f:TABLES_BANK + ShelfItem::lines,x
    tax
    lda f:TABLES_BANK + 2 + Line::speaker,x
    tay
    lda f:TABLES_BANK + 2 + Line::string,x
    ldx #SLOT_LESSONS_SHELF_ABOUT
    jsl speech_start
    rts
.endproc

; Shelf::play.
.proc play_lesson
    lda f:TABLES_BANK + Lesson::steps,x
    cmp open_lesson
    beq resume
    sta open_lesson
    stz lesson_step
resume:
    tax
    lda f:TABLES_BANK,x
    sta step_count
    jsr load_step
    jsr class_draw
    jsr show_progress
    jsl fade_in
teach:
    lda #LOOK_FRAMES
    jsr class_pause
    jsr play_step
    bcc done
    lda lesson_step
    beq finished
    jsl talk_stop
    jsr load_step
    jsl board_sync
    bra teach
finished:
    play_effect EFFECT_WELL_DONE
    ldx #.loword(list_lesson_finished + 2)
    jsr class_read
done:
    rts
.endproc

.proc load_step
    .assert LESSON_STEP_SIZE = 16, error, "four shifts index the steps"
    lda lesson_step
    repeated 4, asl
    adc open_lesson
    tax
    ldy #0
copy:
    lda f:TABLES_BANK + 2,x
    sta step,y
    inx
    inx
    iny
    iny
    cpy #.sizeof(Step)
    bcc copy
    ldx step + Step::position
    jsr class_set_up
    .assert * = point_at_piece, error, "falls through"
.endproc

.proc point_at_piece
    jsr shown_move
    sta board_subject
    and #$00FF
    sta board_cursor
    rts
.endproc

; Out:      A = the first of the right moves
.proc shown_move
    ldx step + Step::moves
    lda f:TABLES_BANK + 2,x
    rts
.endproc

.proc show_progress
    lda shelf_index
    inc
    set_argument ARG_LESSON
    lda step_count
    sub lesson_step
    set_argument ARG_STEPS
    show_text TEXT_LESSON_NUMBER, PANEL_TITLE
    show_text TEXT_LESSON_PROGRESS, PANEL_PROGRESS
    rts
.endproc

; Out:      carry clear if the learner left; else lesson_step is the next, or 0 after the last
.proc play_step
    jsr explain
    bcc done
    jsr ask_right_move
    bcc done
    jsr class_play
    jsr count_step
    lda step + Step::reply
    bmi praise
    lda #REPLY_FRAMES
    jsr class_pause
    lda step + Step::reply
    jsr class_play
    bra conclude
praise:
    play_effect EFFECT_WELL_DONE
conclude:
    ldx step + Step::done
    lda f:TABLES_BANK,x
    beq cheer
    inx
    inx
    jmp class_read_lines
cheer:
    jsr say_praise
    lda #PRAISE_FRAMES
    jsr class_pause
    sec
done:
    rts
.endproc

.proc count_step
    inc lesson_step
    lda lesson_step
    cmp step_count
    bcs finished
    jmp show_progress
finished:
    stz lesson_step
    ldx #PANEL_PROGRESS
    jsl text_clear
    jmp shelf_tick
.endproc

; Reads all lines but the task.
; Out:      carry clear if the learner left
.proc explain
    lda step + Step::cross
    sta board_blocker
    ldx step + Step::say
    lda f:TABLES_BANK,x
    dec
    pha
    inx
    inx
    stx task
    .assert LINE_SIZE = 4, error, "two shifts index a list"
    asl
    asl
    adc task
    sta task
    pla
    jmp class_read_lines
.endproc

; The teacher takes the lines of praise in turn.
.proc say_praise
    lda lesson_step
    sec
reduce:
    sbc f:list_lesson_praise
    bcs reduce
    adc f:list_lesson_praise
    asl
    asl
    tax
    lda f:list_lesson_praise + 2 + Line::string,x
    pha
    ldx task
    lda_byte f:TABLES_BANK + Line::speaker,x
    ora #FACE_HAPPY << 8
    tay
    pla
    jsl board_banner_slot
    jsl talk_say
    rts
.endproc

; The task stays on screen, and comes back after whatever else is said.
; Out:      carry set and A = a right move, or carry clear if the learner left
.proc ask_right_move
    lda #CLASS_MOVING
    sta class_waiting
    lda step + Step::star
    beq say_task
star:
    jsr shown_move
    sta board_hint
say_task:
    ldx task
    jsr class_say
    stz speech_linger
wait:
    lda board_blocker
    cmp #XIANGQI_NO_SQUARE
    bne frame
    lda step + Step::cross
    sta board_blocker
frame:
    jsl board_frame
    lda pad_pressed
    bit #BUTTON_X
    bne star
    ldx #PAD_EITHER
    jsl board_update
    cmp #BOARD_CANCELLED
    beq left
    cmp #BOARD_MOVE
    beq judge
    lda speech_open
    beq say_task
    bra wait
judge:
    txa
    jsr is_right
    bcs done
    jsr correct
    bra wait
left:
    stz class_waiting
    play_effect EFFECT_BACK
    clc
done:
    rts
.endproc

; In:       A = move
; Out:      carry set if the step accepts it. Keeps A
.proc is_right
    pha
    ldx step + Step::moves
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
    jsl board_put_back
    jsr point_at_piece
    jsr shown_move
    sta board_hint
    ldx step + Step::wrong
    lda f:TABLES_BANK + 2 + Line::speaker,x
    tay
    lda f:TABLES_BANK + 2 + Line::string,x
    jsl board_banner_slot
    jsl talk_refuse
    rts
.endproc
