; A scene that makes the calls that a test lists: some once, and others each frame.
.include "system/system.inc"
.include "games/board/discs.inc"
.export calls_once, calls_each_frame, calls_waiting

.struct Call
    routine .dword                  ; 0 ends the list
    in_a    .word
    in_x    .word
    in_y    .word
.endstruct

.segment "BSS_BANQI"
calls_waiting:      .res 2
routine:            .res 4
calls_once:         .res 200 * .sizeof(Call)
calls_each_frame:   .res 100 * .sizeof(Call)

.segment "SCENES"
.a16
.i16

.proc main
    jsl load_common_art
    jsl load_disc_art
frame:
    lda calls_waiting
    beq draw
    ldx #calls_once
    jsr make_calls
    stz calls_waiting
draw:
    ldx #calls_each_frame
    jsr make_calls
    jsl wait_frame
    bra frame
.endproc

.proc make_calls
    lda a:Call::routine + 2,x
    beq done
    sta routine + 2
    lda a:Call::routine,x
    sta routine
    phx
    lda a:Call::in_x,x
    pha
    ldy a:Call::in_y,x
    lda a:Call::in_a,x
    plx
    jsl call_routine
    pla
    clc
    adc #.sizeof(Call)
    tax
    bra make_calls
done:
    rts
call_routine:
    jml [routine]
.endproc
