; For what a scene places and steers by itself on a screen that a right-to-left language mirrors.
.include "ui/ui.inc"

.segment "CODE"

; Entry:    A16 I16, by JSL
; In:       A = pixels in the direction of reading
; Out:      A = pixels to the right. Keeps X and Y
.proc mirror_offset
    bit screen_mirrored
    .assert SPRITE_MIRRORED = $4000, error, "the bit that sets V"
    bvc done
    negate
done:
    rtl
.endproc

; Entry:    A16 I16, by JSL
; In:       A = buttons
; Out:      A = the same, where right and R mean onward in the direction of reading. Keeps X and Y
.proc mirror_buttons
    bit screen_mirrored
    bvs swap_sides
    rtl
.endproc

; The same, on any screen: swaps left with right, and L with R.
.proc swap_sides
    .assert BUTTON_LEFT = BUTTON_RIGHT << 1 && BUTTON_L = BUTTON_R << 1, error, "the shifts below"
    pha
    lsr
    eor 1,s
    and #BUTTON_RIGHT | BUTTON_R    ; for each pair, whether its two differ
    pha
    asl
    ora 1,s
    eor 3,s
    sta 3,s
    pla
    pla
    rtl
.endproc
