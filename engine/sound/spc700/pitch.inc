; A voice's pitch: glides between slurred notes, and vibrato on long ones.

VIBRATO_DELAY_TICKS = 220 / TICK_MILLISECONDS
VIBRATO_STEP = 7                    ; of 256 a tick, or 5.5 Hz

; In: A = the key
.proc aim_at_key
    asl a
    mov y, a
    mov a, !key_pitches+y
    mov wanted_pitch+x, a
    mov a, !key_pitches+1+y
    mov wanted_pitch+1+x, a
    mov a, #VIBRATO_DELAY_TICKS
    mov vibrato_wait+x, a
    mov a, #0
    mov vibrato_phase+x, a
    ret
.endproc

.proc start_pitch
    mov a, wanted_pitch+x
    mov pitch+x, a
    mov a, wanted_pitch+1+x
    mov pitch+1+x, a
    ret
.endproc

; Goes a quarter of the way to the wanted pitch.
.proc glide
    mov a, pitch+x
    mov y, pitch+1+x
    movw scratch, ya
    mov a, wanted_pitch+x
    mov y, wanted_pitch+1+x
    subw ya, scratch
    mov scratch, a
    mov a, y
    .repeat 2
        cmp a, #$80
        ror a
        ror scratch
    .endrepeat
    mov scratch + 1, a
    movw ya, scratch
    beq start_pitch
    mov a, pitch+x
    mov y, pitch+1+x
    addw ya, scratch
    mov pitch+x, a
    mov pitch+1+x, y
    ret
.endproc

.proc write_pitch
    mov a, #VOICE_PITCH
    call !select_register
    call !vibrato_offset
    mov scratch, y
    mov scratch + 1, #0
    mov a, vibrato_phase+x
    asl a
    mov a, pitch+x
    mov y, pitch+1+x
    bcs flat
    addw ya, scratch
    bra write
flat:
    subw ya, scratch
write:
    mov DSP_DATA, a
    inc DSP_ADDRESS
    mov DSP_DATA, y
    ret
.endproc

; Out: Y = how far the pitch is from its centre, up to pitch * depth / 16384; the phase's top bit says which way
.proc vibrato_offset
    mov y, vibrato_wait+x
    beq swing
    dec vibrato_wait+x
    mov y, #0
    ret
swing:
    mov a, vibrato_phase+x
    clrc
    adc a, #VIBRATO_STEP
    mov vibrato_phase+x, a
    asl a
    asl a
    bcc rising
    eor a, #$FF
rising:
    mov y, vibrato_depth+x
    mul ya
    mov a, pitch+x
    mov scratch, a
    mov a, pitch+1+x
    .repeat 2
        asl scratch
        rol a
    .endrepeat
    mul ya
    ret
.endproc
