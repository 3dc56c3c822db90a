; The smallest game: knock three times to win.
.include "games/shell/match.inc"
.export knocks

.segment "BSS_KNOCK"
knocks: .res 2

.segment "GAMES"
.a16
.i16

begin_game_table knock, GAME_KNOCK, TEXT_HALL_KNOCK, TEXT_HALL_KNOCK_ABOUT, SPRITE_STAR, CAST_RED_HORSE
    .word TEXT_KNOCK_TITLE, .loword(deck_rules_knock), 0
    .word NO_LABEL, NO_LABEL, NO_LABEL, 0
    .word NO_LABEL, NO_LABEL
    .faraddr knocks, begin, nothing, draw, nothing, nothing, play

begin:
    stz knocks
nothing:
    clc
    rtl

draw:
    lda #BACKDROP_TABLE
    jml scene_begin

play:
    lda #2
    jsl match_keep
:   jsl match_frame
    lda pad_pressed
    and #BUTTON_A
    beq :-
    inc knocks
    lda knocks
    cmp #3
    bcc play
    lda #MATCH_WON
    ldx #TEXT_KNOCK_WON
    ldy #SLOT_RESULT_BANNER
    jml match_finish
