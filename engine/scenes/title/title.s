; The title, where the language is chosen.
.include "scenes/scenes.inc"
.include "ui/languages.inc"

.import host_routine
.export title_idle_frames := idle_frames

PROOF_BUTTONS = BUTTON_L | BUTTON_R
PATIENCE      = 20 * 60             ; frames until the demonstration

.segment "BSS"
title_language: .res 2
idle_frames:    .res 2

.segment "SCENES"

; Returns when the player starts.
.proc title_scene
    phk
    plb
    jsr draw_scene
    stz idle_frames
wait:
    jsl ui_frame
    jsr is_left_alone
    bcc attended
    jsl demonstration_scene
    jsl fade_out
    jsl pads_forget
    bra title_scene
attended:
    lda pad_repeated
    bit #BUTTON_LEFT | BUTTON_RIGHT
    beq language_kept
    jsr switch_language
language_kept:
    lda pad_pressed
    bit #BUTTON_UP | BUTTON_DOWN
    bne list_languages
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
list_languages:
    jsl language_choose
    bcc title_scene
    jsr note_language
    bra title_scene
start:
    play_effect EFFECT_CONFIRM
    rtl
.endproc

; A host that has called a routine needs the thinker and the games' memory for itself.
; Out:      carry set if it is time for the demonstration
.proc is_left_alone
    lda pad_held
    ora host_routine + 1
    beq idle
    stz idle_frames
idle:
    inc idle_frames
    lda idle_frames
    cmp #PATIENCE
    rts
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
    jsl language_turn
    jsr show_words
    .assert * = note_language, error, "falls through"
.endproc

; Nobody knows yet who has chosen it, so it is saved at once only where it can be no player's.
.proc note_language
    lda text_language
    inc
    sta title_language
    lda player_exists
    bne done
    jsl save_commit
done:
    rts
.endproc

.proc show_words
    show_text TEXT_TITLE_NAME, SLOT_TITLE_TITLE_NAME
    show_text TEXT_LANGUAGE_NAME, SLOT_TITLE_LANGUAGE_NAME
    show_text TEXT_TITLE_START, SLOT_TITLE_TITLE_PROMPT
    rts
.endproc
