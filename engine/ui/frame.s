; The start of a scene, and the end of each of its frames.
.include "ui/ui.inc"
.import speech_update, speech_unpacks, speech_draw, speech_blip, screen_draw_figures, standing_figures

BLIP_PERIOD = 4                     ; frames between the typewriter's sounds

.segment "BSS"
press_timing:   .res 2
frame_chore:    .res 3

.segment "CODE"

; Leaves the screen off and empty but for a backdrop.
; Entry:    A16 I16, by JSL, frame task
; In:       A = BACKDROP_
; Clobbers: A, X, Y
.proc scene_begin
    pha
    jsl sound_update                ; so that the effect of the last press sounds during the fade
    jsl fade_out
    jsl speech_close
    jsl typewriter_stop
    jsl maps_clear
    stz standing_figures
    pla
    jml screen_load_backdrop
.endproc

; Entry:    A16 I16, by JSL, frame task
; Out:      the pad_ words
; Clobbers: A, X, Y
.proc ui_frame
    lda typewriter_state
    cmp #TYPEWRITER_TYPING
    bne typed
    jsr speech_unpacks
    bcs typed
    jsl typewriter_update
    lda frame_count
    and #BLIP_PERIOD - 1
    bne typed
    jsr speech_blip
typed:
    jsr speech_update
    jsr screen_draw_figures
    jsl sound_update
    lda frame_chore + 1
    beq wait
    jsl do_chore
    stz frame_chore + 1
wait:
    jsl wait_frame
    jsr speech_draw                 ; first, so that no sprite behind its window can mask the portrait
    lda pad_pressed
    beq done
    lda press_timing
    asl
    adc frame_count
    xba
    sta press_timing
done:
    rtl
do_chore:
    jml [frame_chore]
.endproc
