; What lasts in the battery's memory; docs/saves.md has the format. Change the variables, then call save_commit: a power
; cut leaves all of a commit or none of it. For the frame task, by JSL with A16 I16. Variables are words in low WRAM
; unless marked.
.ifndef SAVE_INC
SAVE_INC = 1
.include "system/system.inc"

.global save_load                   ; once, at reset
.global save_commit                 ; also stores text_language and disc_set as they are
.global save_erase                  ; all but the language and the settings

.global save_boots                  ; counts the power-ons, for seeds
.global save_daily_piece            ; the last piece of the day + 1, or 0

; Each setting is 0 in a new save. After changing one, call save_apply_settings.
.global save_music_off, save_effects_off, save_text_speed
.global save_apply_settings
TEXT_SPEED_NORMAL = 0
TEXT_SPEED_FAST   = 1
TEXT_SPEED_SLOW   = 2
TEXT_SPEED_COUNT  = 3

; A mark says that a chapter, lesson or puzzle is done. A, Y = the low and high word of the key that
; pipeline/content/save_keys.hpp gives it. Both keep A, X and Y.
.global save_has_mark               ; carry set if so
.global save_set_mark

; The game in progress, in a form that is its own.
SAVE_GAME_CAPACITY = 2400
.global save_game: far              ; in high WRAM
.global save_game_kind, save_game_size      ; the size is 0 if there is none
.global save_keep_game              ; A = bytes of save_game, X = SAVE_XIANGQI...: commits
.global save_end_game               ; A = SAVE_WON..., X = SAVE_XIANGQI...: drops the game, counts it, and commits
SAVE_XIANGQI    = 0
SAVE_BANQI      = 1
SAVE_MAHJONG    = 2
SAVE_GAME_KINDS = 3
SAVE_WON        = 0
SAVE_LOST       = 1
SAVE_DRAWN      = 2
SAVE_UNCOUNTED  = 3                 ; between people, or given up
SAVE_OUTCOMES   = 3
SAVE_TALLY_MAX  = 999
.global save_tallies                ; for each game, a word for each outcome

; Keys are two words, and 0 for none. While `save_level` holds a chapter's, the game is that chapter's level: it is
; kept as such, a win marks the chapter, and anything else that is counted adds to its losses in a row.
.global save_level
.global save_game_level             ; that of the game in progress
.global save_lost_level, save_losses_in_a_row

SAVE_OPTIONS_SIZE = 24
.global save_options                ; bytes in which the games may keep the choices last made; 0 in a new save

.endif
