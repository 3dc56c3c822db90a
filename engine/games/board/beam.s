; How much of the frame is left, for work that may as well wait for the next.
.include "games/board/board.inc"

QUIET_LOAD = 900                    ; a label or some typing, but no window

.segment "CODE"

; A window that opens or closes is dear to send, and the more so with any change in other rows.
; Out:      carry set if this frame has neither, and CHORE_LINES are left; A = those left, or 0. Keeps X and Y
.proc frame_has_room
    jsl vram_load
    cmp #QUIET_LOAD
    lda #0
    bcs :+
    jsl frame_lines_left
:   cmp #CHORE_LINES
    rtl
.endproc

; Out:      A = the lines until the next NMI, or 0 if this frame's uploads are half spent. Keeps X and Y
.proc frame_lines_left
    jsl vram_load
    cmp #VRAM_FRAME_BUDGET / 2
    lda #0
    bcs done
    a8
    lda STAT78                      ; so that the counter's low byte comes first
    lda SLHV
    lda OPVCT
    xba
    lda OPVCT
    and #1
    xba
    a16
    eor #$FFFF
    sec
    adc #SCREEN_HEIGHT
    bpl done
    lda #SCREEN_HEIGHT              ; still in the vertical blank
done:
    rtl
.endproc
