; What the files of the xiangqi game share, also with jieqi. Routines are called by JSR with A16 I16, and clobber A, X and Y.
.include "games/shell/match.inc"
.include "games/jieqi/jieqi.inc"
.include "games/xiangqi/board/board.inc"
.include "games/xiangqi/search/search.inc"

; advice.s
.global xiangqi_forget_warnings, xiangqi_ask_coach, xiangqi_explain_hint, xiangqi_tell_hint

; game.s
.global xiangqi_set_errand
.global xiangqi_awaiting, xiangqi_busy_frame, xiangqi_prepare
AWAITING_PERSON   = 1
AWAITING_COMPUTER = 2
AWAITING_HINT     = 3
.global xiangqi_take_seats, xiangqi_go_on, xiangqi_run_game     ; for a Game: the ends of `begin` and `resume`, and `play`

; kept.s
.global xiangqi_kept: far, xiangqi_pack, xiangqi_unpack

; odds.s
.global xiangqi_give_odds

; panel.s; its draw, labels and sprites are the Game's
.global xiangqi_draw, xiangqi_labels, xiangqi_sprites
.global xiangqi_faces, xiangqi_show_camps, xiangqi_show_resting, xiangqi_show_faces, xiangqi_calm_faces

; spare_time.s
.global xiangqi_lend_turn, xiangqi_lend_frames

; remarks.s
.global xiangqi_greet, xiangqi_remark_on_move, xiangqi_warn, xiangqi_say, xiangqi_announce_end, xiangqi_set_faces
.global xiangqi_end_earlier_talk

; review.s
.global xiangqi_offer_review

; jieqi/screen/luck.s
.global jieqi_remark_on_move

; Turns a side into its seat, or a seat into its side. Red always starts.
.macro swap_side_and_seat
    eor match_first_seat
.endmacro

.segment "XIANGQI"
