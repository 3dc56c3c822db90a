; The coach's judgement of a game of xiangqi. It needs no search: it counts exchanges, and looks for a mate in one.
; These are queries of the rules, called as those are, and too slow for any task but the thinker.
.ifndef COACH_INC
COACH_INC = 1
.include "games/xiangqi/rules/rules.inc"

.global coach_judge                 ; A = a legal move; gives a CoachVerdict, and in X the reply that punishes it
.enum CoachVerdict
    fine
    forced                          ; it loses something, but so does every move; or it is the only one
    hangs
    allows_mate
.endenum

.global coach_explain               ; A = a legal move; gives a CoachReason, and in X the square of the piece concerned
.enum CoachReason                   ; The piece is:
    mates
    escapes                         ; the one that gives check
    stops_mate                      ; the one that would mate
    wins                            ; the one taken
    trades                          ; the same
    flees                           ; the mover's attacker
    guards                          ; the one that was in danger
    checks
    attacks                         ; the one that then is in danger
    aims                            ; the general on whose file it arrives
    marches
    shelters
    gains_room
    waits
.endenum

.global coach_find_turns            ; of the game that has just ended, for games/shell/review.inc

.endif
