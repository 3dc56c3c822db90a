; What jieqi adds to xiangqi's rules, in whose overlay it lives. Call by JSL with A16 I16 and DB in $80-$BF.
.ifndef JIEQI_INC
JIEQI_INC = 1
.include "games/board/box.inc"
.include "games/xiangqi/rules/rules.inc"

.global jieqi_new_game              ; A, Y = the seed's low and high word
.global jieqi_shuffle               ; a Shuffle, whose generator is the computer players'

; As the thinker: A = a level -> A = from | to << 8. It changes only that generator, so it may be abandoned.
.global jieqi_think

.endif
