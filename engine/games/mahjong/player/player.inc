; Xiangqi mahjong's computer players, twins of xqref::mahjong::choose.
.ifndef MAHJONG_PLAYER_INC
MAHJONG_PLAYER_INC = 1
.include "games/mahjong/rules/rules.inc"

; Run it as the thinker in any phase, with A = TABLETOP_EASY, TABLETOP_NORMAL or TABLETOP_HARD. It gives thinker_a =
; the verb and thinker_x = the piece, for mahjong_play. It changes only the players' random generator, so it may be
; abandoned, and serves for a hint. Do not call mahjong_play while it runs.
.global mahjong_think

.endif
