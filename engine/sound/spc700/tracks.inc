; Plays a voice's track. pipeline/snes/music/format.hpp describes the actions.

; Keying a voice that still sounds makes a click, so it is keyed off this long before. That takes up to 8 ms.
CUT_TICKS = 2

.proc run_track
    dec wait+x
    beq next_action
    mov a, wait+x
    cmp a, #CUT_TICKS
    bne done
    mov a, [track+x]
    cmp a, #FIRST_HOLDING_ACTION
    bcs done
    or keys_off, voice_bit
done:
    ret
.endproc

.proc next_action
    call !read_byte
    cmp a, #KEY_COUNT
    bcc play_note
    asl a
    mov y, a
    mov a, !handlers-KEY_COUNT*2+1+y
    push a
    mov a, !handlers-KEY_COUNT*2+y
    push a
    ret
.endproc

; In: A = the key
.proc play_note
    call !aim_at_key
    call !start_pitch
    mov a, #VOICE_SOURCE
    call !select_register
    mov y, instrument+x
    .repeat ::INSTRUMENT_RECORD_SIZE, offset
        mov a, !instruments+offset+y
        mov DSP_DATA, a
        inc DSP_ADDRESS
    .endrepeat
    or keys_on, voice_bit
    mov a, voice_bit
    eor a, #$FF
    and a, keys_off
    mov keys_off, a
    .assert * = action_wait, error, "falls through"
.endproc

.proc action_wait
    call !read_byte
    mov wait+x, a
    cmp a, #0
    beq next_action
    ret
.endproc

.proc action_slur
    call !read_byte
    call !aim_at_key
    bra action_wait
.endproc

.proc action_release
    call !release
    bra action_wait
.endproc

.proc action_end
    mov a, #0
    mov track+1+x, a
    .assert * = release, error, "falls through"
.endproc

; Hands the envelope from ADSR to GAIN, which holds the instrument's release.
.proc release
    mov a, #VOICE_ADSR1
    call !select_register
    mov DSP_DATA, #0
    ret
.endproc

.proc action_instrument
    call !read_byte
    mov y, #INSTRUMENT_RECORD_SIZE
    mul ya
    mov instrument+x, a
    jmp !next_action
.endproc

.proc action_volume
    mov a, #VOICE_VOLUME
    call !select_register
    call !read_byte
    mov DSP_DATA, a
    inc DSP_ADDRESS
    call !read_byte
    mov DSP_DATA, a
    jmp !next_action
.endproc

.proc action_vibrato
    call !read_byte
    mov vibrato_depth+x, a
    jmp !next_action
.endproc

.proc action_echo
    mov a, voice_bit
    eor a, #$FF
    and a, echo_voices
    mov echo_voices, a
    call !read_byte
    and a, voice_bit
    or a, echo_voices
    mov echo_voices, a
    jmp !next_action
.endproc

.proc action_repeat
    call !read_byte
    mov scratch, a
    call !read_byte
    mov scratch + 1, a
    mov a, track+x
    mov y, track+1+x
    subw ya, scratch
    mov track+x, a
    mov track+1+x, y
    jmp !next_action
.endproc

; Out: A = the track's next byte; the flags say nothing about it
.proc read_byte
    mov a, [track+x]
    inc track+x
    bne done
    inc track+1+x
done:
    ret
.endproc

.macro handler action, routine
    .assert * - handlers = (action - KEY_COUNT) * 2, error, "the handlers are out of order"
    .word routine
.endmacro

handlers:
    handler ACTION_INSTRUMENT, action_instrument
    handler ACTION_VOLUME, action_volume
    handler ACTION_VIBRATO, action_vibrato
    handler ACTION_ECHO, action_echo
    handler ACTION_REPEAT, action_repeat
    handler ACTION_WAIT, action_wait
    handler ACTION_SLUR, action_slur
    handler ACTION_RELEASE, action_release
    handler ACTION_END, action_end
