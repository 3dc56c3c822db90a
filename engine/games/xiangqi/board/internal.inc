; What the board's files share. Routines are called by JSR with A16 I16, and clobber A, X and Y.
.include "games/xiangqi/board/board.inc"

FILES = 9
RANKS = 10
HALF_DISC = DISC_MEDIUM_PIXELS / 2

; discs.s
.global board_piece_at, board_place_of, board_show_square, board_lift, board_draw_moving_disc

; hand.s
.global board_first_target, board_target_count

; banners.s
.global board_explain, board_dodge_cursor, board_uncover

.segment "XIANGQI"
