; The two tasks. The frame task runs from each NMI until it waits; the thinker has the rest of the frame. When there is
; nothing to think about, the thinker may follow a pastime, and else is a loop that sleeps.
.include "system/internal.inc"
.export nmi, thinker_stack, frame_stack, lag_frames, frames_shown, pastime_running
.import host_request
.export thinker_sp, THINKER_CONTEXT_ADDRESS

STACK_GUARD = $5AA5

.segment "STACKS"
thinker_stack:      .res 768
thinker_stack_top = * - 1
frame_stack:        .res 512
frame_stack_top = * - 1

.segment "BSS"
frame_waiting:      .res 2          ; set while the buffers are whole, and so may be sent
frame_sp:           .res 2
thinker_sp:         .res 2
thinker_routine:    .res 3
thinker_busy:       .res 2
thinker_a:          .res 2
thinker_x:          .res 2
thinker_y:          .res 2
thinker_p:          .res 2
pastime_routine:    .res 3
pastime_running:    .res 2
thinker_wanted:     .res 2          ; set when the pastime should return, or the work should end early
frame_may_last:     .res 2
frames_passed:      .res 2
lag_frames:         .res 2          ; NMIs that found the frame task still at work
frames_shown:       .res 2          ; frames that wait_frame has shown

; A suspended task, as it lies on its stack.
.struct Context
    data_bank   .byte
    direct_page .word
    index_y     .word
    index_x     .word
    accumulator .word
    status      .byte
    address     .faraddr
.endstruct
THINKER_CONTEXT_ADDRESS = Context::address      ; for a profiler: the interrupted place is at thinker_sp + 1 + this
first_context = thinker_stack_top + 1 - .sizeof(Context)

.segment "CODE"

; Lays the stacks' guards, and puts the thinker to sleep.
.proc tasks_init
    lda #STACK_GUARD
    sta thinker_stack
    sta frame_stack
    jsl thinker_abandon
    rts
.endproc

; Sends the buffers and wakes the frame task if that is waiting; else only keeps the clocks and the pads.
; Entry:    by the interrupt, from either task, all of whose registers it keeps
.proc nmi
    jml fast
fast:
    rep #$38
    pha
    phx
    phy
    phd
    phb
    phk
    plb
    lda RDNMI - 1                   ; acknowledges, without reading the register behind it
    lda frame_waiting
    beq lagging

    jsr sprites_send
    jsr palette_send
    jsr vram_send
    jsr fade_step
    jsr clocks_tick
    jsr pads_latch
    stz frame_waiting
    tsc
    sta thinker_sp
    lda frame_sp
    tcs
    bra resume

lagging:
    inc lag_frames
    jsr clocks_tick
    jsr pads_latch
    .assert * = resume, error, "falls through"
.endproc

.proc resume
    plb
    pld
    ply
    plx
    pla
    rti
.endproc

; Waits for the next vertical blank, in which queued tiles, touched maps and the palette are sent.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: nothing
.proc wait_vblank
    phk
    per woken
    php
    pha
    phx
    phy
    phd
    phb
    phk
    plb
    jsr maps_queue
    lda #STACK_GUARD
    cmp thinker_stack
    bne overflowed
    cmp frame_stack
    bne overflowed
    tsc
    sta frame_sp
    lda thinker_sp
    tcs
    inc frame_waiting               ; last: from here on an NMI takes this for the thinker's stack
    bra resume
woken:
    rtl
overflowed:
    brk
.endproc

; Ends the frame: shows what was drawn, and returns at the start of the next with fresh pad input and no sprites.
; If `frame_may_last` was set, it shows the same until a press, the next beat or the end of the thinker's work.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc wait_frame
    phb
    phk
    plb
    jsr sprites_finish
    stz frames_passed
show:
    jsl wait_vblank
    inc frames_shown
    inc frames_passed
    lda frame_may_last
    beq next_frame
    lda thinker_busy
    beq wake
    lda frame_count
    and #SWAY_FRAMES - 1
    beq wake
    jsr pads_gathered
    ora host_request
    beq show
wake:
    stz frame_may_last
next_frame:
    jsr sprites_begin
    jsr pads_deliver
    jsr mailbox_poll
    plb
    rtl
.endproc

; Starts `thinker_routine` in place of whatever the thinker was doing. It is entered by JSL with A16 I16, DB=$80 and
; D=THINKER_PAGE, and must not use DMA, the multiplier or the divider.
; Entry:    A16 I16, by JSL, frame task
; In:       A, X, Y = the routine's arguments
; Clobbers: A, X
.proc thinker_start
    pha
    lda pastime_running
    bne follow_pastime
    pla
    sta first_context + Context::accumulator
    stx first_context + Context::index_x
    sty first_context + Context::index_y
    lda #1
    ldx #.loword(think)
    bra replace_thinker
follow_pastime:
    sta thinker_busy
    sta thinker_wanted
    pla
    sta thinker_a
    stx thinker_x
    sty thinker_y
    rtl
.endproc

; Starts a routine for which nothing waits, unless the thinker is at work. `thinker_busy` stays 0. The routine is
; entered as by thinker_start, and must return soon after `thinker_wanted` is set: thinker_start does not cut it off.
; Entry:    A16 I16, by JSL, frame task
; In:       A = its argument, X = its address, Y = its bank
; Clobbers: A, X, Y
.proc thinker_start_pastime
    pha
    lda thinker_busy
    ora pastime_running
    bne at_work
    stx pastime_routine
    tya
    a8
    sta pastime_routine + 2
    a16
    ldx #.loword(pass_time)
    lda #0
    jsl replace_thinker
    inc pastime_running
    lda 1,s
    sta first_context + Context::accumulator
at_work:
    pla
    rtl
.endproc

; As thinker_abandon, but a pastime is asked to return first, so that what it leaves is whole. That may take a frame.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X
.proc thinker_wind_down
    lda pastime_running
    beq thinker_abandon
    sta thinker_wanted
    jsl wait_vblank
    bra thinker_wind_down
.endproc

; Drops the thinker's work or pastime wherever it stands.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X
.proc thinker_abandon
    lda #0
    ldx #.loword(sleep)
    .assert * = replace_thinker, error, "falls through"
.endproc

; In:       A = the new `thinker_busy`, X = where the thinker goes on
.proc replace_thinker
    sta thinker_busy
    stz pastime_running
    stz thinker_wanted
    lda #^think
    sta first_context + Context::data_bank
    xba
    sta first_context + Context::address + 1
    lda #$04                        ; A16 I16, no IRQ
    sta first_context + Context::status
    stx first_context + Context::address
    lda #THINKER_PAGE
    sta first_context + Context::direct_page
    lda #first_context - 1
    sta thinker_sp
    rtl
.endproc

.proc pass_time
    phk
    per returned - 1
    jml [pastime_routine]
returned:
    rep #$30
    phk
    plb
    stz pastime_running             ; from here on, thinker_start replaces this
    stz thinker_wanted
    lda thinker_busy
    beq sleep
    lda thinker_a
    ldx thinker_x
    ldy thinker_y
    .assert * = think, error, "falls through"
.endproc

.proc think
    phk
    per returned - 1
    jml [thinker_routine]
returned:
    php
    rep #$30
    phk
    plb
    sta thinker_a
    stx thinker_x
    sty thinker_y
    a8
    pla
    sta thinker_p
    stz thinker_busy
    .assert * = sleep, error, "falls through"
.endproc

.proc sleep
    wai
    bra sleep
.endproc
