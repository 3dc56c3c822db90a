; A covered piece turns up where it has landed: it shivers to a drum roll, flips large, and stars fly. Play goes on
; from the end of the flip.
.include "games/xiangqi/board/internal.inc"

SHIVER_FRAMES = 20
BURST_FRAMES  = 32
GROWTH        = (DISC_LARGE_PIXELS - DISC_MEDIUM_PIXELS) / 2
RAYS          = 8

.struct Fanfare
    effect  .word
    sprite  .word
    rays    .word
.endstruct

.segment "BSS_XIANGQI"
board_shiver:   .res 2              ; frames until the flip; 0 if no piece is to turn up
board_burst:    .res 2              ; frames for which the stars still fly
fanfare:        .res 2              ; an offset in `fanfares`
reaches:        .res 10             ; along an axis: -1, -3/4, 0, 3/4 and 1 times the stars' distance

.segment "XIANGQI"

; By kind, from the advisor: the luckier, the grander.
fanfares:
    .word EFFECT_TURN_UP_PLAIN, SPRITE_SPARKLE, 4
    .word EFFECT_TURN_UP_PLAIN, SPRITE_SPARKLE, 4
    .word EFFECT_TURN_UP_GRAND, SPRITE_STAR, RAYS
    .word EFFECT_TURN_UP_GOOD, SPRITE_SPARKLE, RAYS
    .word EFFECT_TURN_UP_GOOD, SPRITE_SPARKLE, RAYS
    .word EFFECT_TURN_UP_SMALL, SPRITE_SPARKLE, 2

; By ray: offsets in `reaches`.
rays_x: .word 2, 6, 2, 6, 4, 4, 0, 8
rays_y: .word 2, 2, 6, 6, 0, 8, 4, 4

; By the frames that are left: quick at first, and then hanging in the air.
distances:
    .repeat BURST_FRAMES, left
        .byte 32 - 22 * left * left / (BURST_FRAMES * BURST_FRAMES)
    .endrepeat

; For board_play: has a covered piece shiver once it has landed.
; In:       X = the square that it leaves
.proc board_expect_turn_up
    lda_byte xiangqi_covered,x
    beq :+
    lda #SHIVER_FRAMES + 1
:   sta board_shiver
    rts
.endproc

; A frame of the shiver, which A or B cuts short. The last one starts the flip.
; In:       X = the square, whose piece the rules have turned up
.proc board_shiver_on
    lda board_shiver
    cmp #SHIVER_FRAMES + 1
    bne shiver
    dec board_shiver
    lda #DISC_NONE
    jsr board_show_face
    play_effect EFFECT_DRUM_ROLL
    rts
shiver:
    lda pad_pressed
    and #BUTTON_A | BUTTON_B
    bne flip
    dec board_shiver
    beq flip
    txa
    jsr board_corner_of
    lda board_shiver
    and #2
    dec
    stx lifted_x
    add lifted_x
    sta lifted_x
    rts
flip:
    stz board_shiver
    lda #BURST_FRAMES
    sta board_burst
    jsr board_piece_at
    pha
    txa
    jsr board_corner_of
    repeated ::GROWTH, dex
    repeated ::GROWTH, dey
    lda 1,s
    ora #DISC_LARGE | IN_13_FRAMES
    jsl flip_disc
    pla
    cmp #XIANGQI_KINDS
    bcc :+
    sbc #XIANGQI_KINDS
:   dec
    ldx #.sizeof(Fanfare)
    jsl times
    stx fanfare
    lda f:fanfares + Fanfare::effect,x
    sta f:board_landing_effect
    rts
.endproc

; Once the flip has ended: the large disc beams for a moment among its stars.
.proc board_draw_burst
    jsl draw_lifted
    dec board_burst
    ldx board_burst
    lda_byte f:distances,x
    sta reaches + 8
    lsr
    lsr
    sub reaches + 8
    sta reaches + 2
    negate
    sta reaches + 6
    stz reaches + 4
    lda reaches + 8
    negate
    sta reaches

    ldx fanfare
    lda f:fanfares + Fanfare::rays,x
    asl
next:
    dec
    dec
    pha
    tax
    lda f:rays_y,x
    tay
    lda reaches,y
    add lifted_y
    add #DISC_LARGE_PIXELS / 2
    pha
    lda f:rays_x,x
    tay
    lda reaches,y
    add lifted_x
    add #DISC_LARGE_PIXELS / 2
    pha
    ldx fanfare
    lda f:fanfares + Fanfare::sprite,x
    ora #SPRITE_BEHIND_WINDOWS
    plx
    ply
    jsl draw_sprite
    pla
    bne next
    rts
.endproc
