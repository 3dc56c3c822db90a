; The coach's judgement of a game of banqi. It follows the takes that both players can see, and counts a flip as a pass.
; Run these as the thinker, with a legal action in A = from and X = to. They change nothing of the game.
.ifndef BANQI_COACH_INC
BANQI_COACH_INC = 1
.include "games/banqi/rules/rules.inc"

.global banqi_find_blunder          ; gives the take that punishes it in A and X, or BANQI_NO_SQUARE in both
.global banqi_explain               ; gives a BanqiReason, and in X the square of the piece concerned
.global banqi_find_turns            ; takes no action: for games/shell/review.inc, once the ended game is packed

.enum BanqiReason                   ; The piece is:
    wins                            ; the one taken
    trades                          ; the same
    takes                           ; the same, though it costs more at first
    flees                           ; the mover's attacker
    guards                          ; the one that was in danger
    attacks                         ; the one that then is in danger
    steps_safely
    steps
    flips_safely                    ; nothing is in danger
    flips
    gambles                         ; a dark take
    stops
.endenum

.endif
