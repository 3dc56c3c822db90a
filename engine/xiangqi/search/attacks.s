; Who attacks a point: checks, and whether a capture can be answered.
.include "xiangqi/search/internal.inc"
.export search_can_retake

.a8
.i8

; Z = whether the first piece behind piece Y is one of the side's cannons; Y = that piece.
.macro find_cannon_behind step, attacker
    ldx points,y
    scan step, 1
    tay
    and #EITHER_TWIN
    cmp #attacker + CANNON
.endmacro

; A routine. A and Z = the piece that checks the side's general along this line, or 0.
.macro line_checker step, defender, unused
    .local attacker, distant, nearest, checks, none
    attacker = enemy_of{defender}
    ldx points + defender + GENERAL
    lda board + step,x
    beq distant
    .if step <> forward_of{attacker}
        tay
        eor #attacker
        cmp #SOLDIER
        bcc :+
        cmp #2 * SLOT_COUNT
        bcs :+
        tya
        rts
    :   tya
    .endif
    bra nearest
distant:
    scan step, 2
nearest:
    bmi none
    tay
    and #EITHER_TWIN
    cmp #attacker + CHARIOT
    beq checks
    .if on_file{step}
        cpy #attacker + GENERAL
        beq checks
    .endif
    find_cannon_behind step, attacker
    beq checks
none:
    lda #0
    rts
checks:
    tya
    rts
.endmacro

; Branches if a horse attacks point X through this open leg; Y = the horse.
.macro branch_on_horse leg, attacker, target
    .local upward
    upward = NORTH - 2 * NORTH * (leg < 0)
    .repeat 2, second
        lda board + leg + upward + second * (leg - 2 * upward),x
        tay
        and #EITHER_TWIN
        cmp #attacker + HORSE
        beq target
    .endrepeat
.endmacro

; A routine. A and Z = the horse that checks the side's general through this leg, or 0.
.macro horse_checker leg, defender, unused
    .local none, checks
    ldx points + defender + GENERAL
    lda board + leg,x
    bne none
    branch_on_horse leg, enemy_of{defender}, checks
none:
    lda #0
    rts
checks:
    tya
    rts
.endmacro

.define direction_label(side, number) .ident(.sprintf("checker_%x_%d", side, number))

; Each direction's routine is labelled with its number, for the calls and the table below.
.macro numbered_checker step, defender, body
    direction_label {defender}, {direction}:
    direction .set direction + 1
    body step, defender
.endmacro

; `any`: A8 I8. A and Z = a piece that checks the side's general, or 0.
; `by_direction`: the same for one direction, as a table of routines by `approaches`.
.macro checkers defender, any, by_direction
    .local found
    direction .set 0
any:
    .repeat 8, number
        jsr direction_label {defender}, {number}
        bne found
    .endrepeat
found:
    rts
by_direction = * - 2
    .repeat 8, number
        .addr direction_label {defender}, {number}
    .endrepeat
    each_straight numbered_checker, defender, line_checker
    each_diagonal numbered_checker, defender, horse_checker
.endmacro

checkers RED, search_red_checker, search_red_checks
checkers BLACK, search_black_checker, search_black_checks

; Returns with carry set if a piece of the side reaches `to` along this line.
.macro return_on_line_attack step, attacker, unused
    .local distant, screen, attacked, none
    ldx to
    lda board + step,x
    beq distant
    bmi none
    tay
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
    scan step, 2
    bmi none
    tay
    and #EITHER_TWIN
    cmp #attacker + CHARIOT
    beq attacked
screen:
    find_cannon_behind step, attacker
    bne none
    rts
none:
.endmacro

; Returns with carry set if an advisor, elephant or horse of the side reaches point X from this quarter.
.macro return_on_diagonal_attack step, attacker, unused
    .local open, guard, attacked, none
    lda board + step,x
    beq open
    and #EITHER_TWIN
    cmp #attacker + ADVISOR
    bne none
    lda #GAIT_ADVISOR
    bra guard
open:
    branch_on_horse step, attacker, attacked
    lda board + 2 * step,x
    and #EITHER_TWIN
    cmp #attacker + ELEPHANT
    bne none
    lda #GAIT_ELEPHANT
guard:
    and zones,x
    beq none
attacked:
    rts
none:
.endmacro

.macro attack_test attacker
    ldx to
    each_diagonal return_on_diagonal_attack, attacker
    each_straight return_on_line_attack, attacker
    clc
    rts
.endmacro

.a16
.i16

; Out:      carry set if the node's capture takes a lesser piece and can be answered
.proc search_seems_to_lose
    a8_i8
    ldx to
    ldy board,x
    lda trade_classes,y
    ldy piece
    cmp trade_classes,y
    bcc lesser
    rep #$31
    rts
lesser:
    ldx from
    stz board,x
    jsr search_can_retake
    ldx from
    lda piece
    sta board,x
    a16_i16
    rts
.endproc

.a8
.i8

; Entry:    A8 I8
; In:       Y = the taker, lifted from the board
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
    sec
    sbc from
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
    clc
    adc paths,y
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
    clc
    adc paths,y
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
