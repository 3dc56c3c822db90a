; Banqi's rules, twin of xqref::banqi. Routines are called by JSL with A16 I16 and any D, by one task at a time.
; Variables are words in low WRAM unless marked, and only to be read. A square is row * 8 + column, 4 rows of 8.
;
; An action is two squares: the same one twice flips it, and BANQI_NO_SQUARE twice stops a chain.
.ifndef BANQI_RULES_INC
BANQI_RULES_INC = 1
.include "games/board/box.inc"
.include "banqi_tables.inc"         ; the other BANQI_ constants, from the rules library

BANQI_LONG_CHARIOT   = 1
BANQI_CHAIN_CAPTURES = 2
BANQI_DARK_CAPTURES  = 4

.global banqi_new_game              ; A, Y = the seed's low and high word, X = option bits
.global banqi_set_up                ; from a position, for a lesson
BANQI_COVER = $10

; A = from, X = to. If refused: carry set, A = BANQI_REFUSED_..., X = the square to point at or BANQI_NO_SQUARE.
;   NO_PIECE, ALREADY_FACE_UP, STILL_FACE_DOWN, NOT_YOURS, NOT_STRAIGHT, TARGET_FACE_DOWN, OWN_PIECE, TOO_FAR,
;   PATH_BLOCKED, OUTRANKED, GENERAL_SPARES_SOLDIER, CANNON_NEEDS_ONE_SCREEN, CHAIN_SAME_PIECE, CHAIN_MUST_TAKE;
;   and BAD_ACTION, GAME_OVER and NO_CHAIN, which a screen need never cause.
.global banqi_check                 ; only asks
.global banqi_play                  ; makes the action if it is allowed

.global banqi_cells                 ; 32 bytes: a piece, BANQI_EMPTY or BANQI_FACE_DOWN
.global banqi_seat                  ; whose turn it is; seat 0 makes the first flip
.global banqi_side                  ; that seat's colour: 0 red, 1 black, or BANQI_NO_SIDE before the first flip
.global banqi_chain                 ; the piece that may take again, or BANQI_NO_SQUARE; its seat keeps the turn
.global banqi_quiet_turns           ; a draw at BANQI_QUIET_TURN_LIMIT
.global banqi_options
.global banqi_action_count, banqi_actions       ; the legal actions, two bytes each: from, to
.global banqi_taken_count, banqi_taken          ; bytes: the pieces in the order that they were taken
.global banqi_last_from, banqi_last_to          ; the latest flip or move, or BANQI_NO_SQUARE
.global banqi_last_attacker         ; where it started, if it was a dark take. One that failed counts as a flip
.global banqi_last_taken            ; what it took, or BANQI_EMPTY
.global banqi_ending                ; 0, or BANQI_ENDED_ALL_TAKEN, _NO_MOVE or _QUIET_TURNS
.global banqi_winner                ; a seat, or BANQI_NO_SEAT
BANQI_NO_SIDE = 2
BANQI_NO_SEAT = 2

; To save a game, copy these bytes. To go on, copy them back and call banqi_resume, which sets the carry if they are
; of another format.
.global banqi_game, banqi_resume
BANQI_GAME_SIZE = 234

.endif
