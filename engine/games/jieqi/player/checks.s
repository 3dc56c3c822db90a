; Whether a general is attacked. No covered piece can reach one.
.include "games/jieqi/player/internal.inc"

; Returns from jieqi_in_check if that enemy stands there.
.macro check_by kind, offset
    lda board + offset,x
    eor enemy
    return_if kind
.endmacro

.macro return_if kind
    cmp #kind
    bne :+
    rts
:
.endmacro

.macro check_along offset
    .local skip
    tyx
    next_piece offset
    cmp #EDGE
    beq skip
    eor enemy
    return_if CHARIOT
    next_piece offset
    eor enemy
    return_if CANNON
skip:
.endmacro

; The point next to the general holds an advisor, or is the eye of an elephant and the leg of two horses.
.macro check_toward ranks, files
    .local open, skip
    lda board + ranks + files,x
    beq open
    eor enemy
    return_if ADVISOR
    bra skip
open:
    check_by ELEPHANT, 2 * ranks + 2 * files
    check_by HORSE, 2 * ranks + files
    check_by HORSE, ranks + 2 * files
skip:
.endmacro

; Out:      carry set if the side to move is in check
.proc jieqi_in_check
    lda mine
    eor #SIDES
    sta enemy
    lda mine
    cmp #RED
    bne black
    ldx #SPOT_OF(3) - FILE
:   inx
    inx
    cmp board,x
    bne :-
    check_by SOLDIER, RANK
    bra found
black:
    ldx #SPOT_OF(XIANGQI_SQUARES - 4) + FILE
:   dex
    dex
    cmp board,x
    bne :-
    check_by SOLDIER, -RANK
found:
    check_by SOLDIER, -FILE
    check_by SOLDIER, FILE
    check_toward -RANK, -FILE
    check_toward -RANK, FILE
    check_toward RANK, -FILE
    check_toward RANK, FILE
    txy
    each_line check_along
    clc
    rts
.endproc
