; Banqi as the match shell sees it.
.include "games/banqi/screen/screen.inc"

FIRST_CURSOR = BANQI_COLUMNS + BANQI_COLUMNS / 2 - 1

.segment "BANQI"

begin_game_table banqi, GAME_BANQI, TEXT_HALL_BANQI, TEXT_HALL_BANQI_ABOUT, SPRITE_ICON_BANQI, CAST_BLACK_SOLDIER
    .word TEXT_BANQI_TITLE, .loword(deck_rules_banqi), 1
    .word TEXT_BANQI_LONG_CHARIOT, TEXT_BANQI_CHAIN_CAPTURES, TEXT_BANQI_DARK_CAPTURES, 0
    .word NO_LABEL, NO_LABEL
    .faraddr banqi_kept, begin, resume, draw, labels, sprites, banqi_run_game
.assert * - banqi_match = .sizeof(Game), error, "banqi_match is not a Game"
.assert BANQI_LONG_CHARIOT = 1 && BANQI_CHAIN_CAPTURES = 2 && BANQI_DARK_CAPTURES = 4, error, "as their labels"

.proc begin
    ldx match_setup + Setup::options
    jsl banqi_new_game
    stz banqi_plies
    jsr banqi_reset_screen
    rtl
.endproc

.proc resume
    jsr banqi_reset_screen
    lda f:match_kept + Kept::size
    sub #.sizeof(Kept)
    jml banqi_unpack
.endproc

; The overlay may hold another game's leftovers.
.proc banqi_reset_screen
    lda #FIRST_CURSOR
    sta banqi_cursor
    lda #BANQI_NO_SQUARE
    sta banqi_lifted
    sta banqi_hinted
    sta banqi_attacker
    lda #NO_LABEL
    sta banqi_greeting
    stz banqi_moving
    stz banqi_asking
    stz banqi_hint_pending
    stz banqi_target_count
    stz banqi_blocker_frames
    jmp banqi_hush
.endproc

.proc draw
    lda #SCREEN_BANQI_GUIDE
    jsl screen_begin
    jsr banqi_draw_table
    rtl
.endproc

.proc labels
    lda #TEXT_BANQI_SECONDS
    sta match_seconds_text
    lda #0
    jsr show_plate
    lda #1
    jsr show_plate
    jsr banqi_forget_guide
    rtl
.endproc

; In:       A = seat
.proc show_plate
    pha
    add #SLOT_BANQI_PLAYER_NAME
    tax
    pla
    pha
    adc #SLOT_BANQI_BANQI_SECONDS
    tay
    pla
    jsl match_show_seat
    rts
.endproc

.proc sprites
    lda match_shaded
    bne dimmed
    jsr banqi_draw_marks
    jsr banqi_update_moves
    rtl
dimmed:
    jsr banqi_draw_lifted
    rtl
.endproc
