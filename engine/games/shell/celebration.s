; A win: confetti falls, the pieces dance, and a star brings the prize.
.include "games/shell/ladder.inc"
.export celebration_frames := frames

ARRIVAL_FRAMES = 48                 ; until the star has come down, and becomes the prize
BURST_FRAMES   = 40                 ; for which stars then fly from it
WHOLE_FRAMES   = 420
BEAT_FRAMES    = 27                 ; of the song, at 132 a minute
CONFETTI       = 32
HEADING_END    = SLOT_CELEBRATION_RESULT_TITLE_Y + BOX_RESULT_TITLE_HEIGHT + 4     ; from which it falls, clear of the words
RAYS_SIZE      = 8 * 4
DANCERS        = DISC_SPRITE_SLOTS
DANCER_PITCH   = FIGURE_CELEBRATION_DANCERS_WIDTH / DANCERS
FACE_SLOT      = SPEECH_PORTRAIT_SLOT
FACE_LEFT      = (FIGURE_CELEBRATION_PRIZE_WIDTH - PORTRAIT_SIZE) / 2
FACE_TOP       = 13                 ; in the prize's picture

.segment "BSS"
frames: .res 2
beat:   .res 2
medal:  .res 2                      ; doubled
winner: .res 2                      ; twice a seat
middle: .res 4                      ; of the prize's face

.segment "HIGH"
stars:  .res RAYS_SIZE              ; from the middle

.segment "SCENES"

; By medal.
prizes:         .word PICTURE_PRIZE_WREATH, PICTURE_PRIZE_SILVER, PICTURE_PRIZE_GOLD
messengers:     .word SPRITE_STAR, SPRITE_MEDAL_SILVER, SPRITE_MEDAL_GOLD
medal_titles:   .word TEXT_MEDAL_SILVER, TEXT_MEDAL_GOLD

dancers: .word CAST_RED_HORSE, CAST_BLACK_CANNON, CAST_RED_ELEPHANT, CAST_BLACK_CHARIOT
.assert * - dancers = 2 * DANCERS, error, "each disc sprite dances"

confetti: .word SPRITE_CONFETTI_RED, SPRITE_CONFETTI_GOLD, SPRITE_CONFETTI_JADE, SPRITE_CONFETTI_SKY_BLUE

; The height of a hop, through a beat.
hops:
    .repeat BEAT_FRAMES, frame
        .word 4 * 12 * frame * (BEAT_FRAMES - frame) / (BEAT_FRAMES * BEAT_FRAMES)
    .endrepeat

; The ways in which the stars fly, in pixels a frame: across, and down.
rays: .word 4, 0, 3, 3, 0, 4, .loword(-3), 3, .loword(-4), 0, .loword(-3), .loword(-3), 0, .loword(-4), 3, .loword(-3)
.assert * - rays = RAYS_SIZE, error, "eight stars"

; A scene of its own, which any press of A, B or Start ends. The caller then draws the game anew.
; In:       A = the MEDAL_, X = the winner's seat, 0 or 1; Y = the headline, a string in the box result-title
.proc match_celebrate
    asl
    sta medal
    txa
    asl
    sta winner
    phy
    lda #SCREEN_CELEBRATION
    jsl screen_begin
    pla
    ldx #SLOT_CELEBRATION_RESULT_TITLE
    jsl text_show
    jsr load_cast
    stz frames
    stz beat
    ldx #.loword(stars)
    ldy #RAYS_SIZE
    jsl wram_clear
    jsl fade_in
next:
    jsr draw_sprites
    jsl ui_frame
    lda pad_pressed
    bit #BUTTONS_CONFIRM | BUTTON_B
    bne done
    lda beat
    inc
    cmp #BEAT_FRAMES
    bcc :+
    lda #0
:   sta beat
    inc frames
    lda frames
    cmp #WHOLE_FRAMES
    beq done
    cmp #ARRIVAL_FRAMES
    bne next
    jsr show_prize
    bra next
done:
    rts
.endproc

; A medal has the face of the one who gives it, and a wreath the winner's.
.proc load_cast
    ldx winner
    lda match_cast,x
    ldx #FIGURE_CELEBRATION_WINNER
    jsr load_happy
    lda winner
    eor #2
    tax
    lda match_cast,x
    ldx #FIGURE_CELEBRATION_GUEST
    jsr load_happy
    ldx winner
    lda medal
    beq :+
    ldx #2
