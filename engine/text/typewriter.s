; Types one string a little each frame, while labels come and go in other slots. It never waits.
.include "text/internal.inc"
.export TYPEWRITER_TYPING, TYPEWRITER_MORE

.segment "BSS"
typewriter_state:   .res 2
typewriter_slot:    .res 2
typewriter_speed:   .res 2
pace:               .res 2          ; for this page
owed:               .res 2          ; pixels typed ahead of the pace, as a negative number
tiles_end:          .res 2
kept:               .tag Player

.segment "CODE"

.macro copy_player from, to
    .repeat .sizeof(Player) / 2, word
        lda from + 2 * word
        sta to + 2 * word
    .endrepeat
.endmacro

; Starts a string, in place of any other. Its numbers are read from text_arguments as they are typed.
; Entry:    A16 I16, by JSL, frame task
; In:       A = string, X = slot
; Clobbers: A, X, Y
.proc typewriter_start
    jsr check_box
    stx typewriter_slot
    ldy #0
    jsr find_page
    bra open_page
.endproc

; Goes on to the next page, in the state TYPEWRITER_MORE.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc typewriter_next_page
    jsr restore
    .assert * = open_page, error, "falls through"
.endproc

.proc open_page
    ldx typewriter_slot
    jsr page_measure
    jsr page_begin
    jsr page_queue
    jsr page_map
    lda player + Player::tiles
    add page_size
    sta tiles_end
    lda typewriter_speed
    sta pace
    stz owed
    lda #TYPEWRITER_TYPING
    sta typewriter_state
    jsr keep
    rtl
.endproc

; Finishes the page within a few frames.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A
.proc typewriter_skip
    lda #TYPEWRITER_FAST
    sta pace
    rtl
.endproc

; Leaves the page as it stands.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: nothing
.proc typewriter_stop
    .assert TYPEWRITER_DONE = 0, error, "stz below"
    stz typewriter_state
    rtl
.endproc

; Types this frame's share.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc typewriter_update
    lda typewriter_state
    cmp #TYPEWRITER_TYPING
    bne done
    lda owed
    add pace
    sta owed
    bmi done
    sta pixel_budget
    jsr restore
    lda #$FFFF
    sta inked_start
    stz inked_end
    jsr play_codes
    sta typewriter_state
    lda pixel_budget
    sta owed
    jsr keep
    jsr queue_inked
done:
    rtl
.endproc

; Sends the tiles that changed, and none outside the page.
.proc queue_inked
    lda inked_start
    cmp player + Player::tiles
    bcs start_known
    lda player + Player::tiles
start_known:
    sta inked_start
    lda inked_end
    cmp tiles_end
    bcc end_known
    lda tiles_end
end_known:
    sub inked_start
    bcc done
    and #$FFFE
    beq done
    tay
    lda inked_start
    jmp tiles_queue
done:
    rts
.endproc

.proc keep
    copy_player player, kept
    rts
.endproc

.proc restore
    copy_player kept, player
    rts
.endproc
