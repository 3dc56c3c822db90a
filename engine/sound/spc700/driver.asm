; The SPC700 driver. It keeps its own time, and the console only says what to play:
;   port 0 in      the song, or 0
;   ports 1-3 in   an effect's number below a serial; any change plays it
;   port 1 out     SOUND_DRIVER_READY, once the ports may be written
; The compiler has already worked out tempo, repeats, pan and gate, so a track is a list of actions and waits.
.include "instructions.inc"
.include "registers.inc"
.include "sound_format.inc"

; Throughout, X is twice the voice's number.
VOICES_END = 8 * 2
FIRST_EFFECT_VOICE = SONG_VOICES * 2
SECOND_EFFECT_VOICE = FIRST_EFFECT_VOICE + 2

; Until the DSP takes up our delay it may use the longest, 30 KiB, which from here still misses the driver.
ECHO_BUFFER = $8000
ECHO_DELAY = 8                      ; 16 ms each
; The buffer starts full of noise, so echo stays unheard until it has all been written over.
ECHO_WARM_UP_TICKS = (15 + ECHO_DELAY + 1) * 16 / TICK_MILLISECONDS

.zeropage
scratch:       .res 2
ticks_due:     .res 1
last_ports:    .res 4
voice_bit:     .res 1
keys_on:       .res 1
keys_off:      .res 1
echo_voices:   .res 1
echo_volume:   .res 1
echo_feedback: .res 1
echo_age:      .res 1
effect_ticks:  .res 4               ; left to play, on each effect voice
track:         .res VOICES_END      ; the next action; its high byte is 0 on an idle voice
wait:          .res VOICES_END
instrument:    .res VOICES_END      ; an offset into instruments
pitch:         .res VOICES_END
wanted_pitch:  .res VOICES_END
vibrato_depth: .res VOICES_END
vibrato_wait:  .res VOICES_END
vibrato_phase: .res VOICES_END
variables_end:

.code
.proc boot
    .assert * = SOUND_IMAGE_ADDRESS, lderror, "driver.cfg and the pipeline disagree on the image's address"
    mov CONTROL, #CONTROL_CLEAR_PORTS
    .assert * = SPC_FILE_ENTRY, lderror, "an .spc file starts here, with its song already in port 0"
    clrp
    mov x, #$FF
    mov sp, x
    mov a, #0
    mov x, #variables_end
clear:
    dec x
    mov 0+x, a
    bne clear
set_up_dsp:
    mov a, !dsp_settings+x
    mov DSP_ADDRESS, a
    inc x
    mov a, !dsp_settings+x
    mov DSP_DATA, a
    inc x
    cmp x, #dsp_settings_end - dsp_settings
    bne set_up_dsp
    mov keys_off, #$FF
    mov TIMER0_PERIOD, #TICK_MILLISECONDS * 8
    mov CONTROL, #CONTROL_TIMER0
    mov PORTS + 1, #SOUND_DRIVER_READY
    .assert * = main_loop, error, "falls through"
.endproc

.proc main_loop
    mov a, TIMER0_COUNT
    beq main_loop
    mov ticks_due, a
tick:
    call !take_requests
    call !run_voices
    call !count_down_effects
    call !write_keys
    call !write_echo
    dec ticks_due
    bne tick
    bra main_loop
.endproc

.proc run_voices
    mov x, #0
    mov voice_bit, #1
next:
    mov a, track+1+x
    beq idle
    call !run_track
    call !glide
    call !write_pitch
idle:
    inc x
    inc x
    asl voice_bit
    bne next
    ret
.endproc

.proc write_keys
    mov DSP_ADDRESS, #DSP_KEY_OFF
    mov DSP_DATA, keys_off
    mov DSP_ADDRESS, #DSP_KEY_ON
    mov DSP_DATA, keys_on
    mov keys_on, #0
    ret
.endproc

.proc write_echo
    mov DSP_ADDRESS, #DSP_ECHO_VOICES
    mov DSP_DATA, echo_voices
    mov a, echo_age
    cmp a, #ECHO_WARM_UP_TICKS
    beq warm
    inc echo_age
    ret
warm:
    mov DSP_ADDRESS, #DSP_ECHO_FEEDBACK
    mov DSP_DATA, echo_feedback
    mov DSP_ADDRESS, #DSP_ECHO_LEFT
    mov DSP_DATA, echo_volume
    mov DSP_ADDRESS, #DSP_ECHO_RIGHT
    mov DSP_DATA, echo_volume
    ret
.endproc

; In: A = one of the VOICE_* registers. Keeps Y.
.proc select_register
    mov DSP_ADDRESS, a
    mov a, x
    asl a
    asl a
    asl a
    or a, DSP_ADDRESS
    mov DSP_ADDRESS, a
    ret
.endproc

dsp_settings:
    .byte DSP_KEY_OFF, $FF, DSP_KEY_ON, 0, DSP_MODULATION, 0, DSP_NOISE, 0
    .byte DSP_MAIN_LEFT, 127, DSP_MAIN_RIGHT, 127, DSP_DIRECTORY, >sample_directory
    .byte DSP_ECHO_LEFT, 0, DSP_ECHO_RIGHT, 0, DSP_ECHO_FEEDBACK, 0, DSP_ECHO_VOICES, 0
    .byte DSP_ECHO_START, >ECHO_BUFFER, DSP_ECHO_DELAY, ECHO_DELAY
    ; A low-pass filter, so that each repeat is softer than the last.
    .byte DSP_FILTER + $00, 4, DSP_FILTER + $10, 12, DSP_FILTER + $20, 20, DSP_FILTER + $30, 27
    .byte DSP_FILTER + $40, 27, DSP_FILTER + $50, 20, DSP_FILTER + $60, 12, DSP_FILTER + $70, 4
    .byte DSP_FLAGS, 0
dsp_settings_end:

.include "requests.inc"
.include "tracks.inc"
.include "pitch.inc"

.rodata
.assert <sample_directory = 0, lderror, "the DSP needs the sample directory at the start of a page"
.include "sound_data.inc"
