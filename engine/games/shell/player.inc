; What a save keeps of the player beside the runtime's own settings and marks. It is the start of save_records; a
; GameRecord for each game follows. To add a word, put it before `spare` and shorten that.
.ifndef PLAYER_INC
PLAYER_INC = 1
.include "save/save.inc"

.struct Profile                     ; outlasts erasing the progress
    exists      .word               ; not 0 once the first questions are answered
    portrait    .word               ; a red piece
    is_beginner .word               ; not 0 for one who had not played before
    coach       .word               ; not 0 if it is on
    talk        .word               ; how much the pieces talk: 0 all, TALK_SETTING_SOME, or 2 none
    last_guest  .word               ; the piece of the day that came last + 1, or 0
    spare       .word 10
.endstruct
TALK_SETTING_SOME = 1

.struct Progress
    lost_chapter    .word 2         ; the key of the chapter in which...
    losses_in_a_row .word           ; ...so many levels were not won
    spare           .word 13
.endstruct

.global player_exists, player_portrait, player_is_beginner, setting_coach, save_talk, save_last_guest
.global save_lost_chapter, save_losses_in_a_row
.global player_erase_progress       ; all but the Profile, the language and the settings

.endif
