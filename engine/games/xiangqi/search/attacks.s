; Whether a capture can be answered, and whether a remembered move is possible.
.include "games/xiangqi/search/internal.inc"

.a8
.i8

; Returns with carry set if a piece of the side reaches point X along this line.
.macro return_on_line_attack step, attacker
    .local distant, nearest, screen, attacked, none
    ldy board + step,x
    beq distant
    bmi nearest
    tya
    bit #attacker
    beq screen
    lda gaits,y
    and zones,x
    and #GAIT_GENERAL | GAIT_CHARIOT | soldier_gait{attacker} * (step <> forward_of{attacker})
    beq screen
attacked:
    sec
    rts
distant:
    scan ldy, x, step, 2
nearest:
    bmi none
    tya
    is_one_of attacker, CHARIOT
    beq attacked
screen:
    lda points,y
    tay
    scan lda, y, step, 1
    is_one_of attacker, CANNON
    beq attacked
none:
.endmacro

; Returns with carry set if an advisor, elephant or horse of the side reaches point X from this quarter.
.macro return_on_diagonal_attack step, attacker
    .local upward, open, guard, attacked, none
    upward = NORTH - 2 * NORTH * (step < 0)
    lda board + step,x
    beq open
    is_one_of attacker, ADVISOR
    bne none
    lda #GAIT_ADVISOR
    bra guard
open:
    .repeat 2, second
        lda board + step + upward + second * (step - 2 * upward),x
        is_one_of attacker, HORSE
        beq attacked
    .endrepeat
    lda board + 2 * step,x
    is_one_of attacker, ELEPHANT
    bne none
    lda #GAIT_ELEPHANT
guard:
    and zones,x
    beq none
attacked:
    rts
none:
.endmacro

; Protection comes mostly from behind, so that is where to look first.
.macro attack_test attacker
    .local behind
    behind = -forward_of{attacker}
    ldx to
    return_on_diagonal_attack (behind + EAST), attacker
    return_on_diagonal_attack (behind + WEST), attacker
    return_on_line_attack behind, attacker
    return_on_line_attack EAST, attacker
    return_on_line_attack WEST, attacker
    return_on_diagonal_attack (EAST - behind), attacker
    return_on_diagonal_attack (WEST - behind), attacker
    return_on_line_attack (-behind), attacker
    clc
    rts
.endmacro

; Entry:    A8 I8
; In:       Y = a piece. A taker must have been lifted from the board
; Out:      carry set if its enemy attacks `to`
search_can_retake:
    cpy #BLACK
    bcc by_black
    jmp by_red
by_black:
    attack_test BLACK
by_red:
    attack_test RED

.a16
.i16

; Tests a move that was possible in some other position, checks aside.
; In:       `move`
; Out:      carry set if it is possible here, and then `piece`
.proc search_is_playable
    a8_i8
    ldx from
    lda board,x
    bit side
    beq impossible
    sta piece
    tay
    ldx to
    lda board,x
    bit side
    bne impossible
    lda gaits,y
    and zones,x
    sta scratch
    txa
    sub from
    tay
    lda shapes,y
    and scratch
    beq impossible

    cmp #GAIT_HORSE
    beq horse
    cmp #GAIT_CANNON
    bne screens_counted
    lda board,x
    beq screens_counted
    lda #1                          ; a cannon's capture needs a screen
    bra :+
screens_counted:
    lda #0
:   sta scratch
    lda from
walk:
    add paths,y
    cmp to
    beq arrived
    tax
    lda board,x
    beq :+
    dec scratch
:   txa
    bra walk

horse:
    lda from
    add paths,y
    tax
    lda board,x
    bra decide
arrived:
    lda scratch
decide:
    bne impossible
    rep #$30
    sec
    rts
impossible:
    rep #$31
    rts
.endproc
