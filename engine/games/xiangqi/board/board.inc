; The xiangqi board on screen, and the player's hand on it. It shows the game of xiangqi/rules and needs no match. For
; the frame task, by JSL with A16 I16 and DB in $80-$BF; routines clobber A, X and Y. Variables are words in the
; xiangqi overlay. Squares and moves are the rules', however the board is turned.
;
; The board takes x 4-183. It uses disc sprite 0, and the two banner slots of the screen `xiangqi`.
.ifndef XIANGQI_BOARD_INC
XIANGQI_BOARD_INC = 1
.include "ui/ui.inc"
.include "games/shell/talk.inc"
.include "games/xiangqi/rules/rules.inc"

; Call it first. Forgets all marks and the piece in hand, and puts the cursor on the near side, hidden.
.global board_reset                 ; A = the side at the bottom
.global board_near_side

.global board_draw                  ; scene_begin with the board, and the discs. Then add yours, and fade_in
.global board_draw_on               ; the same with A = a BACKDROP_ that has the board
.global board_sync                  ; after a set-up or taking back: empties the hand, and shows the position as it is
.global board_sprites               ; once a frame: cursor, rings, rims, marks, and the piece that is held or slides
.global board_frame                 ; board_sprites, talk_update and ui_frame
.global board_centre                ; A = square; gives X, Y = its pixel

; The hand ------------------------------------------------------------------------------------------------------------

.global board_cursor                ; a square; may be written
.global board_cursor_shown          ; set by board_steer; may be cleared
.global board_held                  ; the square of the piece in hand, or XIANGQI_NO_SQUARE

; X = PAD_. Obeys only the D-pad, and calls no rules, so it is safe while the computer thinks.
.global board_steer

; X = PAD_. Obeys this frame's presses for the side to move: A picks up and puts down, and B puts back.
; Out: A = an event, and Z set for BOARD_NOTHING.
.global board_update
BOARD_NOTHING   = 0
BOARD_PICKED    = 1
BOARD_PUT_BACK  = 2
BOARD_CANCELLED = 3                 ; B with an empty hand
BOARD_REFUSED   = 4                 ; X = the XiangqiRefusal. The blocker is marked, and the banner says why
BOARD_MOVE      = 5                 ; X = a legal move, not yet played; the piece is still in hand

; Runs board_frame and board_update, with either pad, until the player decides.
; Out: carry set and A = a legal move, not yet played. Or carry clear and A = the buttons: Start, Select, X, Y, or B
; with an empty hand.
.global board_ask_move

.global board_put_back              ; empties the hand

; A = a legal move. Plays it in the rules and starts the slide, which board_sprites carries on and ends with its sound.
; Out: A = the piece that it takes, or XIANGQI_NO_PIECE.
.global board_play
.global board_sliding               ; not 0 until the piece has landed

; Marks. The last move and a general in check are marked from the rules ----------------------------------------------

.global board_last_move             ; a move, or BOARD_NO_MOVE
.global board_checked_general       ; a square, or XIANGQI_NO_SQUARE
.global board_hint                  ; a move to point out until the next is played, or BOARD_NO_MOVE; may be written
.global board_blocker               ; a square with a cross until the hand next acts, or XIANGQI_NO_SQUARE; likewise
BOARD_NO_MOVE = $FFFF

; Gives X = the banner slot on the half away from the cursor. board_steer moves an open banner out of its way.
; Keeps A and Y.
.global board_banner_slot
.global board_banner_slot_showing   ; the same, unless that would hide X, a square or XIANGQI_NO_SQUARE
.global board_uncover               ; A = square: closes a banner that hides it. Whoever was to speak next still does

.endif
