; The answers to a question.
.include "theatre/internal.inc"
.include "save/save.inc"

.segment "BSS"
answers:    .res 2 + 2 * SLOT_SCENE_SCENE_ANSWER_COUNT     ; how many, and their strings

.segment "SCENES"

menu: define_menu answers, 2, SLOT_SCENE_SCENE_ANSWER, SLOT_SCENE_SCENE_ANSWER_COUNT, 1, INK_CHOSEN

; Makes the chosen answer's lines the next. A, B and Start all take the one that is pointed at, so no button is in vain.
; In:       X = theatre_step, the first answer
.proc choose_answer
    jsr gather_answers
    ldx theatre_skipping
    bne chosen
    jsr ask
chosen:
    ldx #.sizeof(Step)
    jsl times
    add theatre_step
    tax
    load_step link
    sta theatre_next
    rts
.endproc

; In:       X = the first answer
; Out:      A = the one whose mark is set, or 0
.proc gather_answers
    stz answers
    pea 0
next:
    lda answers
    asl
    tay
    load_step string
    sta answers + 2,y
    phx
    load_step link
    tax
    load_step kind
    cmp #STEP_REMEMBER
    bne counted
    load_mark
    jsl save_has_mark
    bcc counted
    lda answers
    sta 3,s
counted:
    inc answers
    pla
    add #.sizeof(Step)
    tax
    load_step kind
    cmp #STEP_ANSWER
    beq next
    pla
    rts
.endproc

; In:       A = the answer to start on
; Out:      A = the one chosen
.proc ask
    pha
    jsr last_slot
    jsl window_open
    pla
    ldx #.loword(menu)
    jsl menu_open
wait:
    ldx menu_slot
    jsl draw_pointer
    jsr actors_frame
    jsl ui_frame
    jsl menu_update
    cmp #MENU_CHOSEN
    bcc wait
    lda pad_pressed
    and #BUTTON_START
    sta theatre_skipping
    jsr last_slot
    phx
    jsl window_close
    plx
clear:
    phx
    jsl text_clear
    plx
    dex
    cpx #SLOT_SCENE_SCENE_ANSWER
    bpl clear
    lda menu_cursor
    rts
.endproc

; Out:      X
.proc last_slot
    lda answers
    add #SLOT_SCENE_SCENE_ANSWER - 1
    tax
    rts
.endproc
