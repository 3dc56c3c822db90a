; What lasts in the battery's memory; docs/saves.md has the format. Change the variables, then call save_commit: a power
; cut leaves all of a commit or none of it. For the frame task, by JSL with A16 I16. Variables are words in low WRAM
; unless marked.
.ifndef SAVE_INC
SAVE_INC = 1
.include "system/system.inc"

.global save_load                   ; once, at reset
.global save_commit                 ; also stores text_language and art_set as they are
.global save_erase                  ; all but the language and the settings

; The program gives these two blocks their meaning. In a new save they are zeros.
.global save_records, SAVE_RECORDS_SIZE: abs    ; as many bytes as the program says: an even number, from 54
.global save_unfinished: far                    ; in high WRAM. Its first word is its size in bytes, or 0
SAVE_UNFINISHED_MAX_SIZE = 2526

; Not 0 if SRAM holds a save of a version that this ROM does not know. Nothing is then written until save_erase.
.global save_is_foreign

.global save_boots                  ; counts the power-ons, for seeds
.global save_last_guest             ; the speaker of the day that came last + 1, or 0

; Each setting is 0 in a new save. After changing one, call save_apply_settings.
.global save_music_off, save_effects_off, save_text_speed, save_talk
.global save_apply_settings
TEXT_SPEED_NORMAL = 0
TEXT_SPEED_FAST   = 1
TEXT_SPEED_SLOW   = 2
TEXT_SPEED_COUNT  = 3
TALK_SETTING_SOME = 1               ; between all and none

; A mark says that a chapter, lesson or puzzle is done. A, Y = the low and high word of the key that
; pipeline/game/content/save_keys.hpp gives it. Both keep A, X and Y.
.global save_has_mark               ; carry set if so
.global save_set_mark

; The story's count of levels not won in a row, and the key of the chapter that they were in.
.global save_losses_in_a_row, save_lost_chapter

.endif
