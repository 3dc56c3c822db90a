; Each frame's sprites, from front to back.
.include "games/mahjong/screen/screen.inc"

BEHIND       = SPRITE_BEHIND_WINDOWS
STACK_HEIGHT = 4                    ; discs
STACKS       = MAHJONG_WALL_SIZE / STACK_HEIGHT
STACK_PITCH  = 15
BLINK_BITS   = %111000              ; of frame_count: off for 8 frames in 64
PORTRAIT_X   = RIVAL_X + (RIVAL_WIDTH - PORTRAIT_SIZE) / 2
LARGE_MIDDLE  = DISC_LARGE_PIXELS / 2
MEDIUM_MIDDLE = DISC_MEDIUM_PIXELS / 2
SMALL_MIDDLE  = DISC_SMALL_PIXELS / 2

.segment "BSS_MAHJONG"
mahjong_moods:          .res MAHJONG_SEATS * 2  ; FACE_
mahjong_cursor:         .res 2      ; a spot of the person's rack
mahjong_marked:         .res 2      ; the spot of the latest discard, or NOTHING
mahjong_offered:        .res 2      ; the spot of the piece that the person is asked about, or NOTHING
mahjong_starred:        .res 2      ; the spot that a hint points out, or NOTHING
mahjong_refusal_frames: .res 2      ; for how long the open set stays crossed

.segment "MAHJONG"

; Draws a sprite so many pixels into spot X, which is kept.
.macro mark sprite, middle
    lda #(sprite) | BEHIND
    ldy #middle
    jsr draw_on_spot
.endmacro

; Game::sprites.
.proc mahjong_sprites
    jsr draw_carried
    lda match_shaded
    bne dimmed
    jsr draw_hint
    jsr draw_choice
    jsr draw_marks
    jsr draw_open_set
    jsr draw_middle
    jsr draw_rivals
    rtl
dimmed:
    jsr mahjong_dim_plates
    jsr draw_rivals
    rtl
.endproc

; In:       A = a sprite, X = spot, which is kept; Y = how many pixels into it
.proc draw_on_spot
    phx
    pha
    phy
    tya
    add mahjong_spot_y,x
    tay
    pla
    adc mahjong_spot_x,x
    tax
    pla
    jsl draw_sprite
    plx
    rts
.endproc

.proc draw_carried
    lda mahjong_carried
    cmp #DISC_NONE
    beq done
    jsl draw_lifted
done:
    rts
.endproc

; The cursor, or an arrow over the piece that it has picked up.
.proc draw_choice
    ldx mahjong_cursor
    lda mahjong_spot_x,x
    add #LARGE_MIDDLE
    tax
    lda mahjong_question
    cmp #TEXT_MAHJONG_ASK_DISCARD
    beq raised
    cmp #TEXT_MAHJONG_ASK_CHOOSE
    bne done
    lda #SPRITE_CURSOR_LARGE | BEHIND
    ldy #OWN_RACK_Y + LARGE_MIDDLE
    jsl draw_cursor
done:
    rts
raised:
    jsl sway
    adc #OWN_RACK_Y - 18
    tay
    lda #SPRITE_ARROW_UP | BEHIND
    jsl draw_sprite
    rts
.endproc

; A star bobs at the disc's top, where its name can still be read.
.proc draw_hint
    ldx mahjong_starred
    bmi done
    lda mahjong_carried
    cmp #DISC_NONE
    bne done
    lda mahjong_spot_x,x
    add #LARGE_MIDDLE
    tax
    jsl sway
    adc #OWN_RACK_Y - 4
    tay
    lda #SPRITE_STAR | BEHIND
    jsl draw_sprite
done:
    rts
.endproc

.proc draw_marks
    ldx #SPOT_WAITS
next:
    lda mahjong_waits_gone - SPOT_WAITS,x
    beq :+
    mark SPRITE_CROSS, SMALL_MIDDLE + 5
:   next_spot SPOT_WALL, next
    ldx mahjong_offered
    bpl draw_offer
    ldx mahjong_marked
    bmi done
    mark SPRITE_LAST_MEDIUM, MEDIUM_MIDDLE
done:
    rts
.endproc

; A blinking gold rim and cursor on spot X.
.proc draw_offer
    lda frame_count
    and #BLINK_BITS
    beq done
    cpx #SPOT_CAMP
    bcs in_camp
    mark SPRITE_RIM_LARGE, LARGE_MIDDLE
    mark SPRITE_CURSOR_LARGE_WIDE, LARGE_MIDDLE
done:
    rts
