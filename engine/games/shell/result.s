; The end of a game: the position with the reason, a celebration if a person has won, then the result and what to do next.
.include "games/shell/ladder.inc"
.export match_result := outcome, match_medal := medal

LOOK_FRAMES  = 240                  ; before the result comes by itself
GUARD_FRAMES = 30                   ; a press meant for the game must not dismiss its end

ITEM_LOOK = 1                       ; between playing again or going on, and leaving

STAGE_REASON = 1
STAGE_MENU   = 2
STAGE_PARTY  = 3

.segment "BSS"
outcome:            .res 2
match_result_stage: .res 2          ; 0 during play
reason:             .res 2
medal:              .res 2
match_review:       .res 3
frames:             .res 2

.segment "SCENES"

result_menu: define_menu match_items, 2, SLOT_RESULT_PAUSE_ITEM, SLOT_RESULT_PAUSE_ITEM_COUNT, 1, INK_CHOSEN

; By outcome.
headlines_for_one: .word TEXT_MATCH_YOU_WON, TEXT_MATCH_YOU_LOST, TEXT_MATCH_DRAWN
headlines_for_two: .word TEXT_MATCH_1_WON, TEXT_MATCH_2_WON, TEXT_MATCH_DRAWN

; Ends the game: the reason in a banner over the final position, the song, the tally, and the result window.
; Entry:    by JML, at any depth
; In:       A = MATCH_WON, _LOST or _DRAWN; X = the reason, a string in the box banner whose arguments are set;
;           Y = the game's banner slot
.proc match_finish
    phk
    plb
    sta outcome
    stx reason
    phy
    stz stopwatch_running
    lda match_review + 1
    bne :+
    jsl thinker_abandon
:   jsl talk_stop
    .assert MATCH_WON = 0 && MEDAL_NONE = 0, error, "only a win brings a medal"
    stz medal
    lda outcome
    bne counted
    lda #MEDAL_GOLD
    ldx match_is_errand             ; whose caller keeps it
    bne awarded
    lda match_is_practice
    bne counted
    jsr ladder_award                ; before the commit that drops the game, so that no power cut loses the medal
awarded:
    sta medal
counted:
    lda outcome
    jsr match_count_game
    jsr play_music
    plx
    jsr say_reason
    lda #STAGE_REASON
    sta match_result_stage
    lda #LOOK_FRAMES
    jsr look
    jsr celebrate
show:
    jsr open_result
    jsr choose
    bcc look_again
    cmp #ITEM_LOOK
    bne decided
    lda match_review + 1
    beq look_again
    jsr review
    bcc show
    stz match_result_stage
    jmp match_play_on
decided:
    stz match_result_stage
    bcs leave
    lda match_is_errand
    bne leave
    lda medal
    bne climb
    jmp match_restart
climb:
    jmp match_climb
leave:
    lda outcome
    jmp match_end
look_again:
    jsr match_end_popup
    lda #$FFFF
    jsr look
    bra show
.endproc

; A chapter that is won goes on to its ending, and cannot be played on.
; Out:      as match_review
.proc review
    jsr match_end_popup
    lda match_is_errand
    sec
    beq :+
    lda outcome
    cmp #MATCH_WON + 1
:   jsl jump
    rts
jump:
    jml [match_review]
.endproc

; Out:      carry set if a person has won
.proc is_celebration
    lda outcome
    cmp #MATCH_DRAWN
    bcs no
    jsl match_is_person
    rts
no:
    clc
    rts
.endproc

.proc celebrate
    jsr is_celebration
    bcc done
    lda #STAGE_PARTY
    sta match_result_stage
    jsr headline
    tay
    ldx outcome
    lda medal
    jsr match_celebrate
    jsr match_show_game
    jsl pads_forget
done:
    rts
.endproc

; Out:      A = a string in the box result-title
.proc headline
    lda outcome
    asl
    tax
    lda headlines_for_one,x
    ldy match_setup + Setup::people
    beq done
    lda headlines_for_two,x
done:
    rts
.endproc

.proc play_music
    jsr is_celebration
    lda #SONG_WINNING
    bcs play
    play_effect EFFECT_GOOD_TRY
    lda #SONG_NONE
play:
    jsl sound_play_song
    rts
.endproc

; The winner tells it, or in a draw the player.
; In:       X = a banner slot
.proc say_reason
    ldy #0
    lda outcome
    cmp #MATCH_LOST
    bne speaker_known
    ldy #2
    lda match_seat
    cmp #2                          ; with more than two seats, the winner is the one whose turn it is
    bcc speaker_known
    asl
    tay
speaker_known:
    lda match_cast,y
    ora #FACE_HAPPY << 8
    tay
    lda reason
    jsl speech_start
    rts
.endproc

; Shows the game until a press.
; In:       A = at most this many frames
.proc look
    pha
    stz frames
next:
    jsr match_popup_frame
    inc frames
    lda frames
    cmp 1,s
    bcs done
    cmp #GUARD_FRAMES
    bcc next
    lda pad_pressed
    bit #BUTTONS_CONFIRM | BUTTON_B
    beq next
done:
    pla
    rts
.endproc

.proc open_result
    jsr match_begin_popup
    open_window SLOT_RESULT_RESULT_TITLE
    jsr headline
    ldx #SLOT_RESULT_RESULT_TITLE
    jsl text_show
    ldx #SLOT_RESULT_BANNER
    jsr say_reason
    jsl typewriter_skip
    lda #STAGE_MENU
    sta match_result_stage
    .assert * = open_menu, error, "falls through"
.endproc

.proc open_menu
    jsr match_items_clear
    lda match_is_errand
    beq free_play
    lda #TEXT_MATCH_CONTINUE
    jsr match_items_add
    jsr look_label
    bra last
free_play:
    lda #TEXT_MATCH_AGAIN
    ldx medal
    beq :+
    lda #TEXT_LADDER_NEXT
:   jsr match_items_add
    jsr look_label
    jsr match_items_add
    lda #TEXT_MATCH_LEAVE
last:
    jsr match_items_add
    ldx #.loword(result_menu)
    jmp match_open_menu
.endproc

.proc look_label
    lda #TEXT_MATCH_LOOK
    ldx match_review + 1
    beq done
    lda #TEXT_MATCH_REVIEW
done:
    rts
.endproc

; As match_choose, with stars for a win.
.proc choose
    jsr is_celebration
    bcc point
    ldx #SLOT_RESULT_RESULT_TITLE
    jsl draw_beside
point:
    ldx menu_slot
    jsl draw_pointer
    jsr match_popup_frame
    jsl menu_update
    cmp #MENU_CHOSEN
    bcc choose
    beq done
    clc
done:
    lda menu_cursor
    rts
.endproc
