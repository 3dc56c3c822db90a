; Discs that slide and flip. One disc at a time is carried, as a sprite.
.include "games/mahjong/screen/screen.inc"

RAISE_PIXELS = 9

.segment "BSS_MAHJONG"
mahjong_carried:    .res 2          ; a face; DISC_NONE if nothing is carried
carried_size:       .res 2

.segment "MAHJONG"

; In:       X = spot, which is kept
.proc mahjong_pick_up
    jsr mahjong_reserve
    lda mahjong_faces,x
    jsr hold
    lda #DISC_NONE
    jmp mahjong_put
.endproc

; Makes the wall's next disc the carried one, face down.
.proc mahjong_pick_from_wall
    jsr mahjong_reserve
    dec mahjong_wall_shown
    jsr mahjong_show_wall
    lda #DISC_BACK
    ldx #SPOT_WALL
    .assert * = hold, error, "falls through"
.endproc

; In:       A = face, X = spot, which is kept
.proc hold
    phx
    jsr describe_disc
    jsl lift_disc
    plx
    rts
.endproc

; Makes a face the carried one.
; In:       A = face, X = spot
; Out:      A = its disc there, X, Y = the top left
.proc describe_disc
    sta mahjong_carried
    ldy mahjong_spot_sizes,x
    sty carried_size
    ora carried_size
    .assert * = corner_of, error, "falls through"
.endproc

; In:       X = spot
; Out:      X, Y = its top left. Keeps A
.proc corner_of
    ldy mahjong_spot_x,x
    phy
    ldy mahjong_spot_y,x
    plx
    rts
.endproc

; Lifts the carried disc a little above where it lay.
.proc mahjong_raise
    ldx lifted_x
    lda lifted_y
    sub #RAISE_PIXELS
    tay
    lda #PACE_QUICK
    jsl slide_lifted
    bra await_disc
.endproc

; Slides the carried disc to a spot, and lays it there. Halfway, it takes that spot's size.
; In:       X = spot, which is kept; A = PACE_
.proc mahjong_carry
    phx
    jsr corner_of
    jsl slide_lifted
    plx
first_half:
    jsr moving_frame
    lda lifted_steps
    cmp #MOTION_STEPS / 2 + 1
    bcs first_half
    lda mahjong_spot_sizes,x
    cmp carried_size
    beq lay_down
    phx
    ora mahjong_carried
    jsl change_lifted
    plx
    .assert * = lay_down, error, "falls through"
.endproc

; Waits for the carried disc to come to rest, and makes it that spot's.
; In:       X = spot, which is kept
.proc lay_down
    jsr await_disc
    lda mahjong_carried
    jsr mahjong_put
    jsr moving_frame                ; the sprite covers the disc while its tiles arrive
    lda #DISC_NONE
    sta mahjong_carried
    rts
.endproc

; Keeps X.
.proc await_disc
    jsr moving_frame
    lda lifted_steps
    bne await_disc
    rts
.endproc

; Ends a frame that may have made a disc's tiles, and so has no time to close a banner. Keeps X.
.proc moving_frame
    lda mahjong_reserved
    bne :+
    inc mahjong_reserved
:   jmp mahjong_busy_frame
.endproc

; Turns a face-down disc up.
; In:       A = the piece, X = spot, which is kept
.proc flip
    jsr mahjong_reserve
    phx
    jsr describe_disc
    ora #IN_8_FRAMES
    jsl flip_disc
    plx
    play_effect EFFECT_FLIP
    lda #DISC_NONE
    jsr mahjong_put
    bra lay_down
.endproc

; Brings the racks and the camp in line with the rules, disc by disc.
.proc mahjong_settle
    jsr mahjong_reserve
    jsr mahjong_arrange
    ldx #0
next:
    lda mahjong_wanted,x
    cmp mahjong_faces,x
    beq settled
    ldy mahjong_faces,x
    cpy #DISC_BACK
    bne replace
    cmp #TABLETOP_PIECES
    bcs replace
    jsr flip
    bra settled
replace:
    jsr mahjong_put
    jsr moving_frame
settled:
    next_spot SPOT_WINNING, next
    rts
.endproc

; Gives the eye time to follow. A or B cuts it short.
; In:       X = frames
.proc mahjong_linger
    jsr mahjong_frame
    lda pad_pressed
    and #BUTTON_A | BUTTON_B
    bne done
    dex
    bne mahjong_linger
done:
    rts
.endproc
