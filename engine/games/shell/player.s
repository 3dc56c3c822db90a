; The player's records in a save.
.include "games/shell/match.inc"

.segment "BSS"
save_records:
profile:        .tag Profile
progress:       .tag Progress
match_records:  .res MATCH_RECORDS_SIZE
SAVE_RECORDS_SIZE = * - save_records
.assert .sizeof(Profile) = 32 && .sizeof(Progress) = 32, error, "saves hold these: use their spare words"

player_exists        := profile + Profile::exists
player_portrait      := profile + Profile::portrait
player_is_beginner   := profile + Profile::is_beginner
setting_coach        := profile + Profile::coach
save_talk            := profile + Profile::talk
save_last_guest      := profile + Profile::last_guest
save_lost_chapter    := progress + Progress::lost_chapter
save_losses_in_a_row := progress + Progress::losses_in_a_row

.segment "SCENES"

; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc player_erase_progress
    ldx #.loword(progress)
    ldy #SAVE_RECORDS_SIZE - .sizeof(Profile)
    jsl wram_clear
    jsl save_clear_progress
    jml save_commit_erasure
.endproc
