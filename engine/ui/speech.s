; A pop-up in which a character speaks. The slot's screen says where its window and the portrait are.
.include "ui/ui.inc"
.export speech_update, speech_unpacks, speech_draw, speech_blip, speech_voice
.import frames_shown

.segment "BSS"
speech_open:    .res 2
speech_linger:  .res 2
speech_string:  .res 2
lingered:       .res 2
slot:           .res 2
speaker:        .res 2              ; whose portrait shows
coming:         .res 2              ; speaker + 256 * face, being unpacked
coming_frames:  .res 2
speech_voice:   .res 2              ; an effect, or 0 for the usual one
portrait_turn:  .res 2              ; PORTRAIT_MIRRORED or 0
portrait_x:     .res 2
portrait_y:     .res 2
portrait_frame: .res 2              ; `frames_shown` when it was last drawn

.segment "CODE"

; Takes the place of any speech that is open, and returns at once.
; Entry:    A16 I16, by JSL, frame task
; In:       A = string, X = slot, Y = speaker (or NO_SPEAKER) + 256 * face
; Clobbers: A, X, Y
.proc speech_start
    sta speech_string
    pha
    phy
    lda speech_open
    beq open
    cpx slot
    beq opened
    phx
    jsl speech_close
    plx
open:
    stx slot
    jsr open_popup
    lda #NO_SPEAKER
    sta speaker
opened:
    pla
    jsr load_speaker
    lda coming
    jsl speech_take_voice
    stz speech_linger
    stz lingered
    pla
    ldx slot
    jml typewriter_start
.endproc

; Shows the speech that was just closed again, with the portrait that is still loaded.
; Entry:    A16 I16, by JSL, frame task
; In:       X = slot
; Clobbers: A, X, Y
.proc speech_reopen
    stx slot
    jsr open_popup
    lda speech_string
    ldx slot
    jml typewriter_start
.endproc

; Leaves the words and the portrait as far as they have come, for a speech that is about to be closed.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc speech_halt
    stz coming_frames
    jml typewriter_stop
.endproc

; Does nothing if none is open.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc speech_close
    stz frame_may_last
    lda speech_open
    beq done
    stz speech_open
    jsr withdraw_portrait
    ldx slot
    jsl text_clear
    ldx slot
    jml window_close
done:
    rtl
.endproc

; Entry:    A16 I16, by JSL
; In:       A = speaker (or NO_SPEAKER), in its low byte
; Clobbers: A, X
.proc speech_take_voice
    stz speech_voice
    and #$00FF
    cmp #NO_SPEAKER
    beq done
    asl
    tax
    lda f:speaker_voices,x
    sta speech_voice
done:
    rtl
.endproc

; For ui_frame: one sound of the typewriter.
.proc speech_blip
    lda speech_voice
    bne play
    lda #EFFECT_TEXT
play:
    jsl sound_play_effect
    rts
.endproc

; In:       X = slot
.proc open_popup
    inc speech_open
    jsl portrait_locate
    sta portrait_turn
    stx portrait_x
    sty portrait_y
    ldx slot
    jsl window_locate
    bcs done
    ora #WINDOW_POPUP
    jsl window_draw
done:
    rts
.endproc

; The portrait is unpacked in the two frames after the one that draws the window, so that none of them is late.
; In:       A = speaker + 256 * face
.proc load_speaker
    sta coming
    lda #SPEECH_FRAMES
    sta coming_frames
    rts
.endproc

; For ui_frame.
; Out:      carry set if this frame unpacks a portrait, which leaves no time for typing
.proc speech_unpacks
    clc
    lda speech_open
    beq done
    lda coming_frames
    beq done
    lda #SPEECH_FRAMES - 1
    cmp coming_frames
done:
    rts
.endproc

.proc update_portrait
    lda coming_frames
    beq done
    stz frame_may_last
    lda_byte coming + 1
    tay
    ldx #SPEECH_PORTRAIT_SLOT
    lda_byte coming
    dec coming_frames
    beq finish
    cmp #NO_SPEAKER
    beq done
    pha
    lda coming_frames
    cmp #2
    pla
    bcs done
    jsl begin_portrait
done:
    rts
finish:
    sta speaker
    cmp #NO_SPEAKER
    beq done
    jsl finish_portrait
    rts
.endproc

; Turns the page, or closes, once a page has lingered.
.proc speech_update
    lda speech_open
    beq done
    jsr update_portrait
    lda typewriter_state
    cmp #TYPEWRITER_TYPING
    beq changing
    lda speech_linger
    beq done
    lda lingered
    add frames_passed
    sta lingered
    lda speech_linger
    cmp lingered
    bcs done
    stz lingered
    lda typewriter_state
    cmp #TYPEWRITER_MORE
    beq turn
    jsl speech_close
done:
    rts
turn:
    jsl typewriter_next_page
changing:
    stz frame_may_last
    rts
.endproc

; For ui_frame: draws an open speech's portrait.
.proc speech_draw
    lda speech_open
    beq done
    lda speaker
    cmp #NO_SPEAKER
    beq done
    ldy portrait_y
    cpy #SCREEN_HEIGHT              ; a slot at the screen's edge leaves it no room
    bcs done
    lda #SPEECH_PORTRAIT_SLOT
    ora portrait_turn
    ldx portrait_x
    jsl draw_portrait
    lda frames_shown
    sta portrait_frame
done:
    rts
.endproc

; The portrait is drawn as its frame begins, and must not outlast a window that closes later in it.
.proc withdraw_portrait
    lda frames_shown
    cmp portrait_frame
    bne done
    dec portrait_frame
    lda #PORTRAIT_SPRITES
    jsl sprites_withdraw
done:
    rts
.endproc
