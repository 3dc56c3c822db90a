; Wins, losses and draws against the computer, game by game.
.include "scenes/scenes.inc"

OUTCOMES = 3

LEFT       = SLOT_SCORES_CARD_HINT_X
RIGHT      = SCREEN_WIDTH - LEFT
TOP        = SLOT_SCORES_SCORE_HEADING_Y - 6
BOTTOM     = 172
FOOTER_TOP = SLOT_SCORES_CARD_HINT_Y

.segment "SCENES"
.a16
.i16

; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc scores_scene
    lda #BACKDROP_TABLE
    jsl scene_begin
    lda #TEXT_SCORES_TITLE
    ldx #SLOT_SCORES_CARD_TITLE
    jsl show_heading
    window_around WINDOW_PAPER, LEFT, TOP, RIGHT, BOTTOM
    window_around WINDOW_DARK, LEFT, FOOTER_TOP, RIGHT, FOOTER_TOP + BOX_CARD_HINT_HEIGHT
    show_text TEXT_CARD_HINT, SLOT_SCORES_CARD_HINT
    jsr show_table
    jsl fade_in
wait:
    jsl ui_frame
    lda pad_pressed
    bit #BUTTONS_CONFIRM | BUTTON_B
    beq wait
    play_effect EFFECT_BACK
    rtl
.endproc

.macro show_item list, index, first_slot
    lda f:list + 2 + (index) * LINE_SIZE + Line::string
    ldx #first_slot + (index)
    jsl text_show
.endmacro

.proc show_table
    .repeat ::OUTCOMES, outcome
        show_item list_score_headings, outcome, SLOT_SCORES_SCORE_HEADING
    .endrepeat
    .repeat ::GAME_COUNT, game
        show_item list_score_games, game, SLOT_SCORES_SCORE_GAME
        .repeat ::OUTCOMES, outcome
            lda match_records + game * .sizeof(GameRecord) + GameRecord::tally + 2 * outcome
            set_argument ARG_SCORE
            show_text TEXT_SCORE, SLOT_SCORES_SCORE + game * OUTCOMES + outcome
        .endrepeat
    .endrepeat
    rts
.endproc
