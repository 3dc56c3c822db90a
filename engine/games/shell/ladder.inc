; A game's ladder of opponents, which strings/source/ladders.yaml describes, and the player's medals. A rung's number
; counts from 0.
.include "games/shell/internal.inc"

.struct Rung
    silver      .dword              ; the keys of its medals' marks
    gold        .dword
    level       .word
    opponent    .word
    name        .word               ; a string in the box player-name
    says        .word               ; and one in the box banner
.endstruct
.assert .sizeof(Rung) = RUNG_SIZE, error, "the engine and xqpack disagree on a rung"

MEDAL_NONE   = 0
MEDAL_SILVER = 1                    ; for a win with a head start
MEDAL_GOLD   = 2

; ladder.s
.global ladder_length, ladder_rung, ladder_present_rung, ladder_medal, ladder_suggestion
.global ladder_settle_level, ladder_award

; ladder_screen.s and celebration.s
.global ladder_choose, match_celebrate

; A = a field of the Rung at X.
.macro lda_rung field
    lda f:TABLES_BANK + Rung::field,x
.endmacro
