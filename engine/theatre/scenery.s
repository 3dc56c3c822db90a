; Brings the backdrop, the music, the picture and the name in line with a step.
.include "theatre/internal.inc"

.segment "BSS"
stage:      .res 2
backdrop:   .res 2                  ; these two are what shows, or ABSENT
picture:    .res 2
name_slot:  .res 2

.segment "SCENES"

; Makes the next set_scenery draw all anew.
.proc forget_scenery
    lda #ABSENT
    sta backdrop
    lda #THEATRE_NAME_SLOT
    sta name_slot
    rts
.endproc

; A new backdrop leaves the screen off, with everyone in place. Otherwise they start to walk there.
; In:       X = theatre_step
.proc set_scenery
    load_step link
    sta stage
    tax
    lda f:theatre_stages + Stage::song,x
    bmi song_chosen
    jsl sound_play_song
song_chosen:
    lda f:theatre_stages + Stage::backdrop,x
    cmp backdrop
    beq same_place
    sta backdrop
    ldx #SCREEN_SCENE_CAST
    jsl screen_begin_on
    jsr cover_feet
    lda #ABSENT
    sta picture
    jsr direct
    jsr actors_appear
    bra set
same_place:
    jsr direct
set:
    jsr set_picture
    ldx theatre_step
    lda_byte f:theatre_steps + Step::sound,x
    beq show_name
    jsl sound_play_effect
    .assert * = show_name, error, "falls through"
.endproc

.proc show_name
    ldx name_slot
    jsl text_clear
    ldx theatre_step
    lda_byte f:theatre_steps + Step::place,x
    add #THEATRE_NAME_SLOT
    sta name_slot
    load_step name
    bmi done
    ldx name_slot
    jsl text_show
done:
    rts
.endproc

.proc direct
    ldx theatre_step
    lda_byte f:theatre_steps + Step::speaker,x
    tay
    lda_byte f:theatre_steps + Step::acts,x
    ldx stage
    jmp actors_direct
.endproc

.proc set_picture
    ldx stage
    lda f:theatre_stages + Stage::picture,x
    cmp picture
    beq done
    sta picture
    cmp #ABSENT
    beq take_away
    jsr actors_finish_loading       ; a picture is unpacked over their buffers
    lda picture
    ldx #FIGURE_SCENE_PICTURE
    jsl figure_load_as
done:
    rts
take_away:
    jsl maps_clear
    lda #SCREEN_SCENE_CAST
    jsl screen_open
    .assert * = cover_feet, error, "falls through"
.endproc

; As a pop-up, the window is in front of those who dip behind its edge.
.proc cover_feet
    ldx #SLOT_SCENE_DIALOGUE
    jsl window_locate
    bcs done
    ora #WINDOW_POPUP
    jsl window_draw
done:
    rts
.endproc
