; What the pad does while a line is read.
.include "ui/ui.inc"

.segment "CODE"

; Ends a frame in which a line is read: A and B finish its page, and then turn it.
; Entry:    A16 I16, by JSL, frame task
; In:       X = the typewriter's slot
; Out:      A = DIALOGUE_READING, with Z set, or DIALOGUE_READ or DIALOGUE_CUT_SHORT
; Clobbers: X, Y
.proc dialogue_frame
    lda typewriter_state
    cmp #TYPEWRITER_TYPING
    beq frame
    jsl draw_page_arrow
frame:
    jsl ui_frame
    lda pad_pressed
    bit #BUTTON_START
    bne cut_short
    bit #BUTTON_A | BUTTON_B
    beq reading
    lda typewriter_state
    cmp #TYPEWRITER_TYPING
    bne read
    jsl typewriter_skip
    bra reading
read:
    play_effect EFFECT_CURSOR
    lda typewriter_state
    cmp #TYPEWRITER_MORE
    bne finished
    jsl typewriter_next_page
reading:
    lda #DIALOGUE_READING
    rtl
finished:
    lda #DIALOGUE_READ
    rtl
cut_short:
    lda #DIALOGUE_CUT_SHORT
    rtl
.endproc
