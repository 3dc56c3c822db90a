; Lifting, flipping and sliding. One disc at a time is off the table, as a sprite. Making a disc's tiles takes a good
; part of a frame, so each such step has a frame to itself.
.include "games/banqi/screen/screen.inc"

SPRITE_SLOT       = 0
HOVER_HEIGHT      = 3
HOVER_FRAMES      = 10              ; lets the eye find a piece that the computer is about to move
FLIP_STAGE_FRAMES = 3
FRACTION_BITS     = 5
GLIDE_STEPS       = 24
KIND_CANNON       = CAST_RED_CANNON

.segment "BSS_BANQI"
banqi_lifted:   .res 2
banqi_moving:   .res 2
position:       .res 4              ; x and y, with FRACTION_BITS
distance:       .res 4              ; of a glide, in pixels
height:         .res 2
glide_style:    .res 2

.struct Glide
    pace        .word               ; steps a frame
    flatness    .word               ; how often the arc is halved
.endstruct

.segment "BANQI"
.a16
.i16

slide:          .word 2, 3
jump:           .word 1, 0

; Each step covers this many 32nds of the way, at this height.
glide_shares:   .word 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 0
glide_arc:      .word 4, 8, 11, 14, 17, 19, 21, 22, 23, 24, 24, 24, 24, 23, 22, 21, 19, 17, 14, 11, 8, 5, 2, 0
.assert * - glide_shares = 4 * GLIDE_STEPS, error, "both tables need a word for each step"

; Raises the piece on a square, and leaves it hovering.
; In:       A = square
.proc banqi_lift
    pha
    jsr banqi_cell_at
    tax
    pla
    .assert * = raise, error, "falls through"
.endproc

; In:       A = square, X = the disc to raise from it
.proc raise
    sta banqi_lifted
    txa
    jsr load_large
    lda banqi_lifted
    jsr banqi_square_corner
    jsr set_position
    jsr banqi_busy_frame
    lda banqi_lifted
    ldx #BANQI_EMPTY
    jsr banqi_set_square
    lda #HOVER_HEIGHT
    sta height
    jmp banqi_busy_frame
.endproc

; Puts the hovering piece back where it rose from.
.proc banqi_lower
    lda banqi_lifted
    .assert * = land, error, "falls through"
.endproc

; In:       A = the square on which the sprite becomes what the rules have there
.proc land
    stz height
    pha
    jsr banqi_cell_at
    tax
    pla
    jsr banqi_set_square
    .assert * = retire_sprite, error, "falls through"
.endproc

; The sprite stays for a frame, in case the disc under it is sent late.
.proc retire_sprite
    jsr banqi_busy_frame
    lda #BANQI_NO_SQUARE
    sta banqi_lifted
    rts
.endproc

; For a screen that is drawn anew while a piece hovers.
.proc banqi_reload_lifted
    if_no_square banqi_lifted, done
    jsr banqi_cell_at
    jmp load_large
done:
    rts
.endproc

; Shows the flip or move that the rules have just made.
.proc banqi_show_action
    inc banqi_moving
    lda banqi_last_from
    cmp banqi_last_to
    bne :+
    jsr show_flip
    bra done
:   jsr show_move
done:
    stz banqi_moving
    rts
.endproc

.proc show_flip
    play_effect EFFECT_FLIP
    lda banqi_last_to
    ldx #DISC_BACK
    jsr raise
    lda #DISC_TURNING_BACK
    ldx #2 * HOVER_HEIGHT
    jsr show_stage
    lda #DISC_EDGE
    ldx #3 * HOVER_HEIGHT
    jsr show_stage
    jsr moved_piece
    cmp #TABLETOP_KINDS
    lda #DISC_TURNING_RED
    bcc :+
    lda #DISC_TURNING_BLACK
:   ldx #2 * HOVER_HEIGHT
    jsr show_stage
    jsr moved_piece
    ldx #HOVER_HEIGHT
    jsr show_stage
    lda banqi_last_to
    jmp land
.endproc

; In:       A = disc, X = height
.proc show_stage
    stx height
    jsr load_large
    lda #FLIP_STAGE_FRAMES
    jmp banqi_busy_frames
.endproc

