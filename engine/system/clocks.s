; Time, counted by the NMI so that it holds however busy either task is.
.include "system/internal.inc"

STAT78_PAL = $10

.struct Clock
    seconds .word
    frames  .word
.endstruct

.segment "BSS"
frame_count:        .res 2
seconds_count:      .tag Clock
stopwatch_seconds:  .tag Clock
stopwatch_running:  .res 2          ; clear it to pause, and set it to go on

.segment "CODE"

; For the NMI: counts a frame, on the stopwatch too if that runs.
.proc clocks_tick
    inc frame_count
    ldx #seconds_count
    jsr tick
    ldx #stopwatch_seconds
    lda stopwatch_running
    bne tick
    rts
.endproc

; In:       X = a Clock
.proc tick
    ldy #60
    lda STAT78
    and #STAT78_PAL
    beq count
    ldy #50
count:
    inc a:Clock::frames,x
    tya
    cmp a:Clock::frames,x
    bne done
    stz a:Clock::frames,x
    inc a:Clock::seconds,x
done:
    rts
.endproc

; Starts `stopwatch_seconds` from 0.
; Entry:    A16 I16, by JSL
; Clobbers: A
.proc stopwatch_restart
    stz stopwatch_seconds + Clock::frames
    stz stopwatch_seconds + Clock::seconds
    lda #1
    sta stopwatch_running
    rtl
.endproc
