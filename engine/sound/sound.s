; The console's side of sound. Requests are left standing in the ports, so none waits for an answer.
.include "system/idioms.inc"
.include "sound/sound.inc"
.include "sound/upload.inc"
.include "system/registers.inc"
.export sound_wanted_song

EFFECT_PORTS = 3

.segment "BSS"
sound_wanted_song: .res 2
music_muted:   .res 2
effects_muted: .res 2
effect_port:   .res 2               ; the one last written, 1 to EFFECT_PORTS
effect_serial: .res 2               ; in the bits above the effect's number, so that a repeat changes the port

.segment "CODE"

; Goes on with the upload, or passes on the wanted song. Call it once a frame.
; Entry:    A16 I16, by JSL
; Clobbers: A, X, Y
.proc sound_update
    lda sound_upload_step
    cmp #UPLOAD_DONE
    beq running
    jsr sound_continue_upload
    rtl
running:
    lda #SONG_NONE
    ldx music_muted
    bne send
    lda sound_wanted_song
send:
    a8
    sta APUIO0
    a16
    rtl
.endproc

; Changes the song. The one that is playing carries on undisturbed if it is asked for again.
; Entry:    A16 I16, by JSL
; In:       A = SONG_*, or SONG_NONE to fade out
; Clobbers: nothing
.proc sound_play_song
    sta sound_wanted_song
    rtl
.endproc

; Plays an effect over the music. One asked for during the upload is dropped, as it would come late.
; Entry:    A16 I16, by JSL
; In:       A = EFFECT_*
; Clobbers: A
.proc sound_play_effect
    phx
    ldx effects_muted
    bne done
    ldx sound_upload_step
    cpx #UPLOAD_DONE
    bne done

    ldx effect_port
    dex
    bmi wrap
    bne chosen
wrap:
    ldx #EFFECT_PORTS
chosen:
    stx effect_port
    a8
    ora effect_serial
    sta APUIO0,x
    ora #SOUND_NUMBER_MASK
    inc a
    sta effect_serial
    a16
done:
    plx
    rtl
.endproc

; Switches music on or off. Switching it on starts the wanted song from its beginning.
; Entry:    A16 I16, by JSL
; In:       A = 0 for off
; Clobbers: A
.proc sound_set_music
    jsr is_zero
    sta music_muted
    rtl
.endproc

; Switches effects on or off.
; Entry:    A16 I16, by JSL
; In:       A = 0 for off
; Clobbers: A
.proc sound_set_effects
    jsr is_zero
    sta effects_muted
    rtl
.endproc

; Out: A = 1 if it was 0, else 0
.proc is_zero
    eor #$FFFF
    cmp #$FFFF
    lda #0
    rol a
    rts
.endproc
