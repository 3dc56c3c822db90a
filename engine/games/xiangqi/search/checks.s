; Which piece checks a general, from one direction or from any.
.include "games/xiangqi/search/internal.inc"

.a8
.i8

; Returns with A and Z = the piece that checks the general on point X along this line, if one does. Keeps X otherwise.
.macro return_on_line_check step, defender, unused
    .local attacker, distant, nearest, checks, screen, none
    attacker = enemy_of{defender}
    ldy board + step,x
    .if step = forward_of{attacker}
        bne nearest
    .else
        beq distant
        cpy #attacker + SOLDIER
        bcc :+
        cpy #attacker + 2 * SLOT_COUNT
        bcc checks
    :   tya
        bra nearest
    .endif
distant:
    scan ldy, x, step, 2
nearest:
    bmi none
    .if step = forward_of{defender}
        cpy #attacker + GENERAL
        beq checks
    .endif
    tya
    is_one_of attacker, CHARIOT
    bne screen
checks:
    tya
    rts
screen:
    lda points,y
    tay
    scan lda, y, step, 1
    tay
    is_one_of attacker, CANNON
    beq checks
none:
.endmacro

; The same for a horse that checks through this leg.
.macro return_on_horse_check leg, defender, unused
    .local upward, checks, none
    upward = NORTH - 2 * NORTH * (leg < 0)
    lda board + leg,x
    bne none
    ldy board + leg + upward,x
    tya
    is_one_of enemy_of{defender}, HORSE
    beq checks
    ldy board + 2 * leg - upward,x
    tya
    is_one_of enemy_of{defender}, HORSE
    bne none
checks:
    tya
    rts
none:
.endmacro

.define direction_label(side, number) .ident(.sprintf("checker_%x_%d", side, number))

; Each direction's routine is labelled with its number, for the table below.
.macro numbered_checker step, defender, body
    direction_label {defender}, {direction}:
    direction .set direction + 1
    ldx points + defender + GENERAL
    body step, defender
    lda #0
    rts
.endmacro

; `flank`: A8 I8. A and Z = a piece that checks the side's general from anywhere but ahead, or 0.
; `by_direction`: the same for one direction, as a table of routines by `approaches`.
.macro checkers defender, flank, by_direction
flank:
    ldx points + defender + GENERAL
    return_on_line_check (-forward_of{defender}), defender
    return_on_line_check EAST, defender
    return_on_line_check WEST, defender
    each_diagonal return_on_horse_check, defender
    lda #0
    rts
by_direction = * - 2
    .repeat 8, number
        .addr direction_label {defender}, {number}
    .endrepeat
    direction .set 0
    each_straight numbered_checker, defender, return_on_line_check
    each_diagonal numbered_checker, defender, return_on_horse_check
.endmacro

checkers RED, search_red_flank_checker, search_red_checks
checkers BLACK, search_black_flank_checker, search_black_checks
