; The cursor, and picking up and putting down.
.include "games/xiangqi/board/internal.inc"

BUTTONS_FOR_CALLER = BUTTON_START | BUTTON_SELECT | BUTTON_X | BUTTON_Y

.segment "BSS_XIANGQI"
board_cursor:       .res 2
board_cursor_shown: .res 2
board_held:         .res 2
board_first_target: .res 2          ; the held piece's moves, in xiangqi_moves
board_target_count: .res 2

.segment "XIANGQI"

; Obeys only the D-pad, and calls no rules, so it is safe while the computer thinks.
; In:       X = PAD_
.proc board_steer
    lda #1
    sta board_cursor_shown
    ldy pad_repeated,x
    lda board_cursor
    jsr board_place_of
    ldx #FILES | XIANGQI_SQUARES << 8
    jsl steer_cursor
    bcc done
    jsr board_place_of
    sta board_cursor
    jsr board_dodge_cursor
done:
    rtl
.endproc

; Obeys this frame's presses for the side to move: A picks up and puts down, and B puts back.
; In:       X = PAD_
; Out:      A = a BOARD_ event, with Z set for BOARD_NOTHING
.proc board_update
    lda board_sliding
    bne only_steer
    lda pad_pressed,x
    bit #BUTTON_A
    bne press
    bit #BUTTON_B
    bne back
only_steer:
    jsl board_steer
    lda #BOARD_NOTHING
    rtl
back:
    lda board_held
    cmp #XIANGQI_NO_SQUARE
    bne put_back
    jsl talk_is_passing
    bcs only_closes
    lda #BOARD_CANCELLED
    rtl
only_closes:
    lda #BOARD_NOTHING
    rtl
press:
    lda #XIANGQI_NO_SQUARE
    sta board_blocker
    ldx board_cursor
    cpx board_held
    beq put_back
    jsr board_piece_at
    jsr is_movers
    bcs board_pick_up
    ldx board_held
    cpx #XIANGQI_NO_SQUARE
    bne put_down
    ldy #XiangqiRefusal::no_piece
    cmp #XIANGQI_NO_PIECE
    beq refuse
    ldy #XiangqiRefusal::not_your_turn
    bra refuse
put_back:
    jsl board_put_back
    play_effect EFFECT_BACK
    lda #BOARD_PUT_BACK
    rtl
.endproc

.proc put_down
    lda board_cursor
    xba
    ora board_held
    pha
    jsl xiangqi_refusal
    ply
    bcs refused
    tyx
    lda #BOARD_MOVE
    rtl
refused:
    tay
    .assert * = refuse, error, "falls through"
.endproc

; In:       Y = the refusal, X = the blocker or XIANGQI_NO_SQUARE
.proc refuse
    stx board_blocker
    phy
    tya
    jsr board_explain
    plx
    lda #BOARD_REFUSED
    rtl
.endproc

; Takes the piece under the cursor in hand. It must be of the side to move.
.proc board_pick_up
    jsl board_put_back
    play_effect EFFECT_PICK_UP
    lda board_cursor
    sta board_held
    jsl xiangqi_moves_from
    sta board_target_count
    stx board_first_target
    ldx board_held
    jsr board_lift
    lda #BOARD_PICKED
    rtl
.endproc

; In:       A = a piece or XIANGQI_NO_PIECE
; Out:      carry set if it belongs to the side to move. Keeps A
.proc is_movers
    cmp #XIANGQI_NO_PIECE
    bcs no
    cmp #XIANGQI_KINDS
    ldx xiangqi_turn
    bne done
    bcs no
    sec
done:
    rts
no:
    clc
    rts
.endproc

; Empties the hand, and removes the blocker's cross and board_danger.
.proc board_put_back
    lda #BOARD_NO_MOVE
    sta board_reaching
    sta board_danger
    ldx board_held
    lda #XIANGQI_NO_SQUARE
    sta board_held
    sta board_vacated
    sta board_blocker
    cpx #XIANGQI_NO_SQUARE
    beq done
    jsr board_show_square
done:
    rtl
.endproc

; Runs board_frame and board_update, with either pad, until the player decides.
; Out:      carry set and A = a legal move, not yet played; or carry clear and A = the buttons: Start, Select, X, Y,
;           or B with an empty hand
.proc board_ask_move
    jsl board_frame
    lda pad_pressed
    and #BUTTONS_FOR_CALLER
    bne other
    ldx #PAD_EITHER
    jsl board_update
    cmp #BOARD_MOVE
    beq moved
    cmp #BOARD_CANCELLED
    bne board_ask_move
    lda #BUTTON_B
other:
    clc
    rtl
moved:
    txa
    rtl
.endproc
