; A question with a few answers.
.include "ui/prompts.inc"

.segment "BSS"
menu:       .tag Menu

.segment "SCENES"
.a16
.i16

; Asks in pop-ups, on the screen `question`, so it first clears all text. It starts on the first answer.
; Entry:    A16 I16, by JSL, frame task
; In:       A = a string in the box question, X = .loword(a list_ in the box answer), Y = speaker + 256 * face
; Out:      carry set and A = the answer, or carry clear if cancelled
; Clobbers: X, Y
.proc ask
    pha
    phy
    jsr describe_menu
    jsl text_clear_all
    ply
    pla
    ldx #SLOT_QUESTION_QUESTION
    jsl speech_start
    jsr last_answer
    jsl window_open
    lda #0
    ldx #.loword(menu)
    jsl menu_open
    jsl menu_run
    php
    pha
    jsl speech_close
    jsl text_clear_all
    jsr last_answer
    jsl window_close
    pla
    plp
    rtl
.endproc

; In:       X = the answers
.proc describe_menu
    lda #.loword(TABLES_BANK >> 8)
    sta menu + Menu::items + 1
    stx menu + Menu::items
    lda #LINE_SIZE
    sta menu + Menu::item_size
    lda #SLOT_QUESTION_ANSWER
    sta menu + Menu::first_slot
    lda #SLOT_QUESTION_ANSWER_COUNT
    sta menu + Menu::slots
    lda #1
    sta menu + Menu::columns
    lda #INK_CHOSEN
    sta menu + Menu::chosen_ink
    rts
.endproc

; Out:      X = its slot
.proc last_answer
    ldx menu + Menu::items
    lda f:TABLES_BANK,x
    ldx #SLOT_QUESTION_ANSWER + SLOT_QUESTION_ANSWER_COUNT - 1
    cmp #SLOT_QUESTION_ANSWER_COUNT
    bcs done
    adc #SLOT_QUESTION_ANSWER - 1
    tax
done:
    rts
.endproc
