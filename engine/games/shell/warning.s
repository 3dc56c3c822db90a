; The answer to a coach's warning.
.include "games/shell/internal.inc"

BUTTONS_BACK = BUTTON_B | BUTTON_X | BUTTON_START | BUTTONS_DPAD

.segment "SCENES"

; Call it after each frame of the warning.
; In:       A = the frames for which A is still no answer: WARNING_GUARD_FRAMES at first
; Out:      carry clear and A = that count for the next call; or carry set and A = 0 to go on, or else to go back
.proc match_hear_answer
    tay
    ldx match_pad
    lda pad_pressed,x
    and #BUTTONS_BACK
    bne answered
    tya
    beq listen
    dec
    clc
    rtl
listen:
    lda pad_pressed,x
    and #BUTTON_A
    cmp #1
    lda #0
    rtl
answered:
    sec
    rtl
.endproc
