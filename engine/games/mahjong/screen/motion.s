; Discs that slide and flip. One disc at a time is carried, as a sprite.
.include "games/mahjong/screen/screen.inc"

CARRIED_SLOT = 0
WHOLE_WAY    = 128
RAISE_STEPS  = 3
RAISE_PIXELS = 3                    ; a step
FLIP_FRAMES  = 2                    ; for each of its pictures

.segment "BSS_MAHJONG"
mahjong_carried:    .res 2          ; a face; DISC_NONE if nothing is carried
mahjong_carried_x:  .res 2          ; its top left
mahjong_carried_y:  .res 2
carried_size:       .res 2
start:              .res 4          ; x and y
goal:               .res 4
progress:           .res 2          ; an offset in `easing`
pace:               .res 2

.segment "MAHJONG"
.a16
.i16

; How much of WHOLE_WAY lies behind a disc after each frame.
easing: .word 0, 4, 12, 25, 42, 60, 78, 94, 107, 117, 123, 127, WHOLE_WAY
EASING_END = * - easing
.assert (EASING_END - 2) .mod PACE_QUICK = 0, error, "a quick slide would stop short"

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
    sta mahjong_carried
    lda mahjong_spot_x,x
    sta mahjong_carried_x
    lda mahjong_spot_y,x
    sta mahjong_carried_y
    lda mahjong_spot_sizes,x
    sta carried_size
    .assert * = mahjong_load_carried, error, "falls through"
.endproc

; Keeps X.
.proc mahjong_load_carried
    phx
    lda mahjong_carried
    clc
    adc carried_size
    ldx #CARRIED_SLOT
    jsl load_disc_sprite
    plx
    rts
.endproc

; Lifts the carried disc a little above where it lay.
.proc mahjong_raise
    .repeat ::RAISE_STEPS
        lda mahjong_carried_y
        sec
        sbc #RAISE_PIXELS
        sta mahjong_carried_y
        jsr mahjong_busy_frame
    .endrepeat
    rts
.endproc

; Slides the carried disc to a spot, and lays it there. Halfway, it takes that spot's size.
; In:       X = spot, which is kept; A = PACE_
.proc mahjong_carry
    sta pace
    stz progress
    .repeat 2, axis
        lda mahjong_carried_x + 2 * axis
        sta start + 2 * axis
    .endrepeat
    lda mahjong_spot_x,x
    sta goal
    lda mahjong_spot_y,x
    sta goal + 2
next:
    lda progress
    clc
    adc pace
    sta progress
    cmp #EASING_END / 2 - 1
    bcc :+
    jsr take_size
:   jsr advance
    jsr mahjong_busy_frame
    lda progress
    cmp #EASING_END - 2
    bcc next

    lda mahjong_carried
    jsr mahjong_put
    jsr mahjong_busy_frame          ; the sprite covers the disc while its tiles arrive
    lda #DISC_NONE
    sta mahjong_carried
    rts
.endproc

; In:       X = spot, which is kept
.proc take_size
    lda mahjong_spot_sizes,x
    cmp carried_size
    sta carried_size
    beq :+
    jmp mahjong_load_carried
:   rts
.endproc

; Sets the carried disc's place from `progress`. Keeps X.
.proc advance
    phx
    ldy progress
    ldx #2
next:
    lda easing,y
    xba
    ora goal,x
    jsr multiply_bytes
    pha
    lda #WHOLE_WAY
    sec
    sbc easing,y
    xba
    ora start,x
    jsr multiply_bytes
    clc
    adc 1,s
    asl
    xba
    and #$FF
    sta mahjong_carried_x,x
    pla
    dex
    dex
    bpl next
    plx
    rts
.endproc

; Out:      A = its low byte times its high byte. Keeps X and Y.
.proc multiply_bytes
    sta WRMPYA
    xba                             ; the product takes 8 cycles
    xba
    lda RDMPYL
    rts
.endproc

; Turns a face-down disc up.
; In:       A = the piece, X = spot, which is kept
.proc mahjong_flip
    pha
    play_effect EFFECT_FLIP
    lda #DISC_TURNING_BACK
    jsr show_turning
    lda #DISC_EDGE
    jsr show_turning
    lda 1,s
    cmp #CAST_BLACK_GENERAL
    lda #DISC_TURNING_RED
    bcc :+
    lda #DISC_TURNING_BLACK
:   jsr show_turning
    pla
    jsr mahjong_put
    jmp mahjong_busy_frame
.endproc

.proc show_turning
    jsr mahjong_put
    .repeat ::FLIP_FRAMES
        jsr mahjong_busy_frame
    .endrepeat
    rts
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
    jsr mahjong_flip
    bra settled
replace:
    jsr mahjong_put
    jsr mahjong_busy_frame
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
