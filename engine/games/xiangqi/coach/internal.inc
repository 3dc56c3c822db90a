; What the coach's files share. They work on the rules' grid, by JSR with A8 I8 and DB = this bank.
.include "games/xiangqi/rules/internal.inc"
.include "games/xiangqi/coach/coach.inc"

; looks.s
.global coach_best_gain, coach_find_mate, coach_mates, coach_from, coach_to

; judge.s
.global coach_weigh

; Runs `action` with the move from X to Y on the grid. Keeps X and Y, and the carry that `action` leaves.
.macro having_moved action
    jsr rules_make
    pha
    phx
    phy
    jsr action
    ply
    plx
    pla
    jsr rules_unmake
.endmacro

; Branches unless A is more than a byte.
.macro unless_above byte, label
    cmp byte
    bcc label
    beq label
.endmacro
