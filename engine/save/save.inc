; What lasts in the battery's memory; docs/saves.md has the format. It holds several players, of whom one is open: the
; variables are that one's. Change them, then call save_commit: a power cut leaves all of a commit or none of it. For the
; frame task, by JSL with A16 I16. Variables are words in low WRAM unless marked.
.ifndef SAVE_INC
SAVE_INC = 1
.include "system/system.inc"

.global save_read, save_start       ; once each, at reset
.global save_commit                 ; also stores text_language and art_set as they are

; The program defines this block of low WRAM, and gives it its meaning. A new player's is all zeros, and so is what a
; later build adds at its end.
.global save_records, SAVE_RECORDS_SIZE: abs    ; an even number of bytes, from 2

SAVE_PLAYERS = 3
.global save_player                 ; the one that is open, from 0
.global save_open_player            ; A = a player. Then call save_resume_player, unless it is only to look
.global save_resume_player          ; puts the language and the settings in force
.global save_clear_player           ; makes the open one new
.global save_clear_progress         ; only the marks and the unfinished blocks
.global save_commit_erasure         ; save_commit, which also replaces the player's backup

; Not 0 if SRAM holds a save of a version that this ROM does not know. Nothing is then written until save_erase_all.
.global save_is_foreign, save_erase_all

.global save_boots                  ; counts the cartridge's power-ons, for seeds

; Each setting is 0 for a new player. After changing one, call save_apply_settings.
.global save_music_off, save_effects_off, save_text_speed
.global save_apply_settings
TEXT_SPEED_NORMAL = 0
TEXT_SPEED_FAST   = 1
TEXT_SPEED_SLOW   = 2
TEXT_SPEED_COUNT  = 3

; A mark says that something is done. A, Y = the low and high word of the key that
; pipeline/game/content/save_keys.hpp gives it. All keep A, X and Y.
.global save_has_mark               ; carry set if so
.global save_set_mark, save_clear_mark

; Unfinished blocks, to which the program gives their meaning. One is in hand, and the others are parked in SRAM, oldest
; first. Opening a player takes up the newest. If a commit has no room for all, the oldest go.
.global save_unfinished: far        ; in hand, in high WRAM. Its first word is its size in bytes, which is even, or 0
.global save_parked_count
.global save_peek_parked            ; X = a parked one's number, Y = an offset; gives that word of it
.global save_take_up                ; A = a parked one's number, or SAVE_NONE. Parks the one in hand, as last committed
.global SAVE_UNFINISHED_ROOM: abs   ; for all of a player's, with SAVE_SUM_SIZE more for each
SAVE_UNFINISHED_MAX_SIZE = 2540
SAVE_MOST_UNFINISHED     = 25
SAVE_SUM_SIZE            = 4
SAVE_NONE                = $FFFF

.endif