in_camp:
    mark SPRITE_RIM_MEDIUM, MEDIUM_MIDDLE
    mark SPRITE_CURSOR_MEDIUM_WIDE, MEDIUM_MIDDLE
    rts
.endproc

; While the person chooses, a lock on each piece that must stay; after a refusal, a cross on the one tried.
.proc draw_open_set
    lda mahjong_question
    cmp #TEXT_MAHJONG_ASK_CHOOSE
    bne done
    lda #PERSON
    jsr mahjong_first_concealed
    beq done
    lda mahjong_refusal_frames
    beq locks
    dec mahjong_refusal_frames
    ldx mahjong_cursor
    mark SPRITE_CROSS, LARGE_MIDDLE
locks:
    ldx #0
next:
    mark SPRITE_LOCK, DISC_LARGE_PIXELS - 5
    next_spot OPEN_SET, next
done:
    rts
.endproc

.proc draw_middle
    lda mahjong_winning_spots
    beq draw_wall
    cmp #SPOT_FIVE
    beq stars
    lda #SPRITE_PLUS | BEHIND
    ldx #(SET_X + 3 * DISC_LARGE_PIXELS + PAIR_X) / 2
    ldy #CAMP_Y + LARGE_MIDDLE
    jsl draw_sprite
stars:
    ldx #SET_X - 14
    jsr draw_star
    ldx #SCREEN_WIDTH - (SET_X - 14)
    .assert * = draw_star, error, "falls through"
.endproc

.proc draw_star
    jsl sway
    adc #CAMP_Y + LARGE_MIDDLE - 1
    tay
    lda #SPRITE_STAR | BEHIND
    jsl draw_sprite
    rts
.endproc

stacks: .word SPRITE_WALL_1, SPRITE_WALL_2, SPRITE_WALL_3, SPRITE_WALL_4

; Stacks from the left, of which the last may be lower.
.proc draw_wall
    ldx #WALL_X + SMALL_MIDDLE
    lda mahjong_wall_shown
next:
    dec
    bmi done
    pha
    phx
    cmp #STACK_HEIGHT
    bcc :+
    lda #STACK_HEIGHT - 1
:   asl
    tay
    lda stacks,y
    ora #BEHIND
    ldy #WALL_Y + SMALL_MIDDLE
    jsl draw_sprite
    pla
    add #STACK_PITCH
    tax
    pla
    sub #STACK_HEIGHT - 1
    cpx #WALL_X + STACKS * STACK_PITCH
    bcc next
done:
    rts
.endproc

; The rival whose turn it is bobs, and has a bubble while it thinks.
.proc draw_rivals
    lda #1
    ldx #PORTRAIT_X
next:
    pha
    phx
    ldy #PORTRAIT_Y
    cmp mahjong_lit_seat
    bne draw
    lda match_shaded
    bne draw
    lda mahjong_phase
    cmp #MAHJONG_PHASE_DISCARD
    bne bob
    txa
    add #PORTRAIT_SIZE + 2
    tax
    ldy #PORTRAIT_Y + 12
    lda #SPRITE_THINKING | BEHIND
    jsl draw_sprite
bob:
    jsl sway
    adc #PORTRAIT_Y
    tay
draw:
    lda 1,s
    tax
    lda 3,s
    dec
    ora #BEHIND
    jsl draw_portrait
    pla
    add #RIVAL_WIDTH
    tax
    pla
    inc
    cmp #MAHJONG_SEATS
    bcc next
    rts
.endproc

; Loads the three rivals in their moods, with the screen off.
.proc mahjong_load_portraits
    ldx #2
next:
    phx
    jsr describe_portrait
    jsl load_portrait
    plx
    next_spot MAHJONG_SEATS * 2, next
    rts
.endproc

; In:       A = FACE_, X = any seat or MAHJONG_NO_SEAT; only the rivals have faces
.proc mahjong_set_mood
    dex
    cpx #MAHJONG_SEATS - 1
    bcs done
    tay
    inx
    txa
    asl
    tax
    tya
    cmp mahjong_moods,x
    beq done
    sta mahjong_moods,x
    jsr mahjong_reserve
    phx
    jsr describe_portrait
    jsl begin_portrait
    plx
    jsr mahjong_reserve
    jsr describe_portrait
    jsl finish_portrait
done:
    rts
.endproc

; In:       X = seat * 2
; Out:      A, X and Y as load_portrait takes them
.proc describe_portrait
    ldy mahjong_moods,x
    lda match_cast,x
    pha
    txa
    lsr
    dec
    tax
    pla
    rts
.endproc
