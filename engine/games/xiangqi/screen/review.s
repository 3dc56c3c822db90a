; After a game: its moves step by step, those on which it turned, and playing on from any of them.
.include "games/xiangqi/screen/internal.inc"
.include "games/xiangqi/coach/coach.inc"
.export review_open, review_ply := shown

STEP_LINES   = 170                  ; of a frame, to place a disc and still draw the sprites
BUTTONS_DONE = BUTTON_A | BUTTON_B | BUTTON_START
TURNS_SIZE   = COACH_MOST_TURNS * .sizeof(CoachTurn)

.segment "BSS"
review_open:    .res 2

.segment "ZP_XIANGQI": zeropage
last:       .res 2                  ; plies: the whole game's, what the board shows, and what the pad asks for
shown:      .res 2
wanted:     .res 2
answers:    .res 2                  ; the buttons that end the review
pressed:    .res 2                  ; and those of them that have been

.segment "XIANGQI"

panel:
    .word SLOT_XIANGQI_PLAYER_NAME, SLOT_XIANGQI_PLAYER_SECONDS, SLOT_XIANGQI_PLAYER_NAME + 1, SLOT_XIANGQI_PLAYER_SECONDS + 1
PANEL_SIZE = * - panel

; Call it before match_finish. The coach goes through the game while its end is shown.
.proc xiangqi_offer_review
    lda #.loword(review)
    sta match_review
    lda #.loword(review >> 8)
    sta match_review + 1
    start_thinker coach_find_turns
    rts
.endproc

; The shell's match_review.
.proc review
    phb
    phk
    plb
    ldx #BUTTONS_DONE
    bcs :+
    ldx #BUTTONS_DONE - BUTTON_A
:   stx answers
    stz pressed
    lda text_arguments + 2 * ARG_SIDE
    pha
    lda xiangqi_reason
    pha
    lda xiangqi_winner
    pha
    lda xiangqi_ply
    sta last
    sta shown
    sta wanted
    jsr open_panel
    jsr browse
    play_effect EFFECT_CONFIRM
    jsl talk_stop
    lda pressed
    and #BUTTON_A
    bne play_on

    lda last
    jsr show_position
    pla
    plx
    cpx #XiangqiReason::resignation
    bne :+
    eor #1
    jsl xiangqi_resign
:   clc
    bra leave
play_on:
    pla
    pla
    jsr choose_restart
    jsr replay
    jsl xiangqi_prepare
    sec
leave:
    pla
    set_argument ARG_SIDE
    stz review_open
    plb
    rtl
.endproc

.proc open_panel
    ldy #PANEL_SIZE - 2
borrow:
    phy
    ldx panel,y
    jsl match_lend_slot
    jsl text_clear
    ply
    dey
    dey
    bpl borrow
    jsr show_count
    show_text TEXT_CLASS_BACK, SLOT_XIANGQI_PLAYER_SECONDS + 1
    lda answers
    and #BUTTON_A
    beq :+
    show_text TEXT_REVIEW_PLAY_ON, SLOT_XIANGQI_PLAYER_NAME + 1
:   await_thinker match_frame_only
    inc review_open
    ldx #TEXT_REVIEW_CALM
    lda coach_turn_count
    beq say
    set_argument ARG_TURNS
    show_text TEXT_REVIEW_TURNS_KEY, SLOT_XIANGQI_PLAYER_SECONDS
    jsr frame
    ldx #TEXT_REVIEW_TURNS
say:
    txa
    ldy #CAST_RED_ADVISOR | FACE_HAPPY << 8
    .assert * = say_and_stay, error, "falls through"
.endproc

; In:       A = string, Y = speaker + 256 * face
.proc say_and_stay
    jsl board_banner_slot
    jsl talk_say
    stz speech_linger
    .repeat ::SPEECH_FRAMES
        jsr frame
    .endrepeat
    rts
.endproc

.proc match_frame_only
    jsl match_busy_frame
    rts
.endproc

.proc show_count
    lda shown
    set_argument ARG_PLY
    show_text TEXT_REVIEW_PLY, SLOT_XIANGQI_PLAYER_NAME
    rts
.endproc

; Follows the pad until it has given an answer.
.proc browse
    jsr frame
    lda wanted
    cmp shown
    beq arrived
    jsl talk_stop
    lda wanted
    jsr show_position
    lda wanted
    cmp shown
    bne browse
    jsr find_turn
    bmi browse
    jsr tell_turn
    bra browse
