; What the coach's files share. They are called by JSR with D = THINKER_PAGE, which holds a copy of the position. Y is
; the end of the lists that are in use, and is kept.
.include "system/system.inc"
.include "games/banqi/rules/position.inc"
.include "games/banqi/coach/coach.inc"

PASS = STOP_CHAIN                   ; as an action, it moves a wall onto itself

.struct
                .byte page_end
    judged      .word               ; the action, or PASS if it moves no piece
    gained      .word               ; the worth of what that takes
    best_take   .word
    plies_left  .word
    before      .word 2
.endstruct

.global banqi_coach_open, banqi_coach_try, banqi_coach_as_seen, banqi_coach_make, banqi_coach_unmake
.global banqi_coach_worths, banqi_coach_can_gain, banqi_coach_best_gain, banqi_coach_is_blunder
