; The end of each frame. The cursor moves in all of them, whoever's turn it is.
.include "games/banqi/screen/screen.inc"

.segment "BSS_BANQI"
banqi_cursor:   .res 2
banqi_presses:  .res 2

.segment "BANQI"

; A frame of waiting, in which the game may be paused. It has time for one slow job.
; Out:      A = as from match_frame
.proc banqi_idle_frame
    jsr banqi_update_words
    jsl match_frame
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
    ldx #BANQI_COLUMNS | BANQI_SQUARES << 8
    jsl steer_cursor
    sta banqi_cursor
    rts
.endproc
