; Xiangqi mahjong's screen: one person at seat 0, and three computers.
.ifndef MAHJONG_INC
MAHJONG_INC = 1

.global mahjong_scene               ; for the hall
.global mahjong_match: far          ; its Game, for match_challenge and match_resume

.endif