.proc show_move
    lda banqi_lifted
    cmp #BANQI_NO_SQUARE
    bne lifted
    play_effect EFFECT_PICK_UP
    jsr moved_piece
    tax
    lda banqi_last_from
    jsr raise
    lda #HOVER_FRAMES
    jsr banqi_busy_frames
lifted:
    lda banqi_last_to
    jsr banqi_square_corner
    lda banqi_last_taken
    cmp #BANQI_EMPTY
    bne take
    lda #.loword(slide)
    jsr glide
    play_effect EFFECT_PUT_DOWN
    lda banqi_last_to
    jmp land

take:
    phx
    jsr moved_piece
    plx
    cmp #KIND_CANNON
    beq over_screen
    cmp #KIND_CANNON + TABLETOP_KINDS
    beq over_screen
    lda #.loword(slide)
    bra go
over_screen:
    lda #.loword(jump)
go:
    jsr glide
    play_effect EFFECT_TAKE
    lda banqi_last_to
    jsr land
    .assert * = send_to_camp, error, "falls through"
.endproc

.proc send_to_camp
    INSET = (SQUARE_SIZE - DISC_SMALL_PIXELS) / 2
    lda banqi_last_taken
    clc
    adc #DISC_SMALL
    ldx #SPRITE_SLOT
    jsl load_disc_sprite
    lda banqi_last_to
    sta banqi_lifted
    .repeat 2, axis
        lda position + 2 * axis
        clc
        adc #INSET << ::FRACTION_BITS
        sta position + 2 * axis
    .endrepeat
    lda banqi_last_taken
    jsr banqi_tent_corner
    lda #.loword(jump)
    jsr glide
    lda banqi_last_taken
    jsr banqi_rest_piece
    jmp retire_sprite
.endproc

; Out:      A = the piece that has just been flipped or moved. Keeps Y
.proc moved_piece
    lda banqi_last_to
    jmp banqi_cell_at
.endproc

; In:       A = a disc, without its size
.proc load_large
    clc
    adc #DISC_LARGE
    ldx #SPRITE_SLOT
    jsl load_disc_sprite
    rts
.endproc

; In:       X, Y = pixels
.proc set_position
    stz height
    txa
    jsr with_fraction
    sta position
    tya
    jsr with_fraction
    sta position + 2
    rts
.endproc

.proc with_fraction
    .repeat ::FRACTION_BITS
        asl
    .endrepeat
    rts
.endproc

.proc whole_pixels
    .repeat ::FRACTION_BITS
        lsr
    .endrepeat
    rts
.endproc

; In:       A = a Glide, X, Y = the pixel at which it ends
.proc glide
    sta glide_style
    stx distance
    sty distance + 2
    .repeat 2, axis
        lda position + 2 * axis
        jsr whole_pixels
        eor #$FFFF
        sec
        adc distance + 2 * axis
        sta distance + 2 * axis
    .endrepeat
    ldx #0
next_frame:
    ldy glide_style
    lda a:Glide::pace,y
next_step:
    pha
    jsr advance
    pla
    dec
    bne next_step
    phx
    jsr banqi_busy_frame
    plx
    cpx #2 * GLIDE_STEPS
    bcc next_frame
    rts
.endproc

; In:       X = twice the step
; Out:      X for the next step
.proc advance
    ldy glide_shares,x
    beq rise
next_share:
    .repeat 2, axis
        lda position + 2 * axis
        clc
        adc distance + 2 * axis
        sta position + 2 * axis
    .endrepeat
    dey
    bne next_share
rise:
    lda glide_arc,x
    sta height
    ldy glide_style
    lda a:Glide::flatness,y
    beq done
halve:
    lsr height
    dec
    bne halve
done:
    inx
    inx
    rts
.endproc

; Draws the disc that is off the table, if there is one.
.proc banqi_draw_lifted
    if_no_square banqi_lifted, done
    lda position
    jsr whole_pixels
    tax
    lda position + 2
    jsr whole_pixels
    sec
    sbc height
    ldy banqi_moving
    bne draw
    ldy height
    beq draw
    pha
    jsl sway
    eor #$FFFF
    sec
    adc 1,s
    ply
draw:
    tay
    lda #SPRITE_SLOT | SPRITE_BEHIND_WINDOWS
    jsl draw_disc_sprite
done:
    rts
.endproc
