; The game: a title with a language switch, and one conversation. Every .s file below engine/ is assembled.
.include "proof/proof.inc"
.include "save/save.inc"
.include "theatre/theatre.inc"
.include "ui/languages.inc"

SAVE_RECORDS_SIZE = 2

.segment "BSS"
save_records:   .res SAVE_RECORDS_SIZE  ; yours: save_commit saves these bytes, and a new save has zeros

.segment "SCENES"

; Reset jumps here, with the screen off and A, X and Y 16 bits wide.
.proc main
    jsl fade_out
    jsl text_init
    jsl load_common_art
    jsl save_read
    jsl save_start                  ; puts the saved language in force
    jsl theatre_boot                ; xqpack's tools start the game at a line,
    jsl proof_boot                  ; or at any string
title:
    lda #SCREEN_TITLE
    jsl screen_begin
    lda #SONG_THEME
    jsl sound_play_song
    jsl fade_in
words:
    show_text TEXT_TITLE_NAME, SLOT_TITLE_TITLE_NAME
    show_text TEXT_LANGUAGE_NAME, SLOT_TITLE_LANGUAGE_NAME
    show_text TEXT_TITLE_START, SLOT_TITLE_TITLE_PROMPT
wait:
    jsl ui_frame
    lda pad_pressed
    bit #BUTTONS_CONFIRM
    bne play
    bit #BUTTON_UP | BUTTON_DOWN
    bne list_languages
    bit #BUTTON_LEFT | BUTTON_RIGHT
    beq wait
    jsl language_turn
    jsl save_commit
    bra words
list_languages:
    jsl language_choose
    jsl save_commit
    bra title
play:
    play_effect EFFECT_CONFIRM
    lda f:scene_hello
    jsl theatre_play
    bra title
.endproc
