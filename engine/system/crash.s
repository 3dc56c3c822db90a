; A `brk`, a stray interrupt or an overflowed stack stops the console on a red screen.
.include "system/internal.inc"
.export crash, crash_address

RED = $001F

.segment "BSS"
crash_address:  .res 3              ; two bytes past the `brk`; 0 while all is well

.segment "CODE"
; Stops the console on a red screen, and leaves the place in crash_address.
; Entry:    by an interrupt that should never come, in any mode
.proc crash
    clc
    xce
    a16_i16
    phk
    plb
    lda 2,s
    sta crash_address
    lda 3,s
    sta crash_address + 1
    a8
    stz NMITIMEN
    lda #FORCED_BLANK
    sta INIDISP
    stz TM
    stz CGADD
    lda #<RED
    sta CGDATA
    lda #>RED
    sta CGDATA
    lda #FULL_BRIGHTNESS
    sta INIDISP
halt:
    bra halt
.endproc
