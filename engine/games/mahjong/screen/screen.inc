; What the parts of the mahjong screen share. They are called by JSR with A16 I16 and DB = this bank, and clobber A, X
; and Y unless their source says otherwise.
.ifndef MAHJONG_SCREEN_INC
MAHJONG_SCREEN_INC = 1
.include "games/shell/match.inc"
.include "games/mahjong/player/player.inc"

PERSON  = 0                         ; the seat
NOTHING = $FFFF
BANNER  = SLOT_MAHJONG_BANNER

; The table.
RIVAL_X     = FIGURE_MAHJONG_RACKS_X
RIVAL_WIDTH = 80
PORTRAIT_Y  = FIGURE_MAHJONG_RIVALS_Y
RIVAL_RACK_Y = FIGURE_MAHJONG_RACKS_Y
WALL_X      = FIGURE_MAHJONG_WALL_X
WALL_Y      = FIGURE_MAHJONG_WALL_Y
CAMP_X      = FIGURE_MAHJONG_CAMP_X
CAMP_Y      = FIGURE_MAHJONG_CAMP_Y
OWN_RACK_X  = FIGURE_MAHJONG_OWN_RACK_X
OWN_RACK_Y  = FIGURE_MAHJONG_OWN_RACK_Y
WAITS_X     = FIGURE_MAHJONG_WAITS_X
WAITS_Y     = FIGURE_MAHJONG_WAITS_Y
SET_X       = FIGURE_MAHJONG_SET_X
PAIR_X      = FIGURE_MAHJONG_PAIR_X
FIVE_X      = 56

; A spot is a place for a disc, named by the offset of its word in the tables of spots. A face is what lies there: a
; piece, DISC_BACK or DISC_NONE. A rack has any open set first, and the piece just drawn last.
SPOT        = 2
RACK_SPOTS  = MAHJONG_HAND_SIZE + 1
RACK        = RACK_SPOTS * SPOT     ; seat n's starts at n * RACK
LAST_OF_RACK = RACK - SPOT
OPEN_SET    = 3 * SPOT
MAX_WAITS   = 2                     ; no hand waits for more
SPOT_CAMP   = MAHJONG_SEATS * RACK  ; the discards
SPOT_WINNING = SPOT_CAMP + MAHJONG_WALL_SIZE * SPOT
SPOT_FIVE   = SPOT_WINNING + RACK   ; five soldiers, with no gap
SPOT_WAITS  = SPOT_FIVE + RACK
SPOT_WALL   = SPOT_WAITS + MAX_WAITS * SPOT
SPOTS_END   = SPOT_WALL + SPOT

.macro next_spot end, loop
    inx
    inx
    cpx #end
    bcc loop
.endmacro

; game.s
.global mahjong_is_lent, mahjong_reset_screen, mahjong_draw

; spots.s
.global mahjong_faces, mahjong_wanted, mahjong_spot_x, mahjong_spot_y, mahjong_spot_sizes, mahjong_racks
.global mahjong_put, mahjong_place_all, mahjong_empty_spots, mahjong_arrange, mahjong_first_concealed

; motion.s
.global mahjong_carried, mahjong_pick_up, mahjong_pick_from_wall, mahjong_raise, mahjong_carry
.global mahjong_settle, mahjong_linger
PACE_CALM  = IN_13_FRAMES           ; for mahjong_carry
PACE_QUICK = IN_4_FRAMES

; labels.s
.global mahjong_lit_seat, mahjong_prompt, mahjong_wall_shown, mahjong_seconds_shown
.global mahjong_labels, mahjong_dim_plates, mahjong_light_seat, mahjong_set_prompt, mahjong_show_wall
.global mahjong_update_seconds, mahjong_name_piece

; frames.s
.global mahjong_frame, mahjong_busy_frame, mahjong_reserve, mahjong_reserve_banner, mahjong_reserved

; waits.s
.global mahjong_waits_label, mahjong_waits_gone, mahjong_show_waits, mahjong_show_own_waits
.global mahjong_show_partners, mahjong_set_of

; sprites.s
.global mahjong_moods, mahjong_cursor, mahjong_offered, mahjong_refusal_frames, mahjong_marked, mahjong_starred
.global mahjong_sprites, mahjong_load_portraits, mahjong_set_mood

; moves.s, person.s, turns.s and ending.s
.global mahjong_deal, mahjong_perform
.global mahjong_ask_person, mahjong_question, mahjong_ask_to_choose, mahjong_steer, mahjong_confirm_discard
.global mahjong_put_back, mahjong_find_in_rack
.global mahjong_take_turns, mahjong_needs_deal
.global mahjong_finish, mahjong_show_ending, mahjong_winning_spots, mahjong_label_winning_hand

.endif
