; What each action does.
.include "games/mahjong/rules/hand.inc"

.segment "MAHJONG"

; By verb. Each is given Y = the piece.
handlers: .addr discard, draw, win, claim, pass
.assert * - handlers = (MAHJONG_PASS + 1) * 2, error, "handlers needs one entry for each verb"

; Entry:    A16 I16, by JSL
; In:       A = the verb, X = the piece to discard or else 0
; Out:      as mahjong_check; a refused action changes nothing
; Clobbers: X, Y
.proc mahjong_play
    enter_page mahjong_page
    pha
    phx
    jsr mahjong_judge
    ply
    plx
    cmp #1
    bcs done
    stz mahjong_can_win
    txa
    asl
    tax
    jsr (.loword(handlers),x)
    jsr mahjong_publish
    lda #0
    clc
done:
    leave_page
.endproc

; Loads the hand of the seat to act.
; Out:      X = the offset in mahjong_hands of its count of mahjong_latest, Y = the hand's own offset
.proc find_latest
    lda mahjong_seat
    jsr mahjong_load_hand
    tya
    add mahjong_latest
    adc mahjong_latest
    tax
    rts
.endproc

; Out:      mahjong_can_win = whether mahjong_latest would make the seat to act win; Z set if not
.proc ask_can_win
    lda mahjong_seat
    jsr mahjong_load_hand
    jsr mahjong_waits
    tay
    lda mahjong_latest
    asl
    tax
    tya
    and mahjong_piece_bits,x
    beq :+
    lda #1
:   sta mahjong_can_win
    rts
.endproc

.proc draw
    lda #TABLETOP_BOX_SIZE
    sub mahjong_wall_left
    tax
    dec mahjong_wall_left
    lda_byte mahjong_shuffle + Shuffle::deal,x
    sta mahjong_latest
    jsr ask_can_win
    jsr find_latest
    inc mahjong_hands,x
    lda #MAHJONG_PHASE_DISCARD
    sta mahjong_phase
    rts
.endproc

; In:       Y = the piece
.proc discard
    sty mahjong_latest
    jsr find_latest
    dec mahjong_hands,x
    lda mahjong_discard_count
    asl
    tax
    inc mahjong_discard_count
    lda mahjong_seat
    xba
    ora mahjong_latest
    sta mahjong_discards,x
    .assert * = offer_to_next_seat, error, "falls through"
.endproc

; Asks the seats in turn whether they win on the latest discard, and then asks the next one about a claim.
.proc offer_to_next_seat
    jsr advance_seat
    jsr discarder
    cmp mahjong_seat
    beq offer_claim
    jsr ask_can_win
    beq offer_to_next_seat
    lda #MAHJONG_PHASE_OFFER
    sta mahjong_phase
    rts
.endproc

.proc offer_claim
    jsr advance_seat
    jsr mahjong_load_hand
    lda options
    and #MAHJONG_CLAIMS
    beq begin_turn
    lda open_set
    cmp #MAHJONG_NO_SET
    bne begin_turn
    lda mahjong_latest
    asl
    tax
    inc held,x
    lda mahjong_set_by_piece,x
    jsr mahjong_remove_set
    bne begin_turn
    lda #MAHJONG_PHASE_CLAIM
    sta mahjong_phase
    rts
.endproc

.proc pass
    lda mahjong_phase
    cmp #MAHJONG_PHASE_OFFER
    beq offer_to_next_seat
    .assert * = begin_turn, error, "falls through"
.endproc

.proc begin_turn
    lda #MAHJONG_PHASE_DRAW
    sta mahjong_phase
    lda #MAHJONG_ENDED_EMPTY_WALL
    ldx mahjong_wall_left
    beq end_hand
    rts
.endproc

; In:       A = the ending
.proc end_hand
    sta mahjong_ending
    lda #MAHJONG_PHASE_OVER
    sta mahjong_phase
    rts
.endproc

; Out:      A = the new mahjong_seat
.proc advance_seat
    lda mahjong_seat
    inc
    and #MAHJONG_SEATS - 1
    sta mahjong_seat
    rts
.endproc

; Out:      A = the seat of the latest discard
.proc discarder
    lda mahjong_discard_count
    asl
    tax
    lda_byte mahjong_discards - 1,x
    rts
.endproc

; Out:      Y = the hand's offset in mahjong_hands
.proc take_discard
    dec mahjong_discard_count
    jsr find_latest
    inc mahjong_hands,x
    rts
.endproc

.proc claim
    jsr take_discard
    lda mahjong_latest
    asl
    tax
    lda mahjong_set_by_piece,x
    sta mahjong_hands + open_set,y
    lda #MAHJONG_PHASE_DISCARD
    sta mahjong_phase
    rts
.endproc

.proc win
    lda #MAHJONG_ENDED_SELF_DRAWN
    ldx mahjong_phase
    cpx #MAHJONG_PHASE_OFFER
    bne ended
    jsr discarder
    sta mahjong_fed_by
    jsr take_discard
    lda #MAHJONG_ENDED_ON_DISCARD
ended:
    jsr end_hand
    lda mahjong_seat
    sta mahjong_winner
    jsr mahjong_load_hand
    .assert * = split_winning_hand, error, "falls through"
.endproc

.proc split_winning_hand
    stz tried_set
try:
    lda tried_set
    jsr mahjong_remove_set
    beq found
    inc tried_set
    bra try
found:
    lda tried_set
    jsr mahjong_first_member
    lda mahjong_set_members,y
    sta mahjong_winning_hand
    lda mahjong_set_members + 1,y
    sta mahjong_winning_hand + 1
    .repeat 2, half
        jsr mahjong_take_lowest
        txa
        lsr
        sta mahjong_winning_hand + SET_SIZE + half
    .endrepeat
    rts
.endproc
