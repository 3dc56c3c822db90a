; What the parts of banqi's screen share. Routines here are called by JSR in the frame task, with A16 I16 and DB = this
; bank, and clobber A, X and Y unless they say otherwise. A seat is the shell's: 0 has the left plate, whoever starts.
.ifndef BANQI_SCREEN_INC
BANQI_SCREEN_INC = 1
.include "games/shell/review.inc"
.include "games/banqi/rules/history.inc"

; Top left corners.
BOARD_LEFT   = FIGURE_BANQI_BOARD_X
BOARD_TOP    = FIGURE_BANQI_BOARD_Y
SQUARE_SIZE  = DISC_LARGE_PIXELS
CAMP_LEFT    = FIGURE_BANQI_CAMPS_X
CAMP_TOP     = FIGURE_BANQI_CAMPS_Y
PLATE_PITCH  = 128
LADDER_LEFT  = FIGURE_BANQI_LADDER_X
LADDER_TOP   = FIGURE_BANQI_LADDER_Y
LADDER_PITCH = 28

BANNER_SLOT = SLOT_BANQI_BANNER
HELPER      = CAST_RED_ADVISOR

; table.s: the discs that lie still.
.global banqi_draw_table, banqi_set_square, banqi_rest_piece, banqi_rank_corner
.global banqi_cell_at, banqi_square_corner, banqi_tent_corner
.global banqi_turn_seat, banqi_side_of_seat
.global banqi_resting               ; for each piece a word: how many have reached their tent

; motion.s: the one disc that is off the table.
.global banqi_lift, banqi_lower, banqi_show_action, banqi_draw_lifted
.global banqi_lifted                ; the square that it rose from, or BANQI_NO_SQUARE
.global banqi_moving                ; not 0 while an action is being shown

; marks.s
.global banqi_draw_marks, banqi_find_targets, banqi_mark_blocker
.global banqi_target_count, banqi_blocker_frames
.global banqi_blocker, banqi_hinted ; squares; the second is BANQI_NO_SQUARE without a hint

; guide.s
.global banqi_piece_in_view, banqi_forget_moves, banqi_update_moves

; frames.s
.global banqi_idle_frame, banqi_busy_frames, banqi_busy_frame
.global banqi_cursor                ; a square
.global banqi_presses               ; the buttons pressed since this was last cleared

; person.s
.global banqi_ask_person, banqi_answer_buttons, banqi_put_back
.global banqi_is_own_piece
.global banqi_asking                ; not 0 while a person may act
.global banqi_hint_pending

; words.s
.global banqi_update_words, banqi_update_guide, banqi_forget_guide, banqi_hide_guide, banqi_hush, banqi_dismiss
.global banqi_say_as, banqi_await_portrait, banqi_comment, banqi_explain_refusal

; advice.s
.global banqi_forget_warnings, banqi_ask_coach, banqi_find_hint, banqi_tell_hint
.global banqi_attacker              ; the square of the piece that a warning or hint speaks of, or BANQI_NO_SQUARE

; review.s
.global banqi_offer_review
.global banqi_greeting              ; what is said as a game is played on, or NO_LABEL

.global banqi_reset_screen          ; game.s
.global banqi_run_game              ; turns.s: the Game's `play`

; Goes to `target` if a word holds no square. Leaves the word in A.
.macro if_no_square word, target
    lda word
    cmp #BANQI_NO_SQUARE
    beq target
.endmacro

.endif
