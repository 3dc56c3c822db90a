; The end of a hand: everyone shows their pieces, and the winner's are laid out as a set and a pair.
.include "games/mahjong/screen/screen.inc"

REVEAL_PAUSE  = 30                  ; frames
WINNING_PAUSE = 60

.segment "BSS_MAHJONG"
mahjong_winning_spots:  .res 2      ; SPOT_WINNING or SPOT_FIVE once the hand is laid out there; else 0
laid:                   .res 2      ; how many of its pieces are

.segment "MAHJONG"

; Does not return.
.proc mahjong_finish
    jsr mahjong_show_ending
    jsr invite_to_result
    lda #MATCH_DRAWN
    ldx #TEXT_MAHJONG_EMPTY_WALL
    ldy mahjong_winner
    cpy #MAHJONG_NO_SEAT
    beq :+
    jsr explain_win
:   ldy #BANNER
    jml match_finish
.endproc

; Turns the hands up, and lays out the winner's.
.proc mahjong_show_ending
    lda #TEXT_MAHJONG_HAND_OVER
    jsr mahjong_set_prompt
    jsr mahjong_settle
    jsr react
    ldx #REVEAL_PAUSE
    jsr mahjong_linger
    lda mahjong_winner
    cmp #MAHJONG_NO_SEAT
    beq done
    jsr clear_middle
    jsr lay_out_winning_hand
    ldx #WINNING_PAUSE
    jmp mahjong_linger
done:
    rts
.endproc

.proc invite_to_result
    lda #TEXT_MAHJONG_SEE_RESULT
    jsr mahjong_set_prompt
    jmp mahjong_busy_frame
.endproc

.proc react
    ldx #MAHJONG_SEATS - 1
next:
    phx
    jsr mood_at_end
    jsr mahjong_set_mood
    plx
    dex
    bne next
    rts
.endproc

; The rivals are glad for the person, and doze off when nobody wins.
; In:       X = seat, which is kept
; Out:      A = FACE_
.proc mood_at_end
    lda #FACE_SURPRISED
    cpx mahjong_fed_by
    beq done
    lda #FACE_HAPPY
    cpx mahjong_winner
    beq done
    ldy mahjong_winner
    beq done
    lda #FACE_NEUTRAL
    cpy #MAHJONG_NO_SEAT
    bne done
    lda #FACE_SLEEPY
done:
    rts
.endproc

.proc clear_middle
    jsr mahjong_reserve
    lda #NOTHING
    sta mahjong_marked
    ldx #SPOT_CAMP
next:
    lda mahjong_faces,x
    cmp #DISC_NONE
    beq :+
    lda #DISC_NONE
    jsr mahjong_put
    jsr mahjong_busy_frame
:   next_spot SPOT_WINNING, next
    ldx #SLOT_MAHJONG_MAHJONG_WALL
    jsl text_clear
    rts
.endproc

.proc lay_out_winning_hand
    ldx #SPOT_WINNING
    lda mahjong_winning_hand
    cmp mahjong_winning_hand + OPEN_SET / SPOT  ; only five soldiers start their set and their pair with the same two
    bne :+
    ldx #SPOT_FIVE
:   stx mahjong_winning_spots
    stz laid
next:
    jsr pick_up_next
    lda laid
    asl
    adc mahjong_winning_spots
    tax
    lda #PACE_CALM
    jsr mahjong_carry
    play_effect EFFECT_PUT_DOWN
    inc laid
    lda laid
    cmp #RACK_SPOTS
    bcc next
    jsr mahjong_reserve
    .assert * = mahjong_label_winning_hand, error, "falls through"
.endproc

; Names the parts of the hand that lies on mahjong_winning_spots.
.proc mahjong_label_winning_hand
    lda mahjong_winning_spots
    cmp #SPOT_FIVE
    beq five
    show_text TEXT_MAHJONG_SET, SLOT_MAHJONG_MAHJONG_SET
    show_text TEXT_MAHJONG_PAIR, SLOT_MAHJONG_MAHJONG_PAIR
    rts
five:
    show_text TEXT_MAHJONG_FIVE, SLOT_MAHJONG_MAHJONG_SET + 1
    rts
.endproc

.proc pick_up_next
    lda mahjong_winner
    asl
    tay
    ldx mahjong_racks,y
    ldy laid
    lda_byte mahjong_winning_hand,y
find:
    cmp mahjong_faces,x
    beq found
    inx
    inx
    bra find
found:
    jmp mahjong_pick_up
.endproc

; Out:      A = MATCH_WON or MATCH_LOST, X = the reason, with its argument set
.proc explain_win
    lda mahjong_winner
    bne lost
    ldx #TEXT_MAHJONG_WON_SELF_DRAWN
    lda mahjong_fed_by
    cmp #MAHJONG_NO_SEAT
    beq :+
    ldx #TEXT_MAHJONG_WON_ON_DISCARD
    jsr name_seat
:   lda #MATCH_WON
    rts
lost:
    jsr name_seat
    ldx #TEXT_MAHJONG_LOST_SELF_DRAWN
    lda mahjong_fed_by
    cmp #MAHJONG_NO_SEAT
    beq :+
    ldx #TEXT_MAHJONG_LOST_ON_DISCARD
    cmp #PERSON
    bne :+
    ldx #TEXT_MAHJONG_LOST_ON_OWN_DISCARD
:   lda #MATCH_LOST
    rts
.endproc

; In:       A = seat. Keeps X.
.proc name_seat
    asl
    tay
    lda match_cast,y
    set_argument ARG_PIECE
    rts
.endproc
