; Brightness. At 0 the screen is in forced blank, and VRAM is open all the time.
.include "system/internal.inc"

FADE_STEP = 2                       ; levels a frame

.segment "BSS"
screen_brightness:  .res 2
screen_wanted:      .res 2          ; whether it should be on

.segment "CODE"

; Brightens the screen over the next frames, and drops the presses made while it was dark.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A
.proc fade_in
    lda #1
    sta screen_wanted
    jml pads_forget
.endproc

; Darkens the screen, with its sprites standing still, and waits until it is off.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A
.proc fade_out
    stz screen_wanted
    bra check
wait:
    jsl wait_vblank
check:
    lda screen_brightness
    bne wait
    jml vram_flush                  ; or older uploads would land on the next screen's
.endproc

; For the NMI: takes the brightness one step towards what is wanted.
.proc fade_step
    lda screen_brightness
    ldx screen_wanted
    beq darken
    add #FADE_STEP
    cmp #FULL_BRIGHTNESS
    bcc set
    lda #FULL_BRIGHTNESS
    bra set
darken:
    sub #FADE_STEP
    bcs set
    lda #0
set:
    sta screen_brightness
    a8
    cmp #0
    bne lit
    lda #FORCED_BLANK
lit:
    sta INIDISP
    a16
    rts
.endproc
