; Lifting, flipping and sliding. One disc at a time is off the table, as a sprite. Making a disc's tiles takes a good
; part of a frame, so each such step has a frame to itself.
.include "games/banqi/screen/screen.inc"

HOVER_FRAMES = 10                   ; lets the eye find a piece that the computer is about to move
KIND_CANNON  = CAST_RED_CANNON
SLIDE        = IN_13_FRAMES | 3
JUMP         = IN_22_FRAMES | 24
BUMP         = IN_8_FRAMES | 3

.segment "BSS_BANQI"
banqi_lifted:   .res 2
banqi_moving:   .res 2

.segment "BANQI"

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
    jsr banqi_await_portrait
    sta banqi_lifted
    phx
    jsr banqi_square_corner
    pla
    ora #DISC_LARGE
    jsl lift_disc
    jsr banqi_busy_frame
    lda banqi_lifted
    ldx #BANQI_EMPTY
    jsr banqi_set_square
    lda #HOVER_HEIGHT
    sta lifted_height
    jmp banqi_busy_frame
.endproc

; Puts the hovering piece back where it rose from.
.proc banqi_lower
    lda banqi_lifted
    .assert * = land, error, "falls through"
.endproc

; In:       A = the square on which the sprite becomes what the rules have there
.proc land
    pha
    jsr banqi_cell_at
    tax
    pla
    .assert * = land_as, error, "falls through"
.endproc

; In:       A = square, X = the piece
.proc land_as
    jsr banqi_await_portrait
    stz lifted_height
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

; Shows the flip, move or dark take that the rules have just made.
.proc banqi_show_action
    inc banqi_moving
    if_no_square banqi_last_attacker, plain
    jsr show_dark_take
    bra done
plain:
    lda banqi_last_from
    cmp banqi_last_to
    bne :+
    jsr moved_piece
    jsr show_flip
    bra done
:   jsr show_move
done:
    stz banqi_moving
    rts
.endproc

; The target turns up while the attacker waits on its square. Then it is taken, or the attacker bumps into it.
.proc show_dark_take
    lda banqi_last_taken
    cmp #BANQI_EMPTY
    beq fails
    jsr moved_piece
    jsr wait_at_home
    lda banqi_last_taken
    jsr show_flip
    jmp show_move

fails:
    lda banqi_last_attacker
    jsr banqi_cell_at
    jsr wait_at_home
    jsr moved_piece
    jsr show_flip
    lda banqi_last_attacker
    jsr banqi_lift
    lda banqi_last_to
    jsr bump_to
    play_effect EFFECT_REFUSAL
    lda banqi_last_attacker
    jsr bump_to
    jmp banqi_lower
.endproc

; In:       A = the piece that may be hovering
.proc wait_at_home
    tax
    if_no_square banqi_lifted, done
    jmp land_as
done:
    rts
.endproc

; In:       A = square
.proc bump_to
    jsr banqi_square_corner
    lda #BUMP
    jmp glide
.endproc

; In:       A = the piece that turns up on banqi_last_to
.proc show_flip
    pha
    play_effect EFFECT_FLIP
    lda banqi_last_to
    ldx #DISC_BACK
    jsr raise
    lda banqi_last_to
    jsr banqi_square_corner
    lda 1,s
    ora #DISC_LARGE | IN_13_FRAMES
    jsl flip_disc
    jsr await_disc
    plx
    lda banqi_last_to
    jmp land_as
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
    lda #SLIDE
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
    lda #SLIDE
    bra go
over_screen:
    lda #JUMP
go:
    jsr glide
    play_effect EFFECT_TAKE
    lda banqi_last_to
    jsr land
    .assert * = send_to_camp, error, "falls through"
.endproc

.proc send_to_camp
    INSET = (SQUARE_SIZE - DISC_SMALL_PIXELS) / 2
    lda banqi_last_to
    sta banqi_lifted
    .repeat 2, axis
        lda lifted_x + 2 * axis
        add #INSET
        sta lifted_x + 2 * axis
    .endrepeat
    lda banqi_last_taken
    ora #DISC_SMALL
    jsl change_lifted
    lda banqi_last_taken
    jsr banqi_tent_corner
    lda #JUMP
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

; In:       A = IN_..._FRAMES + the height of its arc, X, Y = the pixel at which it ends
.proc glide
    jsl slide_lifted
    .assert * = await_disc, error, "falls through"
.endproc

.proc await_disc
    jsr banqi_busy_frame
    lda lifted_steps
    bne await_disc
    rts
.endproc

; Draws the disc that is off the table, if there is one.
.proc banqi_draw_lifted
    if_no_square banqi_lifted, done
    jsl draw_lifted
done:
    rts
.endproc
