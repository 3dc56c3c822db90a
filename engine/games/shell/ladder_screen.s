; The ladder: each opponent stands on a step above its medal, and the player rides a cloud to the one to meet.
.include "games/shell/ladder.inc"
.export ladder_cursor, ladder_suggested, ladder_is_open

; From the centre of a step's medal.
DISC_LEFT  = FIGURE_LADDER_RUNG_WIDTH / 2
DISC_UP    = FIGURE_LADDER_MEDAL_Y + FIGURE_LADDER_MEDAL_HEIGHT / 2 - FIGURE_LADDER_RUNG_Y
RIDER_UP   = FIGURE_LADDER_MEDAL_Y + FIGURE_LADDER_MEDAL_HEIGHT / 2 - FIGURE_LADDER_RIDER_Y
RIDER_SLOT = 0

.segment "BSS"
ladder_is_open:     .res 2
ladder_cursor:      .res 2
ladder_suggested:   .res 2
length:             .res 2
rider:              .res 4          ; the medal's place that it has come to

.segment "HIGH"
medals:             .res 2 * MOST_RUNGS

.segment "SCENES"

medal_sprites: .word SPRITE_ARROW_UP, SPRITE_MEDAL_SILVER, SPRITE_MEDAL_GOLD

; By a ladder's length, from 1, and a rung's number: its step. A short ladder reaches the top too.
steps:
    .repeat MOST_RUNGS, last
        .repeat MOST_RUNGS, number
            .byte (number + 1) * MOST_RUNGS / (last + 1) - 1
        .endrepeat
    .endrepeat

; The cloud, from the middle of the rider's top: across, and down. The last is in front.
puffs: .word .loword(-19), 48, 19, 48, .loword(-10), 51, 10, 51, 0, 52
PUFFS_SIZE = * - puffs

; A beginner's first game of a kind starts at once, against the lowest.
; Out:      carry set if an opponent was chosen, and match_setup has its level
.proc ladder_choose
    lda player_is_beginner
    beq show
    jsr match_record
    lda match_records + GameRecord::set_up,x
    bne show
    sec
    rts
show:
    jsr ladder_present_rung
    sta ladder_cursor
    jsr draw_scene
    inc ladder_is_open
wait:
    jsr draw_sprites
    jsl ui_frame
    lda pad_pressed
    bit #BUTTONS_CONFIRM
    bne chosen
    bit #BUTTON_B
    bne back
    jsr obey_dpad
    bra wait
back:
    play_effect EFFECT_BACK
    clc
    bra close
chosen:
    play_effect EFFECT_CONFIRM
    sec
close:
    stz ladder_is_open
    rts
.endproc

.proc draw_scene
    lda #SCREEN_LADDER_CLIMB
    jsl screen_begin
    jsr ladder_suggestion
    sta ladder_suggested
    jsr ladder_length
    sta length
next:
    dec
    pha
    jsr draw_step
    pla
    bne next
    ; The rider sets out from the foot, and so shows the way that the player has come.
    jsr locate_medal
    stx rider
    sty rider + 2
    lda player_portrait
    ldy #FACE_HAPPY
    ldx #RIDER_SLOT
    jsl load_portrait
    jsr introduce
    jsl fade_in
    rts
.endproc

; In:       A = a rung's number
.proc draw_step
    pha
    jsr ladder_medal
    tay
    lda 1,s
    asl
    tax
    tya
    sta f:medals,x
    lda 1,s
    jsr ladder_rung
    lda_rung opponent
    add #DISC_LARGE
    plx
    pha
    txa
    jsr locate_disc
    pla
    jsl place_disc
    rts
.endproc

; In:       A = a rung's number
; Out:      X, Y = the centre of its medal
.proc locate_medal
    pha
    lda length
    ldx #MOST_RUNGS
    jsl times
    add 1,s
    plx
    tax
    lda_byte steps - MOST_RUNGS,x
    add #FIGURE_LADDER_MEDAL
    tax
    jsl figure_locate
    rts
.endproc

; In:       A = a rung's number
; Out:      X, Y = the top left of its disc
.proc locate_disc
    jsr locate_medal
    txa
    sub #DISC_LEFT
    tax
    tya
    sub #DISC_UP
    tay
    rts
.endproc

; Makes the rung at the cursor the opponent, who says how it plays.
.proc introduce
    lda ladder_cursor
    jsr ladder_rung
    lda_rung level
    sta match_setup + Setup::level
    phx
    lda_rung name
    ldx #SLOT_LADDER_PLAYER_NAME
    jsl text_show
    plx
    lda_rung opponent
    ora #FACE_HAPPY << 8
    tay
    lda_rung says
    ldx #SLOT_LADDER_BANNER
    jsl speech_start
    rts
.endproc

.proc obey_dpad
    ldx ladder_cursor
    inx
    lda pad_repeated
    jsl mirror_buttons
    bit #BUTTON_UP | BUTTON_RIGHT
    bne move
    dex
    dex
    bit #BUTTON_DOWN | BUTTON_LEFT
    beq done
move:
    cpx length
    bcs done
    stx ladder_cursor
    play_effect EFFECT_CURSOR
    jmp introduce
done:
    rts
.endproc

.proc draw_sprites
    lda ladder_cursor
    jsr locate_disc
    txa
    add #FIGURE_LADDER_RUNG_WIDTH / 2
    tax
    tya
    adc #FIGURE_LADDER_RUNG_HEIGHT / 2
    tay
    lda #SPRITE_CURSOR_LARGE
    jsl draw_cursor
    jsr move_rider
    jsr draw_rider
    lda length
next:
    dec
    pha
    jsr draw_medal
    pla
    bne next
    rts
.endproc

; The suggested step has a bobbing arrow where its medal will hang, or else its medal bobs.
; In:       A = a rung's number
.proc draw_medal
    pha
    asl
    tax
    lda f:medals,x
    asl
    tax
    lda medal_sprites,x
    pha
    lda 3,s
    jsr locate_medal
    lda 3,s
    cmp ladder_suggested
    beq suggested
    lda 1,s
    cmp #SPRITE_ARROW_UP
    bne draw
    bra done
suggested:
    jsl sway
    phy
    adc 1,s
    ply
    tay
    dey
draw:
    lda 1,s
    jsl draw_sprite
done:
    pla
    pla
    rts
.endproc

; An eighth of the way to the cursor, and at least a pixel.
.proc move_rider
    lda ladder_cursor
    jsr locate_medal
    txa
    ldx #0
    jsr approach
    tya
    ldx #2
    .assert * = approach, error, "falls through"
.endproc

; In:       A = the goal, X = the axis. Keeps Y
.proc approach
    sub rider,x
    bmi shift
    add #7
shift:
    .repeat 3
        cmp #$8000
        ror
    .endrepeat
    add rider,x
    sta rider,x
    rts
.endproc

.proc draw_rider
    jsl sway
    adc rider + 2
    sub #RIDER_UP
    pha
    ldx #PUFFS_SIZE - 4
puff:
    phx
    lda 3,s
    add puffs + 2,x
    tay
    lda rider
    add puffs,x
    tax
    lda #SPRITE_PUFF
    jsl draw_sprite
    pla
    sub #4
    tax
    bcs puff
    ply
    lda rider
    sub #PORTRAIT_SIZE / 2
    tax
    lda #RIDER_SLOT
    ora screen_mirrored
    jsl draw_portrait
    rts
.endproc
