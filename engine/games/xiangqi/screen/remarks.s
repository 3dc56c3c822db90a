; What the pieces say and how the players look: after a move, before a risky one, and at the end.
.include "games/xiangqi/screen/internal.inc"

CHECK_FRAMES = 150

; By XiangqiReason. The argument `side` is the winner.
endings:
    .word TEXT_ENDED_CHECKMATE, TEXT_ENDED_STALEMATE, TEXT_ENDED_PERPETUAL_CHECK, TEXT_ENDED_PERPETUAL_CHASE
    .word TEXT_ENDED_MUTUAL, TEXT_ENDED_REPETITION, TEXT_ENDED_PROGRESS, TEXT_ENDED_EFFECTIVE, TEXT_ENDED_MOVES
    .word TEXT_ENDED_RESIGNATION
.assert * - endings = 2 * (XiangqiReason::resignation + 1), error, "each reason needs its words"

; In:       A = string, Y = speaker + 256 * face
.proc xiangqi_say
    jsl board_banner_slot
    jsl talk_say
    rts
.endproc

; The opponent says hello, or what kind of game this is.
.proc xiangqi_greet
    lda match_is_practice
    bne practice
    jsl board_chatter_slot
    bcc done
    lda match_cast + 2
    ora #TALK_HELLO
    jsl talk_piece
done:
    rts
practice:
    lda #TEXT_REVIEW_PRACTICE
    ldx match_is_errand
    beq :+
    lda #TEXT_REVIEW_AGAIN
:   ldy #CAST_RED_ADVISOR | FACE_HAPPY << 8
    bra xiangqi_say
.endproc

; In:       A = the XiangqiReason for which the piece in hand would lose
.proc xiangqi_warn
    pha
    ldx board_held
    lda_byte xiangqi_board,x
    ora #FACE_WORRIED << 8
    tay
    plx
    lda #TEXT_XIANGQI_WARN_CHECK
    cpx #XiangqiReason::perpetual_check
    beq say
    lda #TEXT_XIANGQI_WARN_CHASE
say:
    jsl board_banner_slot
    jsl talk_refuse
    rts
.endproc

; In:       A = the piece that the move took, or XIANGQI_NO_PIECE
.proc xiangqi_remark_on_move
    taken = 1
    pha
    jsr choose_faces
    jsr xiangqi_show_faces
    jsr xiangqi_busy_frame
    lda xiangqi_over
    bne done
    ldx xiangqi_checker
    cpx #XIANGQI_NO_SQUARE
    bne check
    lda taken,s
    cmp #XIANGQI_NO_PIECE
    beq done
    jsr xiangqi_end_earlier_talk
    lda taken,s
    tay
    lda_byte board_last_move + 1
    tax
    lda_byte xiangqi_board,x
    jsl board_chatter_slot
    bcc done
    jsl talk_capture
    bra opened
check:
    play_effect EFFECT_CHECK
    jsr xiangqi_end_earlier_talk
    ldx xiangqi_checker
    lda_byte xiangqi_board,x
    ora #FACE_HAPPY << 8
    tay
    lda #TEXT_XIANGQI_CHECK
    jsl board_chatter_slot
    bcc done                        ; the sound and the blinking rim say it too
    jsl talk_say
    lda #CHECK_FRAMES
    sta speech_linger
    lda taken,s
    cmp #XIANGQI_NO_PIECE
    beq opened
    ora #TALK_REST
    jsl talk_next
opened:
    .repeat ::SPEECH_FRAMES
        jsr xiangqi_busy_frame
    .endrepeat
done:
    pla
    rts
.endproc

; Closing one banner and opening another would make a frame late.
.proc xiangqi_end_earlier_talk
    jsl talk_is_over
    beq done
    jsl talk_stop
    jsr xiangqi_busy_frame
done:
    rts
.endproc

; The mover is happy about a check or a capture, and the other is worried or surprised.
; In:       A = the piece taken
.proc choose_faces
    ldy #FACE_WORRIED
    ldx xiangqi_checker
    cpx #XIANGQI_NO_SQUARE
    bne stirred
    ldy #FACE_SURPRISED
    cmp #XIANGQI_NO_PIECE
    bne stirred
    jmp xiangqi_calm_faces
stirred:
    lda match_seat
    .assert * = xiangqi_set_faces, error, "falls through"
.endproc

; In:       A = the seat that is happy, Y = the other's face
.proc xiangqi_set_faces
    asl
    tax
    lda #FACE_HAPPY
    sta xiangqi_faces,x
    txa
    eor #2
    tax
    tya
    sta xiangqi_faces,x
    rts
.endproc

; Entry:    by JMP; it does not return
.proc xiangqi_announce_end
    jsr xiangqi_show_camps
    stz board_cursor_shown
    lda #XIANGQI_SQUARES / 2        ; where it keeps no banner away
    sta board_cursor
    lda #BOARD_NO_MOVE
    sta board_hint
    lda xiangqi_rule
    set_argument ARG_RULE
    lda xiangqi_winner
    cmp #XIANGQI_NOBODY
    beq drawn
    set_argument ARG_SIDE
    swap_side_and_seat
    .assert MATCH_WON = 0 && MATCH_LOST = 1, error, "the winner's seat is the outcome"
    pha
    ldy #FACE_SURPRISED
    jsr xiangqi_set_faces
    jsr xiangqi_show_faces
    stz board_cursor_shown
    bra finish
drawn:
    pea MATCH_DRAWN
finish:
    jsr xiangqi_offer_review
    jsl board_banner_slot
    txy
    lda xiangqi_reason
    asl
    tax
    lda f:endings,x
    tax
    pla
    jml match_finish
.endproc
