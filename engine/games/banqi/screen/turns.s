; The game's loop.
.include "games/banqi/screen/screen.inc"
.include "games/banqi/player/player.inc"

MIN_THINKING_FRAMES = 20            ; an answer at once would look like part of the person's own move
LAST_LOOK_FRAMES    = 20

.segment "BANQI"

; Entry:    A16 I16, by JSL from the shell; it does not return
.proc banqi_run_game
    jsr start_computer
    jsr greet
next:
    jsl banqi_pack
    pha
    jsr banqi_busy_frame
    pla
    jsl match_keep
    jsr banqi_busy_frame            ; saving, the plates and a banner each need much of a frame
    jsr banqi_turn_seat
    jsl match_begin_turn
    jsr banqi_busy_frame
    jsr ask
    pha
    jsl banqi_play_on_record
    jsr start_computer
    pla
    cmp #BANQI_NO_SQUARE
    beq next
    jsr banqi_show_action
    lda banqi_ending
    bne finish
    lda #0
    jsr banqi_side_of_seat
    jsl match_take_sides
    jsr banqi_comment
    bra next
.endproc

.proc greet
    lda banqi_greeting
    bmi done
    ldy #HELPER | FACE_HAPPY << 8
    jsr banqi_say_as
    lda #HINT_FRAMES
    sta speech_linger
    lda #SPEECH_FRAMES
    jmp banqi_busy_frames
done:
    rts
.endproc

.proc finish
    jsr banqi_hush
    lda #LAST_LOOK_FRAMES
    jsr banqi_busy_frames
    jsr banqi_hide_guide
    jsr banqi_offer_review
    lda banqi_ending
    asl
    adc banqi_side
    asl
    tay
    ldx reasons - 4,y
    lda banqi_winner
    cmp #BANQI_NO_SEAT
    beq :+
    eor match_first_seat
:   .assert MATCH_WON = 0 && MATCH_LOST = 1 && MATCH_DRAWN = BANQI_NO_SEAT, error, "the winner's seat is the outcome"
    ldy #BANNER_SLOT
    jml match_finish
.endproc

; By ending, then by the side that was to move.
reasons:
    .assert BANQI_ENDED_ALL_TAKEN = 1 && BANQI_ENDED_NO_MOVE = 2 && BANQI_ENDED_QUIET_TURNS = 3, error, "see `reasons`"
    .word TEXT_BANQI_RED_ALL_TAKEN, TEXT_BANQI_BLACK_ALL_TAKEN
    .word TEXT_BANQI_RED_NO_MOVE, TEXT_BANQI_BLACK_NO_MOVE
    .word TEXT_BANQI_DRAWN, TEXT_BANQI_DRAWN

; If the turn is the computer's, it starts thinking while the action before is still being shown.
.proc start_computer
    lda banqi_ending
    bne done
    jsr banqi_turn_seat
    jsl match_is_person
    bcs done
    lda match_setup + Setup::level
    .assert TABLETOP_EASY = 0 && TABLETOP_HARD = 2, error, "the shell's levels are the player's"
    start_thinker banqi_think
done:
    rts
.endproc

; Out:      A = from, X = to
.proc ask
    lda match_seat
    jsl match_is_person
    bcc :+
    jmp banqi_ask_person
:   await_thinker banqi_idle_frame, MIN_THINKING_FRAMES
    rts
.endproc
