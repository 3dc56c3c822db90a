; Wins, losses and draws against the computer, game by game.
.include "scenes/scenes.inc"
.export scores_first_game

OUTCOMES = 3
ROWS     = SLOT_SCORES_SCORE_GAME_COUNT

.segment "BSS"
scores_first_game: .res 2

.segment "SCENES"

; More games than rows take pages, which left and right turn.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc scores_scene
    lda #0
page:
    sta scores_first_game
    lda #SCREEN_SCORES
    jsl screen_begin
    show_text TEXT_SCORES_TITLE, SLOT_SCORES_CARD_TITLE
    show_text TEXT_CARD_HINT, SLOT_SCORES_CARD_HINT
    jsr show_table
    jsl fade_in
wait:
    jsr draw_arrows
    jsl ui_frame
    lda pad_pressed
    bit #BUTTONS_CONFIRM | BUTTON_B
    bne leave
    jsl mirror_buttons
    and #BUTTON_LEFT | BUTTON_RIGHT
    beq wait
    cmp #BUTTON_LEFT
    lda #ROWS
    bcc :+
    lda #.loword(-ROWS - 1)
:   adc scores_first_game
    cmp #GAME_COUNT
    bcs wait
    jmp page
leave:
    play_effect EFFECT_BACK
    rtl
.endproc

.proc draw_arrows
    lda scores_first_game
    beq right
    draw_figure FIGURE_SCORES_EARLIER
right:
    lda scores_first_game
    cmp #.max(GAME_COUNT - ROWS, 0)
    bcs done
    draw_figure FIGURE_SCORES_LATER
done:
    rts
.endproc

.proc show_table
    .assert ITEM_SCORE_HEADINGS_WON = MATCH_WON && ITEM_SCORE_HEADINGS_LOST = MATCH_LOST, error, "see engine/needs/"
    .repeat ::OUTCOMES, outcome
        lda f:list_score_headings + 2 + outcome * LINE_SIZE + Line::string
        ldx #SLOT_SCORES_SCORE_HEADING + outcome
        jsl text_show
    .endrepeat
    .repeat ::ROWS, row
        lda scores_first_game
        add #row
        cmp #GAME_COUNT
        bcs :+
        set_argument ARG_GAME
        show_text TEXT_SCORE_GAME, SLOT_SCORES_SCORE_GAME + row
        .repeat ::OUTCOMES, outcome
            lda text_arguments + 2 * ARG_GAME
            jsl match_record_of
            lda match_records + GameRecord::tally + 2 * outcome,x
            set_argument ARG_SCORE
            show_text TEXT_SCORE, SLOT_SCORES_SCORE + row * OUTCOMES + outcome
        .endrepeat
:
    .endrepeat
    rts
.endproc
