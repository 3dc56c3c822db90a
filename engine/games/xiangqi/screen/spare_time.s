; Time that the screen can spare for the computer player.
.include "games/xiangqi/screen/internal.inc"
.import board_burst

.segment "XIANGQI"

; Lets the computer think while the person does.
.proc xiangqi_lend_turn
    lda xiangqi_is_jieqi
    ora match_setup + Setup::people
    bne done
    lda match_setup + Setup::level
    jsl search_use_idle_time
done:
    rts
.endproc

; Lets the next frame last, unless something on it moves between beats. Drawing one takes a fifth of its time.
.proc xiangqi_lend_frames
    lda board_burst
    bne done
    lda speech_open                 ; then the speech says when it changes
    bne lend
    jsl talk_is_over
    bne done
lend:
    inc frame_may_last
done:
    rts
.endproc
