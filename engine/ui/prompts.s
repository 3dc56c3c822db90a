; A heading across the top of the screen, and a question with a few answers.
.include "ui/prompts.inc"

HEADING_TOP = SLOT_CARD_CARD_TITLE_Y
MARGIN      = 16

ANSWER_PITCH  = 24
ANSWERS_LEFT  = SLOT_QUESTION_ANSWER_X - 16
ANSWERS_RIGHT = SLOT_QUESTION_ANSWER_X + BOX_ANSWER_WIDTH
ANSWERS_TOP   = SLOT_QUESTION_ANSWER_Y - 2

.segment "BSS"
menu:       .tag Menu

.segment "SCENES"
.a16
.i16

; Entry:    A16 I16, by JSL, frame task
; In:       A = string, X = slot
; Clobbers: A, X, Y
.proc show_heading
    jsl text_show
    window_around WINDOW_DARK, MARGIN, HEADING_TOP, SCREEN_WIDTH - MARGIN, HEADING_TOP + BOX_CARD_TITLE_HEIGHT
    rtl
.endproc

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
    jsr answer_cells
    lda #WINDOW_PAPER | WINDOW_POPUP
    jsl window_draw
    lda #0
    ldx #.loword(menu)
    jsl menu_open
    jsl menu_run
    php
    pha
    jsl speech_close
    jsl text_clear_all
    jsr answer_cells
    jsl popup_erase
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

; Out:      X, Y as window_draw takes them, for two answers or three
.proc answer_cells
    ldx menu + Menu::items
    lda f:TABLES_BANK,x
    window_cells ANSWERS_LEFT, ANSWERS_TOP, ANSWERS_RIGHT, ANSWERS_TOP + 2 * ANSWER_PITCH
    cmp #3
    bcc done
    window_cells ANSWERS_LEFT, ANSWERS_TOP, ANSWERS_RIGHT, ANSWERS_TOP + 3 * ANSWER_PITCH
done:
    rts
.endproc