arrived:
    lda pressed
    beq browse
    rts
.endproc

; Ends a frame. The pad is heard in each, however far behind the board is.
.proc frame
    jsl match_busy_frame
    lda pressed
    bne done
    lda pad_pressed
    and answers
    sta pressed
    bne done
    lda pad_pressed
    and #BUTTON_X
    bne next_turn
    lda pad_repeated
    ldx wanted
    bit #BUTTON_LEFT
    bne back
    bit #BUTTON_RIGHT
    beq done
    cpx last
    beq done
    inx
    bra step
back:
    dex
    bmi done
step:
    stx wanted
    play_effect EFFECT_CURSOR
done:
    rts
next_turn:
    lda wanted
    jsr turn_after
    bpl step
    lda #0
    jsr turn_after
    bpl step
    rts
.endproc

; In:       A = a ply
; Out:      X and N = the first later one on which the game turned, or less than 0
.proc turn_after
    pha
    ldy #$FFFF
    ldx #TURNS_SIZE - .sizeof(CoachTurn)
next:
    lda 1,s
    cmp f:coach_turns + CoachTurn::ply,x
    bcs more
    tya
    cmp f:coach_turns + CoachTurn::ply,x
    bcc more
    lda f:coach_turns + CoachTurn::ply,x
    tay
more:
    repeated .sizeof(CoachTurn), dex
    bpl next
    pla
    tyx
    rts
.endproc

; Out:      X and N = the offset of the turn that the board shows, or less than 0
.proc find_turn
    ldx #TURNS_SIZE - .sizeof(CoachTurn)
    lda shown
    beq none                        ; as a turn that is not in use has it
next:
    cmp f:coach_turns + CoachTurn::ply,x
    beq done
    repeated .sizeof(CoachTurn), dex
    bpl next
none:
    ldx #$FFFF
done:
    rts
.endproc

; Marks the answer that the move got, and has the piece that it cost say so.
; In:       X = the turn's offset
.proc tell_turn
    lda f:coach_turns + CoachTurn::cost,x
    pha
    jsr frame
    lda shown
    asl
    asl
    tax
    lda f:xiangqi_history + XiangqiPly::from,x
    sta board_danger
    lda xiangqi_turn
    eor #1
    set_argument ARG_SIDE
    pla
    set_argument ARG_PIECE
    ldx #TEXT_REVIEW_LOST_GAME
    cmp #CAST_RED_GENERAL
    beq say
    cmp #CAST_BLACK_GENERAL
    beq say
    ldx #TEXT_REVIEW_LOST_PIECE
say:
    ora #FACE_SURPRISED << 8
    tay
    txa
    jmp say_and_stay
.endproc

; In:       A = a ply
.proc show_position
    jsr replay
squares:
    jsr await_room
    jsl board_catch_up
    bcs squares
    ldy #XIANGQI_NO_PIECE - 1
camps:
    phy
    jsr await_room
    lda 1,s
    tay
    jsr xiangqi_show_resting
    ply
    dey
    bpl camps
    jsr await_room
    jmp show_count
.endproc

.proc await_room
    jsl frame_lines_left
    cmp #STEP_LINES
    bcs done
    jsr frame
done:
    rts
.endproc

; Takes the rules to a ply of the game. The history beyond it stays.
; In:       A = the ply
.proc replay
    sta shown
    sta f:xiangqi_record + XiangqiRecord::plies
    start_thinker xiangqi_resume
    await_thinker frame
    rts
.endproc

; A person gets the move: the latest that one could choose, and on a turn of their own making, that move again.
; Out:      A = the ply
.proc choose_restart
    lda shown
    jsr is_persons
    bcc back
    ldx xiangqi_over
    beq open
    ldx xiangqi_reason
    cpx #XiangqiReason::resignation
    bne back
open:
    ldx match_setup + Setup::people
    beq done
    jsr find_turn
    bmi done
back:
    cmp #0
    beq done
    dec
    jsr is_persons
    bcc back
done:
    rts
.endproc

; In:       A = a ply, which is kept
; Out:      carry set if a person is then to move
.proc is_persons
    pha
    eor f:xiangqi_record + XiangqiRecord::turn
    and #1
    swap_side_and_seat
    jsl match_is_person
    pla
    rts
.endproc
