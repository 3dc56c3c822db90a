; A desk is a game's screen as a teacher uses it. Only one game has its memory at a time, so nothing that a lesson keeps
; may lie in an overlay. A "table" is an address in TABLES.
.ifndef DESK_INC
DESK_INC = 1
.include "content.inc"

; Its routines are for JSR in the frame task, with A16 I16 and DB = their own bank.
.struct Desk
    set_up      .addr               ; the position of course_step, without drawing
    draw        .addr               ; screen_begin, and all that stays on screen. No fade_in
    show        .addr               ; brings the lit screen to that position
    frame       .addr               ; ends a frame
    banner_slot .addr               ; makes ready for a banner, and gives its slot in X
    keys        .addr               ; shows what the buttons do, when class_waiting has changed
    progress    .addr               ; A = the steps that are left
    ; The rest only for a lesson.
    hint        .addr               ; puts a star on the first right move
    update      .addr               ; obeys this frame's presses. Gives a DESK_ event in A, and for DESK_MOVE X = a legal move
    put_back    .addr               ; after a move that is not to be played
    play        .addr               ; A = a move; returns once it has been shown
.endstruct

DESK_NOTHING   = 0
DESK_HOLDING   = 1                  ; a piece is in hand, and the task need not come back
DESK_CANCELLED = 3
DESK_MOVE      = 5

; Starts a desk, which class_call enters. Write its Desk behind it.
.macro begin_desk name
    .local routines
    .export name: far
name:
    phb
    phk
    plb
    jsr (.loword(routines),x)
    plb
    rtl
routines:
.endmacro

.global class_waiting               ; a word: what the player is asked for
CLASS_BUSY    = 0
CLASS_READING = 1
CLASS_MOVING  = 2

.struct Step                        ; how each row of a course starts
    position    .addr
    say         .addr               ; the last line is the task
    done        .addr
.endstruct

.struct LessonStep
    step        .tag Step
    moves       .addr               ; the right ones
    wrong       .addr
    reply       .word               ; or $FFFF
    cross       .word               ; or STEP_NO_CROSS
    star        .word
.endstruct
.assert .sizeof(LessonStep) = COURSE_STEP_SIZE, error, "the engine and xqpack disagree on lessons"

.global course_step                 ; a word: the present step's row

; Clobbers: X
.macro lda_step field
    ldx course_step
    lda f:TABLES_BANK + field,x
.endmacro

; Loads the first of the right moves. Clobbers: X
.macro lda_shown_move
    lda_step LessonStep::moves
    tax
    lda f:TABLES_BANK + 2,x
.endmacro

.endif
