; Starting and committing, and the way between the save and the settings in force.
.include "save/internal.inc"

.segment "CODE"

speeds: .word TYPEWRITER_NORMAL, TYPEWRITER_FAST, TYPEWRITER_SLOW
.assert * - speeds = 2 * TEXT_SPEED_COUNT, error, "speeds needs a word for each text speed"

; Puts the language and the settings of the player that save_read has opened in force, and counts the power-on.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc save_start
    jsl save_resume_player
    inc save_boots
    .assert * = save_commit, error, "falls through"
.endproc

; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc save_commit
    lda art_set
    sta save_art_set
    jsr point_at_tag
next:
    lda [save_pointer],y
    sta save_language_tag,y
    dey
    dey
    bpl next
    jml save_write
.endproc

; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc save_commit_erasure
    jsl save_commit
    jml save_write
.endproc

; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc save_resume_player
    jsr find_language
    lda save_art_set
    and #ART_SET_PICTURES
    sta art_set
    .assert * = save_apply_settings, error, "falls through"
.endproc

; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X
.proc save_apply_settings
    lda save_music_off
    eor #1
    jsl sound_set_music
    lda save_effects_off
    eor #1
    jsl sound_set_effects
    lda save_text_speed
    cmp #TEXT_SPEED_COUNT
    bcc known
    lda #TEXT_SPEED_NORMAL
    sta save_text_speed
known:
    asl
    tax
    lda f:speeds,x
    sta typewriter_speed
    rtl
.endproc

; Searches from the last language down, so that it ends on the first if none has the saved tag.
.proc find_language
    lda f:text_language_count
candidate:
    dec
    jsl text_set_language
    jsr point_at_tag
compare:
    lda [save_pointer],y
    cmp save_language_tag,y
    bne differs
    dey
    dey
    bpl compare
    rts
differs:
    lda text_language
    bne candidate
    rts
.endproc

; Out:      save_pointer = the present language's tag, Y = the offset of its last word
.proc point_at_tag
    lda text_bank
    xba
    sta save_pointer + 1
    lda text_header
    add #TEXT_BANK_TAG
    sta save_pointer
    ldy #TAG_SIZE - 2
    rts
.endproc
