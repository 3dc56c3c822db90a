; Looking back over a game that has ended: what all games share. By JSL with A16 I16 and DB = the game's bank. Routines
; clobber A, X and Y. A ply here is a count of moves made, and so names the position after them.
.ifndef REVIEW_INC
REVIEW_INC = 1
.include "games/shell/match.inc"

; turns.s, for the thinker: the moves on which the game turned, in no order. The table is in high WRAM.
.global turns_begin, turns_count_capture, turns_end_run, turns_weigh_win, turns_have_room, turns_offer, turns_find
.global turns: far, turn_count
MOST_TURNS = 3
.struct Turn
    ply     .word                   ; after the move; 0 in a turn that is not in use
    cost    .word                   ; the best piece that it lost
    weight  .word
.endstruct
TURNS_SIZE = MOST_TURNS * .sizeof(Turn)

; review.s, for the frame task.
.global review_offer, review_frame, review_await_room
.global review_open                 ; not 0 while the board may show an earlier position
.global review_last, review_ply     ; the whole game's plies, and those that the board shows or is about to

; What a game does for it: routines in its own bank, which are called by JSL.
.struct Review
    open        .addr               ; shows the buttons; carry set if the game may be played on
    show        .addr               ; takes the rules and then the board to review_ply, and shows its number
    mark_turn   .addr               ; marks the answer to the move shown. A = its cost; gives a string in the box banner
    say         .addr               ; A = such a string, Y = speaker + 256 * face
    may_move    .addr               ; A = a ply; sets the carry if a person has a move to make there
    play_on     .addr               ; makes the game end at review_ply, ready for the Game's `draw` and `play`
    close       .addr               ; after a last `show`, of the final position
.endstruct

.endif
