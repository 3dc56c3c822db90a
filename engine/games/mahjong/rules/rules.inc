; Xiangqi mahjong's rules, twin of xqref::mahjong. Routines are called by JSL with A16 I16 and any D, by one task at a
; time. Variables are words in low WRAM unless marked, and only to be read. Play goes round seats 0, 1, 2, 3.
;
; mahjong_seat is always the one to act, and mahjong_phase says how:
;   MAHJONG_PHASE_DRAW      MAHJONG_DRAW
;   MAHJONG_PHASE_DISCARD   MAHJONG_DISCARD a piece; or MAHJONG_WIN, if mahjong_can_win
;   MAHJONG_PHASE_OFFER     MAHJONG_WIN on the latest discard, or MAHJONG_PASS (comes only if it would win)
;   MAHJONG_PHASE_CLAIM     MAHJONG_CLAIM the latest discard, or MAHJONG_PASS (comes only if it completes a set)
;   MAHJONG_PHASE_OVER
.ifndef MAHJONG_RULES_INC
MAHJONG_RULES_INC = 1
.include "games/board/box.inc"
.include "mahjong_tables.inc"       ; the other MAHJONG_ constants, from the rules library

MAHJONG_CLAIMS         = 1
MAHJONG_MIXED_GENERALS = 2
MAHJONG_FIVE_SOLDIERS  = 4

.global mahjong_new_game            ; A, Y = the seed's low and high word, X = option bits + 256 * the dealer's seat
.global mahjong_start_hand          ; X as above, for a lesson's own deal

; A = the verb, X = the piece to discard or else 0. If refused: carry set, and A = MAHJONG_REFUSED_BAD_ACTION,
; _GAME_OVER, _NOT_NOW, _NOT_HELD, _IN_OPEN_SET or _NOT_WINNING.
.global mahjong_check               ; only asks
.global mahjong_play                ; makes the action if it is allowed

.global mahjong_phase, mahjong_seat, mahjong_can_win, mahjong_dealer, mahjong_options
.global mahjong_latest              ; the piece just drawn, claimed or discarded; a drawn one is its seat's secret
.global mahjong_wall_left
.global mahjong_discard_count, mahjong_discards ; two bytes each: the piece, its seat; a claim or a win takes the last

; For each seat, at seat * MAHJONG_SHOWN_SIZE.
.struct MahjongShown
    count       .word               ; concealed pieces: 4 or 5, or beside an open set 1 or 2
    pieces      .byte 6             ; in order; the one just drawn is among them
    open_pieces .byte 4             ; the three of an open set
    open_set    .word               ; MAHJONG_NO_SET if there is none
    waits       .word               ; bit n is set if piece n would win; 0 while it holds five
.endstruct
MAHJONG_SHOWN_SIZE = .sizeof(MahjongShown)
.global mahjong_shown
.global mahjong_waits_after         ; A = a piece that mahjong_seat may discard; gives A = the waits that it would have

.global mahjong_ending              ; 0, or MAHJONG_ENDED_SELF_DRAWN, _ON_DISCARD or _EMPTY_WALL
.global mahjong_winner, mahjong_fed_by          ; seats, or MAHJONG_NO_SEAT
.global mahjong_winning_hand        ; 5 bytes: the set, then the pair
MAHJONG_NO_SEAT = MAHJONG_SEATS

; To save a hand, copy these bytes. To go on, copy them back and call mahjong_resume, which sets the carry if they are
; of another format.
.global mahjong_game, mahjong_resume
MAHJONG_GAME_SIZE = 230

.endif
