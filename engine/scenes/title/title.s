; The title, where the language is chosen.
.include "scenes/scenes.inc"

PROOF_BUTTONS = BUTTON_L | BUTTON_R

.segment "SCENES"

; Returns when the player starts.
.proc title_scene
    jsr draw_scene
wait:
    jsl ui_frame
    lda pad_repeated
    bit #BUTTON_LEFT | BUTTON_RIGHT
    beq language_kept
    jsr switch_language
language_kept:
    lda pad_pressed
    bit #BUTTONS_CONFIRM
    bne start
    bit #BUTTON_SELECT
    beq wait
    lda pad_held
    and #PROOF_BUTTONS
    cmp #PROOF_BUTTONS
    bne wait
    lda #0
    ldx text_language
    jsl proof_viewer_at
    bra title_scene
start:
    play_effect EFFECT_CONFIRM
    rtl
.endproc

.proc draw_scene
    lda #SCREEN_TITLE
    jsl screen_begin
    lda #SONG_TITLE
    jsl sound_play_song
    jsr show_words
    jsl fade_in
    rts
.endproc

; In:       A = the buttons
.proc switch_language
    and #BUTTON_LEFT
    beq step
    lda #.loword(-2)
step:
    inc
    jsl text_step_language
    play_effect EFFECT_CURSOR
    jsr show_words
    jsl save_commit
    rts
.endproc

.proc show_words
    show_text TEXT_TITLE_NAME, SLOT_TITLE_TITLE_NAME
    show_text TEXT_LANGUAGE_NAME, SLOT_TITLE_LANGUAGE_NAME
    show_text TEXT_TITLE_START, SLOT_TITLE_TITLE_PROMPT
    rts
.endproc
