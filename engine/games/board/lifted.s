; The disc that is off the table: it hovers, slides or flips.
.include "games/board/board.inc"

SPRITE_SLOT = 0
WHOLE       = 128                   ; of the way, or of the arc's height
FLIP_ARC    = 9
SIZE_BITS   = DISC_MEDIUM | DISC_LARGE
.assert DISC_NONE < DISC_MEDIUM && DISC_LARGE = 2 * DISC_MEDIUM, error, "a disc's size is found by masking"

.segment "BSS"
lifted_x:       .res 2
lifted_y:       .res 2
lifted_height:  .res 2
lifted_steps:   .res 2
lifted_face:    .res 2
start:          .res 4              ; x and y
goal:           .res 4
motion:         .res 2              ; the arc's height, and in the high byte the steps a frame
shown:          .res 2              ; the disc that the sprite has
turning_to:     .res 2              ; the disc that a flip ends on; negative in a slide

.segment "CODE"

; By the steps that are left: the way still to go, which eases in and out, and the height.
ways:
    .repeat MOTION_STEPS + 1, left
        .byte WHOLE * left * left * (3 * MOTION_STEPS - 2 * left) / (MOTION_STEPS * MOTION_STEPS * MOTION_STEPS)
    .endrepeat
arc:
    .repeat MOTION_STEPS + 1, left
        .byte WHOLE * 4 * left * (MOTION_STEPS - left) / (MOTION_STEPS * MOTION_STEPS)
    .endrepeat

; Makes the sprite, at rest. The caller takes the disc off BG1. Each of the two takes a good part of a frame.
; In:       A = a disc, X, Y = its top left
.proc lift_disc
    jsr leave_table
    stz lifted_steps
    .assert * = change_lifted, error, "falls through"
.endproc

; In:       A = the disc that the sprite becomes
.proc change_lifted
    sta shown
    ldx #SPRITE_SLOT
    jml load_disc_sprite
.endproc

; Starts to turn a disc face up, in place of any lifted one. The caller takes its back off BG1.
; In:       A = the disc that it turns out to be + IN_..._FRAMES; X, Y = its top left
.proc flip_disc
    jsr leave_table
    pha
    and #$FF00
    ora #FLIP_ARC
    jsl slide_lifted
    sta shown
    pla
    and #$00FF
    sta turning_to
    rtl
.endproc

; In:       X, Y = the disc's top left. Keeps A, X and Y
.proc leave_table
    stx lifted_x
    sty lifted_y
    stz lifted_height
    stz lifted_face
    dec lifted_face
    rts
.endproc

; Starts a slide from where the disc hovers.
; In:       A = IN_..._FRAMES + the height of its arc, X, Y = the top left at which it ends
; Out:      A = $FFFF, which is no disc
.proc slide_lifted
    sta motion
    stx goal
    sty goal + 2
    lda lifted_x
    sta start
    lda lifted_y
    sub lifted_height
    sta start + 2
    lda #MOTION_STEPS
    sta lifted_steps
    lda #$FFFF
    sta turning_to
    rtl
.endproc

; Call it once a frame while a disc is off the table. Pop-ups cover it.
.proc draw_lifted
    lda lifted_steps
    beq hover
    jsr advance
    lda lifted_height
    bra draw
hover:
    lda lifted_height
    beq draw
    jsl sway
    adc lifted_height
draw:
    eor #$FFFF
    sec
    adc lifted_y
    tay
    lda lifted_face
    bmi disc
    phy
    ldx lifted_x
    jsl draw_disc_face
    ply
disc:
    ldx lifted_x
    lda #SPRITE_SLOT | SPRITE_BEHIND_WINDOWS
    jml draw_disc_sprite
.endproc

; Takes a slide or flip one frame further.
.proc advance
    lda_byte motion + 1
    eor #$FFFF
    sec
    adc lifted_steps
    bpl :+
    lda #0
:   sta lifted_steps
    tay
    tax
    lda f:arc,x
    ldx motion
    jsl times
    jsr of_whole
    sta lifted_height
    .repeat 2, axis
        tyx
        lda f:ways,x
        pha
        ldx start + 2 * axis
        jsl times
        lda #WHOLE
        sub 1,s
        phx
        ldx goal + 2 * axis
        jsl times
        adc 1,s
        plx
        plx
        jsr of_whole
        sta lifted_x + 2 * axis
    .endrepeat
    tyx
    lda turning_to
    bpl turn
    rts
.endproc

; Each quarter of a flip has a face of its own.
; In:       A = turning_to, X = lifted_steps
.proc turn
    cpx #MOTION_STEPS / 4
    bcc show
    ldy #DISC_TURNING_BACK
    cpx #MOTION_STEPS * 3 / 4
    bcs add_size
    ldy #DISC_EDGE
    cpx #MOTION_STEPS / 2
    bcs add_size
    ldy #DISC_TURNING_RED
    and #DISC_MEDIUM - 1
    cmp #CAST_BLACK_GENERAL
    bcc add_size
    ldy #DISC_TURNING_BLACK
add_size:
    phy
    lda turning_to
    and #SIZE_BITS
    ora 1,s
    ply
show:
    cmp shown
    beq done
    jsl change_lifted
done:
    rts
.endproc

; Out:      A = A / WHOLE, where that fits a byte. Keeps Y
.proc of_whole
    .assert WHOLE = 128, error, "a shift and a swap divide"
    asl
    xba
    and #$00FF
    rts
.endproc
