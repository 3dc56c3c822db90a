; Darkens the game behind a pop-up menu. Discs share BG1 with the windows, so colour math cannot, and palettes must.
.include "games/shell/internal.inc"

PALETTE_BYTES = 32
HALF_MASK     = $3DEF               ; what is left of each channel after a shift

.segment "BSS"
match_shaded: .res 2

.segment "HIGH"
lit:        .res 16 * PALETTE_BYTES

.segment "SCENES"

; Runs a routine for each colour of the discs, the backdrop and the players' portraits, with X = its offset.
.macro each_colour action
    .local next, in_range
    ldx #2 * PALETTE_BYTES
next:
    action
    inx
    inx
    cpx #8 * PALETTE_BYTES
    bne in_range
    ldx #11 * PALETTE_BYTES
in_range:
    cpx #15 * PALETTE_BYTES
    bcc next
    inc palette_dirty
.endmacro

.macro darken
    lda f:palette,x
    sta f:lit,x
    lsr
    and #HALF_MASK
    sta f:palette,x
.endmacro

; A colour that was loaded meanwhile stays.
.macro lighten
    lda f:lit,x
    tay
    lsr
    and #HALF_MASK
    cmp f:palette,x
    bne :+
    tya
    sta f:palette,x
:
.endmacro

; Does nothing outside a game.
.proc match_shade
    lda match_playing
    beq done
    lda match_shaded
    bne done
    inc match_shaded
    each_colour darken
done:
    rts
.endproc

; Undoes match_shade, if that is in force.
.proc match_unshade
    lda match_shaded
    beq done
    stz match_shaded
    each_colour lighten
done:
    rts
.endproc
