; Lets a host (a test, or `xqref uci --rom`) run any routine: it writes the address and the registers, then the request.
.include "system/internal.inc"
.export host_request, host_routine, host_a, host_x, host_y, HOST_THINK, HOST_SCENE

HOST_THINK = 1                      ; as the thinker, beside whatever is on the screen
HOST_SCENE = 2                      ; as the frame task, in place of the present scene

.segment "BSS"
host_request:   .res 2              ; cleared when the routine starts
host_routine:   .res 3
host_a:         .res 2
host_x:         .res 2
host_y:         .res 2

.segment "CODE"

; Starts what a host has asked for, if anything. For a scene, it does not return.
.proc mailbox_poll
    lda host_request
    bne requested
    rts
requested:
    cmp #HOST_SCENE
    beq scene
    lda host_routine
    sta thinker_routine
    lda host_routine + 1
    sta thinker_routine + 1
    jsr load_arguments
    jsl thinker_start
    stz host_request
    rts

scene:
    stz host_request
    ldx #frame_stack_top
    txs
    jsl thinker_abandon
    jsr load_arguments
    phk
    per returned - 1
    jml [host_routine]
returned:
    jml main
.endproc

.proc load_arguments
    lda host_a
    ldx host_x
    ldy host_y
    rts
.endproc
