; Seeds and small choices. The console has no clock, so chance comes from when the buttons were pressed.
.include "games/shell/internal.inc"
.include "system/random.inc"

.segment "BSS"
pool:   .res RANDOM_SIZE

.segment "SCENES"

; Mixes a word into all later seeds, as the timing of presses already is.
; In:       A = the word. Keeps X and Y
.proc match_stir
    phx
    eor pool
    sta pool
    ldx #.loword(pool)
    .repeat 4
        jsl random_next
    .endrepeat
    plx
    rtl
.endproc

; Out:      A, Y = the low and high word of a fresh seed
.proc match_seed
    lda press_timing
    jsl match_stir
    ldx #.loword(pool)
    jsl random_next
    tay
    jml random_next
.endproc

; In:       A = a count
; Out:      A = one of 0 to count - 1. Keeps X and Y
.proc match_random_below
    phx
    pha
    lda press_timing
    jsl match_stir
    pla
    ldx #.loword(pool)
    jsl random_below
    plx
    rtl
.endproc
