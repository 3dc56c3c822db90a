; What the files of save/ share. Routines are called by JSR with A16 I16, and clobber A, X and Y.
.include "save/save.inc"
.include "text/text.inc"
.include "gfx/gfx.inc"
.include "sound/sound.inc"

SAVE_VERSION = 2
BANKS        = SAVE_PLAYERS + 1
BANK_SIZE    = $2000
HALF_BANK    = BANK_SIZE / 2        ; where version 1 has its second copy
KEY_SIZE     = 4
MARKS_ROOM   = 736 * KEY_SIZE       ; more than a build's keys, which pipeline/game/content/save_keys.hpp limits
TAG_SIZE     = 16

; A bank holds one player: this, the records, the marks and the unfinished blocks.
.struct Header
    magic           .word 2
    version         .word
    checksum        .word 2
    player          .word
    sequence        .word 2         ; counts the cartridge's commits
    records_size    .word
    marks_size      .word
    unfinished_size .word
    language_tag    .res ::TAG_SIZE
    music_off       .word
    effects_off     .word
    text_speed      .word
    art_set         .word
    boots           .word
    spare           .word 8
.endstruct

.import game_code: far              ; 4 bytes of the cartridge's header, and the magic of its saves

; battery.s
.globalzp save_pointer              ; 3 bytes of scratch
.global battery: far, battery_bank, battery_point, battery_peek, battery_read, battery_write, battery_strike
.global save_sums, sums_begin, sums_add_ram, sums_add_stored, sums_compare

; banks.s
.global banks_survey, banks_find_newest, banks_choose_spare, banks_claim

; player.s
.global save_header, save_marks_size, save_language_tag, save_art_set
.global save_bank                   ; the one that holds the open player, or SAVE_NONE
.global save_write, read_header, unfinished_start

; marks.s
.global save_marks: far, marks_reset, marks_sum

; unfinished.s
.global unfinished_forget, unfinished_survey, unfinished_write
