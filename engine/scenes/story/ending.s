; The last scene, and the curtain call.
.include "scenes/story/internal.inc"

CAST_LEFT  = 20
CAST_PITCH = 56
CAST_TOP   = 160

.segment "SCENES"
.a16
.i16

cast:
    .word CAST_RED_GENERAL, CAST_RED_SOLDIER, CAST_BLACK_SOLDIER, CAST_BLACK_GENERAL
.assert * - cast = 2 * PORTRAIT_SLOTS, error, "the cast fills the portrait slots"

; Plays story_chapter, which is the ending, and whose backdrop is on the screen with nothing over it.
; Clobbers: A, X, Y
.proc play_ending
    lda #SONG_PIECE_OF_THE_DAY
    jsl sound_play_song
    jsr chosen_chapter
    load_field before
    jsr play_scene
    jsr chosen_chapter
    load_key won_key
    jsl save_set_mark
    jsl save_commit
    jsr draw_curtain_call
wait:
    jsr draw_cast
    jsl ui_frame
    lda pad_pressed
    bit #BUTTONS_CONFIRM | BUTTON_B
    beq wait
    play_effect EFFECT_CONFIRM
    rts
.endproc

.proc draw_curtain_call
    lda #BACKDROP_TITLE
    jsl scene_begin
    lda #SONG_WINNING
    jsl sound_play_song
    lda #TEXT_STORY_THE_END
    ldx #SLOT_CHAPTERS_CARD_TITLE
    jsl show_heading
    window_around WINDOW_PAPER, CAST_LEFT - 4, CAST_TOP - 4, SCREEN_WIDTH - CAST_LEFT + 4, CAST_TOP + PORTRAIT_SIZE + 4
    lda #PORTRAIT_SLOTS - 1
next:
    pha
    asl
    tax
    lda f:cast,x
    ldy #FACE_HAPPY
    plx
    phx
    jsl load_portrait
    pla
    dec
    bpl next
    jsl fade_in
    rts
.endproc

; The two on the right face the two on the left, and neighbours bob in turn.
.proc draw_cast
    .repeat ::PORTRAIT_SLOTS, slot
        jsl sway
        .if slot & 1
            eor #$FFFF
            adc #3
            clc
        .endif
        adc #CAST_TOP - 1
        tay
        ldx #CAST_LEFT + slot * CAST_PITCH
        lda #slot | (slot >= 2) * PORTRAIT_MIRRORED
        jsl draw_portrait
    .endrepeat
    rts
.endproc