:   lda match_cast,x
    ldy #FACE_HAPPY
    ldx #FACE_SLOT
    jsl load_portrait
    .repeat ::DANCERS, slot
        lda dancers + 2 * slot
        add #DISC_LARGE
        ldx #slot
        jsl load_disc_sprite
    .endrepeat
    ldx #FIGURE_CELEBRATION_PRIZE
    jsl figure_locate
    txa
    add #FACE_LEFT + PORTRAIT_SIZE / 2
    sta middle
    tya
    adc #FACE_TOP + PORTRAIT_SIZE / 2
    sta middle + 2
    rts
.endproc

; In:       A = a speaker, X = a figure
.proc load_happy
    ora #FACE_HAPPY << 8
    jsl figure_load_as
    rts
.endproc

.proc show_prize
    play_effect EFFECT_WELL_DONE
    ldx medal
    lda prizes,x
    ldx #FIGURE_CELEBRATION_PRIZE
    jsl figure_load_as
    ldx medal
    beq done
    lda medal_titles - 2 * MEDAL_SILVER,x
    ldx #SLOT_CELEBRATION_RESULT_TITLE
    jsl text_show
done:
    rts
.endproc

; Those that must not go missing from a crowded line come first.
.proc draw_sprites
    ldx #SLOT_CELEBRATION_RESULT_TITLE
    jsl draw_beside
    draw_figure FIGURE_CELEBRATION_WINNER
    draw_figure FIGURE_CELEBRATION_GUEST
    jsr draw_dancers
    jsr draw_prize
    .assert * = draw_confetti, error, "falls through"
.endproc

; Each piece falls in a lane of its own, at one of two speeds, and swings as it goes.
.proc draw_confetti
    number = 3
    depth  = 1
    lda #CONFETTI - 1
next:
    pha
    ldx #97                         ; scatters them over the 256 lines of a round
    jsl times
    adc frames
    pha
    lda number,s
    and #4
    beq :+
    lda frames
    lsr
:   add depth,s
    and #$00FF
    sta depth,s
    lda number,s
    ldx #SCREEN_WIDTH / CONFETTI
    jsl times
    pha
    lda depth + 2,s
    lsr
    lsr
    and #15
    cmp #8
    bcc :+
    eor #15
:   add 1,s
    sta 1,s
    lda number + 2,s
    and #3
    asl
    tax
    lda confetti,x
    plx
    ply
    cpy #HEADING_END
    bcc :+
    jsl draw_sprite
:   pla
    dec
    bpl next
    rts
.endproc

; They hop in a wave.
.proc draw_dancers
    slot = 5
    left = 3
    ldx #FIGURE_CELEBRATION_DANCERS
    jsl figure_locate
    pea 0
    txa
    sub #(FIGURE_CELEBRATION_DANCERS_WIDTH - DANCER_PITCH + DISC_LARGE_PIXELS) / 2
    pha
    tya
    sub #DISC_LARGE_PIXELS - FIGURE_CELEBRATION_DANCERS_HEIGHT / 2
    pha
next:
    lda slot,s
    asl
    asl
    adc beat
    cmp #BEAT_FRAMES
    bcc :+
    sbc #BEAT_FRAMES
:   asl
    tax
    lda 1,s
    sub hops,x
    tay
    lda left,s
    tax
    add #DANCER_PITCH
    sta left,s
    lda slot,s
    jsl draw_disc_sprite
    lda slot,s
    inc
    sta slot,s
    cmp #DANCERS
    bcc next
    pla
    pla
    pla
    rts
.endproc

.proc draw_prize
    lda frames
    sub #ARRIVAL_FRAMES
    bcs arrived
    asl
    add middle + 2
    tay
    ldx medal
    lda messengers,x
    ldx middle
    jsl draw_sprite
    rts
arrived:
    cmp #BURST_FRAMES
    bcs face
    jsr draw_burst
face:
    lda middle
    sub #PORTRAIT_SIZE / 2
    tax
    lda middle + 2
    sub #PORTRAIT_SIZE / 2
    tay
    lda #FACE_SLOT
    jsl draw_portrait
    rts
.endproc

.proc draw_burst
    ldx #RAYS_SIZE - 2
move:
    lda f:stars,x
    add rays,x
    sta f:stars,x
    dex
    dex
    bpl move
    ldx #RAYS_SIZE - 4
next:
    phx
    lda f:stars + 2,x
    add middle + 2
    tay
    lda f:stars,x
    add middle
    tax
    lda #SPRITE_STAR
    jsl draw_sprite
    pla
    sub #4
    tax
    bcs next
    rts
.endproc
