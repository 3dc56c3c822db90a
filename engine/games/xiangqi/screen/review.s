; Xiangqi's and jieqi's part in looking back over a game.
.include "games/xiangqi/screen/internal.inc"
.include "games/xiangqi/coach/coach.inc"
.include "games/shell/review.inc"

.segment "ZP_XIANGQI": zeropage
ending:     .res 2                  ; the XiangqiReason
winner:     .res 2

.segment "XIANGQI"

routines: .addr open, show, mark_turn, say, may_move, play_on, close
.assert * - routines = .sizeof(Review), error, "`routines` is not a Review"

panel:
    .word SLOT_XIANGQI_PLAYER_NAME, SLOT_XIANGQI_PLAYER_SECONDS, SLOT_XIANGQI_PLAYER_NAME + 1, SLOT_XIANGQI_PLAYER_SECONDS + 1
PANEL_SIZE = * - panel

; Call it before match_finish.
.proc xiangqi_offer_review
    lda xiangqi_reason
    sta ending
    lda xiangqi_winner
    sta winner
    lda xiangqi_ply
    ldx #.loword(routines)
    jsl review_offer
    start_thinker coach_find_turns
    rts
.endproc

.proc open
    php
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
    jsl review_await_room
    plp
    bcc :+
    show_text TEXT_REVIEW_PLAY_ON, SLOT_XIANGQI_PLAYER_NAME + 1
:   lda turn_count
    beq done
    show_text TEXT_REVIEW_TURNS_KEY, SLOT_XIANGQI_PLAYER_SECONDS
done:
    rtl
.endproc

.proc show_count
    lda review_ply
    set_argument ARG_PLY
    show_text TEXT_REVIEW_PLY, SLOT_XIANGQI_PLAYER_NAME
    rts
.endproc

.proc show
    jsr replay
squares:
    jsl review_await_room
    jsl board_catch_up
    bcs squares
    ldy #XIANGQI_NO_PIECE - 1
camps:
    phy
    jsl review_await_room
    lda 1,s
    tay
    jsr xiangqi_show_resting
    ply
    dey
    bpl camps
    jsl review_await_room
    jsr show_count
    rtl
.endproc

; Takes the rules to review_ply. The history beyond it stays.
.proc replay
    lda review_ply
    sta f:xiangqi_record + XiangqiRecord::plies
    start_thinker xiangqi_resume
    await_thinker frame
    rts
frame:
    jsl review_frame
    rts
.endproc

; A general stands for the game.
.proc mark_turn
    tay
    lda review_ply
    asl
    asl
    tax
    lda f:xiangqi_history + XiangqiPly::from,x
    sta board_danger
    lda #TEXT_REVIEW_LOST_GAME
    cpy #CAST_RED_GENERAL
    beq done
    cpy #CAST_BLACK_GENERAL
    beq done
    lda #TEXT_REVIEW_LOST_PIECE
done:
    rtl
.endproc

.proc say
    jsl board_banner_slot
    jml talk_say
.endproc

.proc may_move
    cmp review_last
    bne going_on
    ldx ending
    cpx #XiangqiReason::resignation
    beq going_on
    clc
    rtl
going_on:
    eor f:xiangqi_record + XiangqiRecord::turn
    and #1
    swap_side_and_seat
    jml match_is_person
.endproc

.proc play_on
    jsr replay
    jml xiangqi_prepare
.endproc

; The history does not tell of a resignation.
.proc close
    lda ending
    cmp #XiangqiReason::resignation
    bne done
    lda winner
    eor #1
    jsl xiangqi_resign
done:
    rtl
.endproc
