; Both pads. The NMI gathers presses and the frame task takes them, so none is lost in a long frame.
.include "system/internal.inc"

REPEAT_DELAY  = 16
REPEAT_PERIOD = 5
READING_PADS  = $01                 ; in HVBJOY
DEVICE_BITS   = $000F               ; not 0 for a mouse or other device

.segment "BSS"
pad_held:           .res 6
pad_pressed:        .res 6
pad_repeated:       .res 6
gathered_presses:   .res 4
gathered_repeats:   .res 4
repeat_timers:      .res 4

.segment "CODE"

; The NMI calls this last, by when the console has begun to read the pads.
.proc pads_latch
wait:
    lda HVBJOY
    and #READING_PADS
    bne wait
    ldx #0
    jsr latch_pad
    ldx #2
    jsr latch_pad
    lda pad_held + PAD_1
    ora pad_held + PAD_2
    sta pad_held
    rts
.endproc

; In:       X = 0 or 2
.proc latch_pad
    lda JOY1L,x
    bit #DEVICE_BITS
    beq is_pad
    lda #0
is_pad:
    tay
    eor pad_held + PAD_1,x
    pha
    tya
    sta pad_held + PAD_1,x
    and 1,s
    ora gathered_presses,x
    sta gathered_presses,x
    pla
    and #BUTTONS_DPAD
    beq steady
    lda #REPEAT_DELAY
    sta repeat_timers,x
    rts
steady:
    dec repeat_timers,x
    bne done
    lda #REPEAT_PERIOD
    sta repeat_timers,x
    tya
    and #BUTTONS_DPAD
    sta gathered_repeats,x
done:
    rts
.endproc

; Out:      A = the presses and repeats of either pad that wait to be delivered
.proc pads_gathered
    lda gathered_presses
    ora gathered_presses + 2
    ora gathered_repeats
    ora gathered_repeats + 2
    rts
.endproc

; Turns the presses gathered since the last call into this frame's pad_pressed and pad_repeated.
.proc pads_deliver
    .repeat 2, pad
        lda gathered_presses + 2 * pad
        trb gathered_presses + 2 * pad
        sta pad_pressed + PAD_1 + 2 * pad
        ora gathered_repeats + 2 * pad
        stz gathered_repeats + 2 * pad
        sta pad_repeated + PAD_1 + 2 * pad
    .endrepeat
    ora pad_repeated + PAD_1
    sta pad_repeated
    lda pad_pressed + PAD_1
    ora pad_pressed + PAD_2
    sta pad_pressed
    rts
.endproc

; Drops this frame's presses and those gathered since, so that one press does not act twice.
; Entry:    A16 I16, by JSL
; Clobbers: A
.proc pads_forget
    stz gathered_presses
    stz gathered_presses + 2
    stz gathered_repeats
    stz gathered_repeats + 2
    jsr pads_deliver
    rtl
.endproc
