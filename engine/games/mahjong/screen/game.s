; What the match shell needs to know of mahjong: its options, and how to begin, resume and draw a hand.
.include "games/mahjong/screen/screen.inc"

.segment "BSS_MAHJONG"
mahjong_is_lent:    .res 2          ; not 0 in a lesson, which has no clocks, chatter, pause menu or save

.segment "MAHJONG"

begin_game_table mahjong, GAME_MAHJONG, TEXT_HALL_MAHJONG, TEXT_HALL_MAHJONG_ABOUT, SPRITE_ICON_MAHJONG, CAST_BLACK_ELEPHANT
    .word TEXT_MAHJONG_TITLE, .loword(deck_rules_mahjong), 0
    .word TEXT_MAHJONG_OPTION_CLAIMS, TEXT_MAHJONG_OPTION_GENERALS, TEXT_MAHJONG_OPTION_FIVE, 0
    .word NO_LABEL, NO_LABEL
    .faraddr mahjong_game, begin, resume, mahjong_draw, mahjong_labels, mahjong_sprites, mahjong_take_turns
.assert * - mahjong_match = .sizeof(Game), error, "mahjong_match is not a Game"
.assert MAHJONG_CLAIMS = 1 && MAHJONG_MIXED_GENERALS = 2 && MAHJONG_FIVE_SOLDIERS = 4, error, "the options' order"

; Game::begin.
.proc begin
    pha
    lda match_first_seat
    xba
    ora match_setup + Setup::options
    tax
    pla
    jsl mahjong_new_game
    jsr mahjong_reset_screen
    inc mahjong_needs_deal
    lda #TABLETOP_BOX_SIZE
    sta mahjong_wall_shown
    rtl
.endproc

; Game::resume.
.proc resume
    jsl mahjong_resume
    bcs done
    jsr mahjong_reset_screen
    jsr mahjong_arrange
    copy_words mahjong_wanted, mahjong_faces, SPOT_WINNING
    lda mahjong_wall_left
    sta mahjong_wall_shown
    lda mahjong_discard_count
    beq :+
    dec
    asl
    adc #SPOT_CAMP
    sta mahjong_marked
:   clc
done:
    rtl
.endproc

; Forgets all that the screen shows, without drawing.
.proc mahjong_reset_screen
    jsr mahjong_empty_spots
    stz mahjong_is_lent
    stz mahjong_reserved
    stz mahjong_needs_deal
    stz mahjong_winning_spots
    stz mahjong_refusal_frames
    stz mahjong_cursor
    clear_words mahjong_waits_gone, MAX_WAITS * SPOT
    clear_words mahjong_seconds_shown, MAHJONG_SEATS * 2
    .assert FACE_NEUTRAL = 0, error, "the moods are cleared"
    clear_words mahjong_moods, MAHJONG_SEATS * 2
    lda #NOTHING
    sta mahjong_question
    sta mahjong_marked
    sta mahjong_offered
    sta mahjong_starred
    lda #DISC_NONE
    sta mahjong_carried
    lda #MAHJONG_NO_SEAT
    sta mahjong_lit_seat
    lda #TEXT_MAHJONG_DEALING
    sta mahjong_prompt
    lda #TEXT_MAHJONG_COLLECTING
    sta mahjong_waits_label
    rts
.endproc

; Game::draw.
.proc mahjong_draw
    lda #SCREEN_MAHJONG_PLAY
    jsl screen_begin
    jsr mahjong_place_all
    jsr mahjong_load_portraits
    rtl
.endproc
