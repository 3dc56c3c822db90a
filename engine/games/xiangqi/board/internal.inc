; What the board's files share. Routines are called by JSR with A16 I16, and clobber A, X and Y.
.include "games/xiangqi/board/board.inc"

FILES = 9
RANKS = 10
HALF_DISC = DISC_MEDIUM_PIXELS / 2

; discs.s
.global board_piece_at, board_place_of, board_show_square, board_lift, board_draw_moving_disc
.global board_face_at, board_show_face, board_corner_of, board_landing_effect: far
.global board_vacated               ; the square of the piece that is off the table, or XIANGQI_NO_SQUARE

; faces.s
.global board_calm, board_read_faces, board_face_for, board_frighten, board_fright, board_knock_off
.global board_draw_flight, board_draw_faces

; guide.s
.global board_forget_guide

; turn_up.s
.global board_shiver, board_burst, board_expect_turn_up, board_shiver_on, board_draw_burst

; hand.s
.global board_first_target, board_target_count

; banners.s
.global board_explain, board_dodge_cursor, board_uncover

.segment "XIANGQI"
