; Banqi's computer players, twins of xqref::banqi::choose.
.ifndef BANQI_PLAYER_INC
BANQI_PLAYER_INC = 1
.include "games/banqi/rules/rules.inc"

; Run it as the thinker, with A = an xqref::Level, such as TABLETOP_HARD or a rung. It gives thinker_a = from and
; thinker_x = to, for banqi_play. It changes only the players' random generator, so it may be abandoned, and serves for
; a hint. In a chain, ask again for each take. Do not call banqi_play while it runs.
.global banqi_think

.endif
