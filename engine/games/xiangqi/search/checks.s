; Checks. A look up the general's file also renews the terms for its safety, as only a change there alters them.
.include "games/xiangqi/search/internal.inc"

.a8
.i8

.define count_safety_of(side) .ident(.sprintf("count_safety_%x", side))

; A routine. Renews the child's safety for one side, and adds the change to `swing`.
; In:       `scratch` = the first piece ahead of the general, Y = the second; either may be the border
; Out:      A = 0
.macro count_safety defender, view, terms, safety
    .local third_found, childs_own
count_safety_of {defender}:
    tya
    bmi third_found
    ldx points,y
    scan forward_of{defender}, 1
third_found:
    tax
    lda view,x
    tax
    rep #$21
    .a16
    lda terms + 4 * FILE_OCCUPANTS,x
    ldx view,y
    adc terms + 2 * FILE_OCCUPANTS,x
    ldy scratch
    ldx view,y
    add terms,x
    sub CHILD + safety
    sta scratch
    add CHILD + safety
    sta CHILD + safety
    lda scratch
    ldx side
    cpx #defender
    bne childs_own
    negate
childs_own:
    add swing
    sta swing
    a8
    lda #0
    rts
.endmacro

count_safety RED, red_view, red_terms, red_safety
count_safety BLACK, black_view, black_terms, black_safety

; A routine. A and Z = the piece that checks the side's general along this line, or 0.
.macro line_checker step, defender, unused
    .local attacker, distant, nearest, second_found, checks, none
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
    .if step = forward_of{defender}
        sty scratch
    .endif
    and #EITHER_TWIN
    cmp #attacker + CHARIOT
    beq checks
    .if on_file{step}
        cpy #attacker + GENERAL
        beq checks
    .endif
    find_cannon_behind step, attacker
    beq checks
    .if step = forward_of{defender}
        bra second_found
    none:
        sta scratch
        tay
    second_found:
        jmp count_safety_of {defender}
    .else
    none:
        lda #0
        rts
    .endif
checks:
    tya
    rts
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
