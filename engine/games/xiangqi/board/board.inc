; The xiangqi board on screen, and the player's hand on it. It shows the game of xiangqi/rules and needs no match. For
; the frame task, by JSL with A16 I16 and DB in $80-$BF; routines clobber A, X and Y. Variables are words in the
; xiangqi overlay. Squares and moves are the rules', however the board is turned.
;
; It uses the discs' sprites, and the banner slots of the screens `xiangqi` and `xiangqi-aside`.
.ifndef XIANGQI_BOARD_INC
XIANGQI_BOARD_INC = 1
.include "games/board/board.inc"
.include "games/shell/talk.inc"
.include "games/xiangqi/rules/rules.inc"

.global board_reset, board_draw, board_draw_on, board_sync, board_sprites, board_frame, board_centre
.global board_catch_up, board_read_marks, board_worry
.global board_near_side             ; the side at the bottom

; The hand ------------------------------------------------------------------------------------------------------------

.global board_cursor                ; a square; may be written
.global board_cursor_shown          ; set by board_steer; may be cleared
.global board_held                  ; the square of the piece in hand, or XIANGQI_NO_SQUARE

.global board_steer, board_update, board_ask_move, board_pick_up, board_put_back, board_play
BOARD_NOTHING   = 0
BOARD_PICKED    = 1
BOARD_PUT_BACK  = 2
BOARD_CANCELLED = 3                 ; B with an empty hand, and no banner for it to close
BOARD_REFUSED   = 4                 ; X = the XiangqiRefusal. The blocker is marked, and the banner says why
BOARD_MOVE      = 5                 ; X = a legal move, not yet played; the piece is still in hand

.global board_reach, board_hesitate
.global board_reaching              ; the move on which the piece in hand has set off, not yet played; or BOARD_NO_MOVE
.global board_flight                ; not 0 while a piece that was taken flies to its camp
.global board_sliding               ; not 0 until the piece has landed and, if it was covered, turned up

; Marks. The last move and a general in check are marked from the rules ----------------------------------------------

.global board_last_move             ; a move, or BOARD_NO_MOVE
.global board_checked_general       ; a square, or XIANGQI_NO_SQUARE
.global board_hint                  ; a move to point out until the next is played, or BOARD_NO_MOVE; may be written
.global board_blocker               ; a square with a cross until the hand next acts, or XIANGQI_NO_SQUARE; likewise
.global board_danger                ; likewise, a move to warn of, or a piece alone with XIANGQI_NO_SQUARE as its goal
BOARD_NO_MOVE = $FFFF

.global board_banner_slot, board_chatter_slot
.global board_subject               ; a move that banners keep clear of, or BOARD_NO_MOVE; may be written

; The guide: the piece under the cursor, and the buttons ---------------------------------------------------------------

.struct GuideHost                   ; its routines are called by JSR with DB = this bank
    lend        .addr               ; X = a slot of the panel, which the host is to leave alone, and which is kept
    give_back   .addr               ; X = that slot, to be shown anew
    key_slot    .addr               ; X = 1 while a piece is shown, else 0; gives the keys' slot in X
    keys        .addr               ; a list with the meanings of guide-keys, in that slot's box
.endstruct
GUIDE_NO_SLOT = $FFFF
.global guide_begin, guide_update
.global guide_skips_backs           ; not 0 if a face-down disc is no piece to it; board_draw clears it

.endif
