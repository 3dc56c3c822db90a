; One piece collects stars among sleeping ones, and stays in hand throughout. The build has proved that wherever it goes,
; it can still reach every star. To the rules, a sleeper is one of Red's covered pieces in jieqi.
.include "scenes/small_games/small_games.inc"
.export stars_left, stars_runner

STAR_SIZE     = 1 + XIANGQI_SQUARES
BURST_FRAMES  = 16
FEWEST_FRAMES = 100
FARTHEST      = $FF

.struct StarProof
    fewest  .word                   ; moves that collect them all
    count   .word
.endstruct                          ; then for each star its square, and from every square the moves that reach it

.segment "BSS_XIANGQI"
stars_runner:   .res 2              ; its square
stars_left:     .res 2              ; a bit for each, the first lowest
moves_made:     .res 2
pointed:        .res 2              ; the square of a hint, or XIANGQI_NO_SQUARE
burst:          .res 2              ; frames for which the latest star still sparkles
visitor:        .res 2              ; a routine
star_bit:       .res 2
target:         .res 2
nearest:        .res 2

.segment "XIANGQI"

; Finds the runner, and puts out the stars.
.proc stars_begin
    stz moves_made
    stz burst
    lda #XIANGQI_NO_SQUARE
    sta pointed
    lda_step Round::proof
    tax
    lda f:TABLES_BANK + StarProof::count,x
    stz stars_left
count:
    sec
    rol stars_left
    dec
    bne count
    ldx #XIANGQI_SQUARES
find:
    dex
    lda_byte xiangqi_covered,x
    bne find
    lda_byte xiangqi_board,x
    cmp #XIANGQI_NO_PIECE
    beq find
    stx stars_runner
    stx board_cursor
    rts
.endproc

; Calls a routine for each star that is left, with A = its square, X = its table and star_bit.
; In:       A = the routine
.proc each_star
    sta visitor
    lda #1
    sta star_bit
    lda_step Round::proof
    add #.sizeof(StarProof)
next:
    pha
    lda star_bit
    bit stars_left
    beq :+
    lda 1,s
    tax
    lda_byte f:TABLES_BANK,x
    jsr visit
:   asl star_bit
    pla
    add #STAR_SIZE
    ldx stars_left
    cpx star_bit
    bcs next
    rts
visit:
    jmp (visitor)
.endproc

; A frame's stars, the hint's arrow and the sparkles.
.proc stars_draw
    lda pointed
    cmp #XIANGQI_NO_SQUARE
    beq :+
    ldy #.loword(-DISC_MEDIUM_PIXELS / 2 - 4)
    ldx #SPRITE_ARROW_DOWN
    jsr draw_bobbing
:   lda burst
    beq :+
    jsr draw_burst
:   lda #.loword(draw_star)
    bra each_star
.endproc

.proc draw_star
    ldy #.loword(-1)
    ldx #SPRITE_STAR
    .assert * = draw_bobbing, error, "falls through"
.endproc

; In:       A = a square, X = a sprite, Y = pixels down from its centre
.proc draw_bobbing
    phx
    phy
    jsl board_centre
    jsl sway
    adc 1,s
    sty target
    add target
    ply
    tay
    pla
    ora #SPRITE_BEHIND_WINDOWS
    jsl draw_sprite
    rts
.endproc

.macro sparkle across, down
    lda stars_runner
    jsl board_centre
    txa
    across 1,s
    tax
    tya
    down 1,s
    tay
    jsr draw_sparkle
.endmacro

.proc draw_burst
    dec burst
    lda #BURST_FRAMES + DISC_MEDIUM_PIXELS / 3
    sub burst
    pha
    sparkle sub, sub
    sparkle add, sub
    sparkle sub, add
    sparkle add, add
    pla
    rts
draw_sparkle:
    lda #SPRITE_SPARKLE | SPRITE_BEHIND_WINDOWS
    jsl draw_sprite
    rts
.endproc

; Out:      carry set once the last star is collected, or clear if the player left
.proc stars_play
    jsl board_pick_up
    jsr ask_move
    bcc done
    pha
    lda #XIANGQI_NO_SQUARE
    sta pointed
    lda_byte 2,s
    sta stars_runner
    inc moves_made
    pla
    jsr class_play
    lda #.loword(collect)
    jsr each_star
    jsr give_turn_back
    lda stars_runner
    sta board_cursor
    lda stars_left
    bne stars_play
    lda_step Round::proof
    tax
    lda f:TABLES_BANK + StarProof::fewest,x
    cmp moves_made
    bcc won
    ldx #.loword(list_round_fewest + 2)
    jsr class_say
    lda #FEWEST_FRAMES
    jsr class_pause
won:
    sec
done:
    rts
.endproc

; Out:      carry set and A = a legal move of the runner, or carry clear if the player left
.proc ask_move
    lda #CLASS_MOVING
    sta class_waiting
wait:
    call_desk frame
    lda pad_pressed
    bit #BUTTON_B
    bne back
    bit #BUTTON_X
    bne hint
    bit #BUTTON_A
    beq update
    ldx board_cursor
    cpx stars_runner
    beq stays
    lda_byte xiangqi_covered,x
    bne asleep
update:
    ldx #PAD_EITHER
    jsl board_update
    cmp #BOARD_MOVE
    bne wait
    txa
    rts
stays:
    ldx #.loword(list_round_rings + 2)
    bra say
asleep:
    stx board_blocker
    ldx #.loword(list_round_asleep + 2)
say:
    lda f:TABLES_BANK + Line::string,x
    pha
    ldx stars_runner
    lda_byte xiangqi_board,x
    tay
    pla
    jsr class_say_as
    bra wait
hint:
    jsr point_on
    bra wait
back:
    jsl talk_is_passing
    bcs wait
    jmp class_leave
.endproc

; For each_star.
.proc collect
    cmp stars_runner
    bne done
    lda star_bit
    trb stars_left
    lda #BURST_FRAMES
    sta burst
    lda #EFFECT_TURN_UP_GOOD
    ldx stars_left
    bne :+
    lda #EFFECT_TURN_UP_GRAND
:   jsl sound_play_effect
done:
    rts
.endproc

; Black has no pieces, so the rules start anew from the board as it is.
.proc give_turn_back
    .assert CAST_RED_ADVISOR = 1, error, "a sleeper is an advisor, also under its cover"
    a8
    ldx #XIANGQI_SQUARES - 1
cover:
    lda xiangqi_covered,x
    beq :+
    lda #CAST_RED_ADVISOR + XIANGQI_COVER
    sta xiangqi_board,x
:   dex
    bpl cover
    a16
    stz xiangqi_turn
    lda #1
    start_thinker xiangqi_set_up_as
wait:
    call_desk frame
    lda thinker_busy
    ora burst
    bne wait
    rts
.endproc

; Puts the cursor one move nearer to the nearest star.
.proc point_on
    jsl talk_stop
    play_effect EFFECT_CONFIRM
    lda #.loword(score_nearness)
    jsr round_best_move
    xba
    and #$00FF
    sta board_cursor
    sta pointed
    rts
.endproc

.proc score_nearness
    tax
    and #$00FF
    cmp stars_runner
    bne sleeper
    txa
    xba
    and #$00FF
    sta target
    lda #FARTHEST
    sta nearest
    lda #.loword(measure)
    jsr each_star
    lda #FARTHEST + 1
    sub nearest
    rts
sleeper:
    lda #0
    rts

measure:
    txa
    add target
    tax
    lda_byte f:TABLES_BANK + 1,x
    cmp nearest
    bcs :+
    sta nearest
:   rts
.endproc
