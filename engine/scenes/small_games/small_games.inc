; What the small games' files share. They are called as those of the classroom are.
.include "scenes/lessons/classroom.inc"

FILES = 9

.struct Round
    step    .tag Step
    key     .dword
    goal    .word                   ; ROUND_STARS or ROUND_RACE
    proof   .addr
    spare   .word                   ; up to the size of a lesson's step
.endstruct
.assert .sizeof(Round) = COURSE_STEP_SIZE, error, "the engine and xqpack disagree on small games"

.global round_best_move

; Each goal's own: to begin after class_set_up, to draw its sprites, and to play, as a step's task does.
.global stars_begin, stars_draw, stars_play
.global race_begin, race_draw, race_play

.segment "XIANGQI"
