; Starts the songs and effects that the console asks for.

.proc take_requests
    mov x, #3
next:
    mov a, PORTS+x
    cmp a, PORTS+x                  ; a port read while it is written can give a mix of both values
    bne next
    cmp a, last_ports+x
    beq unchanged
    mov last_ports+x, a
    cmp x, #0
    beq change_song
    push x
    call !start_effect
    pop x
unchanged:
    dec x
    bpl next
    ret
.endproc

; In: A = the song's number; X = 0
.proc change_song
    clrc
    adc a, #-1
    cmp a, #SONG_COUNT
    bcs stop_song
    mov y, #SONG_RECORD_SIZE
    mul ya
    mov y, a
    mov a, !songs+y
    mov echo_volume, a
    mov a, !songs+1+y
    mov echo_feedback, a
next:
    mov a, !songs+2+y
    mov track+x, a
    mov a, !songs+3+y
    call !start_track
    inc y
    inc y
    inc x
    inc x
    cmp x, #FIRST_EFFECT_VOICE
    bne next
    ret
.endproc

.proc stop_song
    FADE_OUT = $A0 | 19             ; an exponential fall, over about half a second
next:
    mov a, #0
    mov track+1+x, a
    mov a, #VOICE_SOURCE + 3
    call !select_register
    mov DSP_DATA, #FADE_OUT
    call !release
    inc x
    inc x
    cmp x, #FIRST_EFFECT_VOICE
    bne next
    ret
.endproc

; Takes the effect voice that would finish sooner, so that a run of blips never cuts off a jingle.
; In: A = the port's value
.proc start_effect
    and a, #SOUND_NUMBER_MASK
    clrc
    adc a, #-1
    cmp a, #EFFECT_COUNT
    bcs unknown
    asl a
    asl a
    push a
    mov x, #FIRST_EFFECT_VOICE
    movw ya, effect_ticks + 2
    cmpw ya, effect_ticks
    bcs chosen
    mov x, #SECOND_EFFECT_VOICE
chosen:
    pop y
    mov a, !effects+y
    mov effect_ticks-FIRST_EFFECT_VOICE+x, a
    mov a, !effects+1+y
    mov effect_ticks-FIRST_EFFECT_VOICE+1+x, a
    mov a, !effects+2+y
    mov track+x, a
    mov a, !effects+3+y
    bra start_track
unknown:
    ret
.endproc

; Silences the voice, which begins its new track when that is done.
; In: A = the track's high byte, with the low byte in place. Keeps Y.
.proc start_track
    mov track+1+x, a
    mov a, #CUT_TICKS + 1
    mov wait+x, a
    mov a, !voice_bits+x
    or a, keys_off
    mov keys_off, a
    ret
voice_bits:
    .word $01, $02, $04, $08, $10, $20, $40, $80
.endproc

.proc count_down_effects
    movw ya, effect_ticks
    beq second
    decw effect_ticks
second:
    movw ya, effect_ticks + 2
    beq done
    decw effect_ticks + 2
done:
    ret
.endproc
