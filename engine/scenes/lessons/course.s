; A lesson or a small game, step by step: the teacher explains, the learner does a task, and the teacher praises.
.include "scenes/lessons/classroom.inc"

LOOK_FRAMES   = 24                  ; to see a new position whole, before a banner covers one end
PRAISE_FRAMES = 50

.segment "BSS"
open_lesson:    .res 2
lesson_step:    .res 2
course_step:    .res 2
task:           .res 2              ; a routine

.segment "XIANGQI"

; Shelf::describe.
.proc course_describe
    lda f:TABLES_BANK + ShelfItem::lines,x
    tax
    lda f:TABLES_BANK + 2 + Line::speaker,x
    tay
    lda f:TABLES_BANK + 2 + Line::string,x
    ldx #SLOT_LESSONS_SHELF_ABOUT
    jsl speech_start
    rts
.endproc

; The course that was played last goes on where it was left, and any other starts at its first step.
; In:       X = a Course
; Out:      Z set if it goes on
.proc course_open
    lda f:TABLES_BANK + Course::steps,x
    cmp open_lesson
    beq done
    sta open_lesson
    stz lesson_step
done:
    rts
.endproc

; Plays the open course at the present desk, and ticks it after its last task.
; In:       A = the routine of a step's task, which gives carry clear if the learner left; X = the list with the Line
;           that ends the course
.proc course_run
    sta task
    phx
    jsr load_step
    call_desk draw
    jsr show_progress
    jsl fade_in
teach:
    call_desk show
    lda #LOOK_FRAMES
    jsr class_pause
    jsr play_step
    bcc left
    lda lesson_step
    beq finished
    jsl talk_stop
    jsr load_step
    bra teach
finished:
    play_effect EFFECT_WELL_DONE
    plx
    inx
    inx
    jmp class_read
left:
    plx
    rts
.endproc

.proc load_step
    .assert COURSE_STEP_SIZE = 16, error, "four shifts index the steps"
    lda lesson_step
    repeated 4, asl
    adc open_lesson
    adc #2
    sta course_step
    stz class_waiting
    call_desk set_up
    rts
.endproc

; Out:      Z set if no step is left
.proc show_progress
    ldx open_lesson
    lda f:TABLES_BANK,x
    sub lesson_step
    pha
    call_desk progress
    pla
    rts
.endproc

; Out:      carry clear if the learner left; else lesson_step is the next, or 0 after the last
.proc play_step
    jsr find_say
    jsr class_read_lines
    bcc done
    jsr do_task
    bcc done
    inc lesson_step
    jsr show_progress
    bne conclude
    stz lesson_step
    jsr shelf_tick
conclude:
    lda_step Step::done
    tax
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
do_task:
    jmp (task)
.endproc

; Out:      X = the step's first Line, A = how many come before the task
.proc find_say
    lda_step Step::say
    tax
    lda f:TABLES_BANK,x
    dec
    inx
    inx
    rts
.endproc

; Out:      X = the Line that gives the step's task, which is for the task to say
.proc course_task_line
    jsr find_say
    .assert LINE_SIZE = 4, error, "two shifts index a list"
    asl
    asl
    phx
    adc 1,s
    plx
    tax
    rts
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
    jsr course_task_line
    lda_byte f:TABLES_BANK + Line::speaker,x
    ora #FACE_HAPPY << 8
    tay
    pla
    jmp class_say_as
.endproc
