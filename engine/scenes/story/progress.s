; How far the player has come, worked out from the save's marks.
.include "scenes/story/internal.inc"

LOSSES_TO_SKIP = 2

.segment "BSS"
story_chapter:  .res 2

.segment "SCENES"

; Out:      X = the offset of story_chapter's row
; Clobbers: A
.proc chosen_chapter
    lda story_chapter
    .assert * = find_chapter, error, "falls through"
.endproc

; In:       A = a chapter
; Out:      X = the offset of its row
; Clobbers: A
.proc find_chapter
    ldx #CHAPTER_SIZE
    jsl times
    rts
.endproc

; In:       A = a chapter
; Out:      A = CHAPTER_TO_DO, CHAPTER_SKIPPED or CHAPTER_WON, with Z set for the first
; Clobbers: X, Y
.proc chapter_state
    jsr find_chapter
    load_key won_key
    jsl save_has_mark
    bcs won
    load_key skipped_key
    jsl save_has_mark
    lda #0
    rol
    rts
won:
    lda #CHAPTER_WON
    rts
.endproc

; All up to the one behind the last that is done are open, so a chapter that is added never locks one that was reached.
; Out:      A
; Clobbers: X, Y
.proc count_open_chapters
    lda #CHAPTER_COUNT
next:
    dec
    bmi found
    pha
    jsr chapter_state
    bne done
    pla
    bra next
done:
    pla
found:
    inc
    cmp #CHAPTER_COUNT
    bcs all
    inc
all:
    rts
.endproc

; Out:      A = the first that is neither won nor skipped, or 0 if all are
; Clobbers: X, Y
.proc first_chapter_to_do
    lda #0
next:
    pha
    jsr chapter_state
    beq found
    pla
    inc
    cmp #CHAPTER_COUNT
    bcc next
    lda #0
    rts
found:
    pla
    rts
.endproc

; Out:      carry set if the chosen chapter's level may be skipped
; Clobbers: A, X, Y
.proc may_skip
    jsr chosen_chapter
    load_key won_key
    jsr is_lost_chapter
    bne no
    lda save_losses_in_a_row
    cmp #LOSSES_TO_SKIP
    rts
no:
    clc
    rts
.endproc

; In:       A, Y = a key
; Out:      Z set if the losses in a row are that chapter's
.proc is_lost_chapter
    cmp save_lost_chapter
    bne done
    cpy save_lost_chapter + 2
done:
    rts
.endproc

; Takes up the story's unfinished game.
; Entry:    A16 I16, by JSL, frame task
; Out:      carry set and A = the chapter, or carry clear if no game is kept or it is no level of a chapter that exists
; Clobbers: X, Y
.proc story_waiting_chapter
    lda #KEPT_STORY
    jsl match_take_up
    lda f:match_kept + Kept::size
    beq none
    lda #CHAPTER_COUNT
next:
    dec
    bmi none
    pha
    jsr find_chapter
    jsr is_kept_level
    beq found
    pla
    bra next
found:
    pla
    sec
    rtl
none:
    clc
    rtl
.endproc

; In:       X = a row
; Out:      Z set if so
.proc is_kept_level
    load_field won_key
    cmp f:match_kept + Kept::errand
    bne done
    load_field won_key + 2
    cmp f:match_kept + Kept::errand + 2
    bne done
    load_field game
    cmp f:match_kept + Kept::game
done:
    rts
.endproc

; A level's outcome goes into the commit that drops its game, so no power cut can lose a win.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc story_save_game
    ldx match_outcome
    cpx #MATCH_LEFT
    beq commit
    lda f:match_kept + Kept::errand + 2
    tay
    ora f:match_kept + Kept::errand
    beq commit
    lda f:match_kept + Kept::errand
    cpx #MATCH_WON
    bne not_won
    jsl save_set_mark
    stz save_losses_in_a_row
    bra commit
not_won:
    jsr is_lost_chapter
    beq count
    sta save_lost_chapter
    sty save_lost_chapter + 2
    stz save_losses_in_a_row
count:
    inc save_losses_in_a_row
commit:
    jml save_commit
.endproc
