; Jieqi as the match shell sees it. It is played at xiangqi's table.
.include "games/xiangqi/screen/internal.inc"

begin_game_table jieqi, GAME_JIEQI, TEXT_HALL_JIEQI, TEXT_HALL_JIEQI_ABOUT, SPRITE_ICON_JIEQI, CAST_RED_ELEPHANT
    .word TEXT_JIEQI_TITLE, .loword(deck_rules_jieqi), 1
    .word NO_LABEL, NO_LABEL, NO_LABEL, 0
    .word TEXT_XIANGQI_TAKE_BACK, TEXT_XIANGQI_RESIGN
    .faraddr xiangqi_kept, begin, resume, xiangqi_draw, xiangqi_labels, xiangqi_sprites, xiangqi_run_game
.assert * - jieqi_match = .sizeof(Game), error, "jieqi_match is not a Game"

.proc begin
    jsl jieqi_new_game
    jmp xiangqi_take_seats
.endproc

.proc resume
    jsl match_seed
    ldx #jieqi_shuffle + Shuffle::random
    jsl random_seed
    jmp xiangqi_go_on
.endproc
