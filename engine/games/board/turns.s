; What a turn needs on any board: a person's cursor, and the wait for the computer.
.include "games/board/board.inc"

.segment "BSS"
thought_frames: .res 2

.segment "CODE"

; Steps a cursor over places in reading order, as far as the board's edges, and ticks if it has moved.
; In:       A = its place, X = the columns + 256 * the places, Y = buttons
; Out:      A = its new place; carry set if that is another
.proc steer_cursor
    old     = 3                     ; on the stack
    columns = 1
    pha
    txa
    and #$00FF
    pha
    txa
    xba
    and #$00FF
    tax
    lda old,s
    sec
to_column:
    sbc columns,s
    bcs to_column
    adc columns,s
    phx
    tax
    tya
    and #BUTTON_LEFT | BUTTON_RIGHT
    beq across
    cmp #BUTTON_LEFT
    bcc right
    txa
    beq across
    lda #.loword(-1)
    bra across
right:
    inx
    txa
    eor columns + 2,s
    beq across
    lda #1
across:
    add old + 2,s
    tax
    tya
    bit #BUTTON_UP
    bne up
    bit #BUTTON_DOWN
    beq stepped
    txa
    add columns + 2,s
    bra along
up:
    txa
    sub columns + 2,s
along:
    cmp 1,s
    bcs stepped
    tax
stepped:
    pla
    pla
    txa
    eor 1,s
    beq done
    play_effect EFFECT_CURSOR
    lda #1
done:
    lsr
    pla
    txa
    rtl
.endproc

; Counts a frame of await_thinker.
; Out:      Z set if the wait is over
.proc is_thinking
    lda thought_frames
    sub frames_passed
    bcs :+
    lda #0
:   sta thought_frames
    ora thinker_busy
    rtl
.endproc
