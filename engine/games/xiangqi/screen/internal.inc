; What the files of the xiangqi game share, also with jieqi. Routines are called by JSR with A16 I16, and clobber A, X and Y.
.include "games/shell/match.inc"
.include "games/jieqi/jieqi.inc"
.include "games/xiangqi/board/board.inc"
.include "games/xiangqi/search/search.inc"

; game.s
.global xiangqi_set_errand
.global xiangqi_awaiting, xiangqi_busy_frame
.global xiangqi_take_seats, xiangqi_go_on, xiangqi_run_game     ; for a Game: the ends of `begin` and `resume`, and `play`

; kept.s
.global xiangqi_kept: far, xiangqi_pack, xiangqi_unpack

; odds.s
.global xiangqi_give_odds

; panel.s; its draw, labels and sprites are the Game's
.global xiangqi_draw, xiangqi_labels, xiangqi_sprites
.global xiangqi_faces, xiangqi_show_camps, xiangqi_show_faces, xiangqi_calm_faces

; spare_time.s
.global xiangqi_lend_turn, xiangqi_lend_frames

; remarks.s
.global xiangqi_remark_on_move, xiangqi_warn, xiangqi_say, xiangqi_announce_end, xiangqi_set_faces

; jieqi/screen/luck.s
.global jieqi_remark_on_move

; Turns a side into its seat, or a seat into its side. Red always starts.
.macro swap_side_and_seat
    eor match_first_seat
.endmacro

.segment "XIANGQI"
