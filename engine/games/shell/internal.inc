; What the shell's files share. Routines are called by JSR with A16 I16 and DB = this bank, and clobber A, X and Y.
.include "games/shell/match.inc"

TALLY_LIMIT = 999

; flow.s
.global match_playing
.global match_game                  ; a copy of the Game
.global match_call, match_redraw, match_show_game, match_restart, match_play_on, match_climb, match_end, match_show_rules

; records.s
.global match_record, match_changed, match_count_game, match_has_kept_game, match_restore

; seats.s
.global match_cast_seats, match_opponent_for_level, match_player_against, match_labels, match_forget_slots, match_update_seconds

; talk.s: two words, each 0 or 1 + a piece that keeps quiet about captures
.global talk_muted

; shade.s
.global match_shade, match_unshade

; setup.s, pause.s and question.s
.global match_set_up, match_set_up_next, match_draw_lobby, match_pause_wanted
.global match_question, match_begin_popup, match_end_popup, match_popup_frame, match_choose
.global match_items, match_items_clear, match_items_add, match_open_menu

; Calls one of the Game's routines. Keeps A and Y on the way in, and the carry on the way out.
.macro call_game routine
    ldx #Game::routine
    jsr match_call
.endmacro

.macro copy_block from, to, size
    .repeat (size) / 2, word
        lda from + 2 * word
        sta to + 2 * word
    .endrepeat
.endmacro

.segment "SCENES"
