; The last scene, and the curtain call.
.include "scenes/story/internal.inc"

.segment "SCENES"
.a16
.i16

; Plays story_chapter, which is the ending.
; Clobbers: A, X, Y
.proc play_ending
    play_scene before
    jsr mark_chapter_won
    jsr draw_curtain_call
wait:
    jsl ui_frame
    lda pad_pressed
    bit #BUTTONS_CONFIRM | BUTTON_B
    beq wait
    play_effect EFFECT_CONFIRM
    rts
.endproc

.proc draw_curtain_call
    lda #SCREEN_CURTAIN_CALL
    jsl screen_begin
    lda #SONG_WINNING
    jsl sound_play_song
    show_text TEXT_STORY_THE_END, SLOT_CURTAIN_CALL_CARD_TITLE
    jsl fade_in
    rts
.endproc
