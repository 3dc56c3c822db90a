; The end of each frame. The cursor moves in all of them, whoever's turn it is.
.include "games/banqi/screen/screen.inc"

.segment "BSS_BANQI"
banqi_cursor:   .res 2
banqi_presses:  .res 2

.segment "BANQI"
.a16
.i16

; A frame of waiting, in which the game may be paused. It has time for one slow job.
; Out:      A = as from match_frame
.proc banqi_idle_frame
    jsr banqi_update_words
    bcs :+
    jsr banqi_update_ladder
:   jsl match_frame
    pha
    jsr read_pad
    pla
    rts
.endproc

; In:       A = how many
.proc banqi_busy_frames
    pha
    jsr banqi_busy_frame
    pla
    dec
    bne banqi_busy_frames
    rts
.endproc

; A frame of an animation.
.proc banqi_busy_frame
    jsl match_busy_frame
    .assert * = read_pad, error, "falls through"
.endproc

.proc read_pad
    ldx match_pad
    lda pad_pressed,x
    tsb banqi_presses
    ldy pad_repeated,x
    lda banqi_cursor
    pha
    jsr step_sideways
    jsr step_upright
    pla
    cmp banqi_cursor
    beq done
    play_effect EFFECT_CURSOR
done:
    rts
.endproc

; In:       Y = buttons, which it keeps
.proc step_sideways
    lda banqi_cursor
    and #BANQI_COLUMNS - 1
    tax
    tya
    bit #BUTTON_LEFT
    bne left
    bit #BUTTON_RIGHT
    beq done
    cpx #BANQI_COLUMNS - 1
    beq done
    inc banqi_cursor
done:
    rts
left:
    txa
    beq done
    dec banqi_cursor
    rts
.endproc

; In:       Y = buttons
.proc step_upright
    tya
    bit #BUTTON_UP
    bne up
    bit #BUTTON_DOWN
    beq done
    lda #BANQI_COLUMNS
    bra step
up:
    lda #.loword(-BANQI_COLUMNS)
step:
    clc
    adc banqi_cursor
    cmp #BANQI_SQUARES
    bcs done
    sta banqi_cursor
done:
    rts
.endproc
