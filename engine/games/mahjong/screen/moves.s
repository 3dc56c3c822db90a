; Acts out the deal, and each action as the rules make it.
.include "games/mahjong/screen/screen.inc"

DISCARD_PAUSE = 16                  ; frames in which to see what a rival has discarded
CALL_PAUSE    = 40                  ; and to hear a claim

.segment "BSS_MAHJONG"
actor:  .res 2                      ; the seat that acts
rack:   .res 2                      ; its first spot
round:  .res 2

.segment "MAHJONG"

; By verb.
acts: .addr discard, draw, win, claim, pass
.assert * - acts = (MAHJONG_PASS + 1) * 2, error, "acts needs one entry for each verb"

; Deals round the table, and turns the person's pieces up.
.proc mahjong_deal
    stz round
next_round:
    lda round
next_seat:
    pha
    jsr mahjong_pick_from_wall
    plx
    lda #PACE_QUICK
    jsr lay_down
    txa
    add #RACK
    cmp #SPOT_CAMP
    bcc next_seat
    ldx round
    inx
    inx
    stx round
    cpx #LAST_OF_RACK
    bcc next_round
    jmp mahjong_settle
.endproc

; mahjong_carry, with its click.
.proc lay_down
    jsr mahjong_carry
    play_effect EFFECT_PUT_DOWN
    rts
.endproc

; Makes an allowed action for the seat to act, keeps the game, and shows it. For a discard, the person has picked up
; the piece under the cursor.
; In:       A = the verb, X = the piece to discard or else 0
.proc mahjong_perform
    pha
    lda mahjong_seat
    sta actor
    asl
    tay
    lda mahjong_racks,y
    sta rack
    lda 1,s
    start_thinker mahjong_play      ; too slow for the frame task
    await_thinker mahjong_busy_frame
    lda mahjong_is_lent
    bne :+
    jsr mahjong_reserve
    lda #MAHJONG_GAME_SIZE
    jsl match_keep
:   pla
    asl
    tax
    jmp (.loword(acts),x)
.endproc

; Out:      X = the last spot of the actor's rack
.proc last_of_rack
    lda rack
    add #LAST_OF_RACK
    tax
    rts
.endproc

; Out:      X = the camp's first spot that the rules have empty
.proc end_of_camp
    lda mahjong_discard_count
    asl
    adc #SPOT_CAMP
    tax
    rts
.endproc

.proc draw
    jsr refresh_waits
    jsr mahjong_pick_from_wall
    play_effect EFFECT_PICK_UP
    jsr last_of_rack
    lda #PACE_CALM
    jsr mahjong_carry
    jsr mahjong_settle
    lda actor
    ora mahjong_can_win             ; then it has better news to tell
    ora mahjong_is_lent
    bne pass
    lda mahjong_latest
    ora #TALK_HELLO
    jsr mahjong_reserve_banner
    jsl talk_piece
    .assert * = pass, error, "falls through"
.endproc

.proc pass
    rts
.endproc

.proc refresh_waits
    lda actor
    beq pass
    jmp mahjong_show_own_waits
.endproc

.proc discard
    lda actor
    beq own_discard
    jsr last_of_rack
    jsr mahjong_pick_up
    jsr send_to_camp
    jsr mahjong_settle
    lda #FACE_NEUTRAL
    ldx actor
    jsr mahjong_set_mood
    ldx #DISCARD_PAUSE
    jmp mahjong_linger
.endproc

.proc send_to_camp
    jsr end_of_camp
    dex
    dex
    lda #PACE_CALM
    jsr lay_down
    stx mahjong_marked
    rts
.endproc

; The piece says goodbye, unless another is still talking.
.proc own_discard
    jsr send_to_camp
    jsr close_gap
    jsr mahjong_show_own_waits
    jsr mahjong_reserve
    lda speech_open
    ora mahjong_is_lent
    beq goodbye
    jsl talk_stop
    rts
goodbye:
    lda mahjong_latest
    ora #TALK_REST
    jsr mahjong_reserve_banner
    jsl talk_piece
    rts
.endproc

; Slides the person's pieces aside until the gap is where the last one belongs.
.proc close_gap
    jsr mahjong_reserve
    jsr mahjong_arrange
    ldx mahjong_cursor
    cpx #LAST_OF_RACK
    beq done
next:
    txy
    lda mahjong_wanted,x
    cmp mahjong_faces + LAST_OF_RACK
    beq last
    bcc from_right
    dey
    dey
    bra slide
from_right:
    iny
    iny
slide:
    phy
    jsr slide_along
    plx
    bra next
last:
    ldy #LAST_OF_RACK
    bra slide_along
done:
    rts
.endproc

; In:       Y = a spot, X = the empty one to which its disc goes
.proc slide_along
    phx
    tyx
    jsr mahjong_pick_up
    plx
    lda #PACE_QUICK
    jmp mahjong_carry
.endproc

.proc take_discard
    lda #NOTHING
    sta mahjong_marked
    play_effect EFFECT_TAKE
    jsr end_of_camp
    jsr mahjong_pick_up
    jsr last_of_rack
    lda #PACE_CALM
    jmp lay_down
.endproc

; Out:      A = the piece that speaks for the actor: a rival itself, and for the person the latest piece
.proc speaker
    lda actor
    beq person
    asl
    tax
    lda match_cast,x
    rts
person:
    lda mahjong_latest
    rts
.endproc

; In:       A = string
.proc call_out
    pha
    lda #FACE_HAPPY
    ldx actor
    jsr mahjong_set_mood
    jsr speaker
    ora #FACE_HAPPY << 8
    tay
    pla
    jsr mahjong_reserve_banner
    jsl talk_say
    rts
.endproc

.proc claim
    lda #TEXT_MAHJONG_CALL_CLAIM
    jsr call_out
    jsr speaker
    ora #TALK_TAKE
    jsl talk_next
    jsr take_discard
    jsr mahjong_settle
    lda actor
    beq done
    ldx #CALL_PAUSE
    jmp mahjong_linger
done:
    rts
.endproc

.proc win
    lda mahjong_ending
    cmp #MAHJONG_ENDED_SELF_DRAWN
    bne on_discard
    lda #TEXT_MAHJONG_CALL_SELF_DRAWN
    bra call_out
on_discard:
    lda #TEXT_MAHJONG_CALL_WIN
    jsr call_out
    bra take_discard
.endproc
