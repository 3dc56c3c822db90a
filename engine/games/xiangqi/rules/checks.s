; Attacks on a general, and the moves that they forbid.
.include "games/xiangqi/rules/internal.inc"

.segment "BSS_XIANGQI"
rules_checkers:      .res MAX_CHECKERS      ; points
rules_checker_count: .res 1
exposed_to:          .res MAX_CHECKERS
exposed_count:       .res 1
general:             .res 1
enemy:               .res 1
stride:              .res 1

.segment "XIANGQI"
.a8
.i8

; From a piece: where a horse, advisor or elephant stands to attack it, and the point that blocks it, or 0.
rules_leap_offsets: .lobytes -21, -19, -12, -8, 8, 12, 19, 21, -11, -9, 9, 11, -22, -18, 18, 22
rules_leap_legs:    .lobytes -11, -9, -11, -9, 9, 11, 9, 11, 0, 0, 0, 0, -11, -9, 9, 11
rules_leapers:
    .res 8, HORSE
    .res 4, ADVISOR | ROAMS
    .res 4, ELEPHANT | ROAMS
.assert * - rules_leapers = LEAPS, error, "each leap needs its piece"
leap_counts:  .byte 8, LEAPS        ; in xiangqi, and in jieqi

; Lists in rules_checkers the pieces that attack a general. The other general counts when the two face each other.
; In: A = the general's colour. Keeps X and Y.
; Out: A and the flags = how many
.proc rules_list_checkers
    phx
    phy
    stz rules_checker_count
    eor #COLOURS
    sta enemy
    ldx rules_red_general
    cmp #BLACK
    beq :+
    ldx rules_black_general
:   stx general
    txa
    beq done
    jsr list_on_lines
    jsr list_leapers
done:
    ply
    plx
    lda rules_checker_count
    rts
.endproc

.proc list_on_lines
    ldy #0
line:
    lda rules_lines,y
    sta stride
    ldx general
    next_piece stride
    cmp #EDGE
    beq next_line
    eor enemy                       ; an enemy's cell becomes its kind
    .assert GENERAL = 0, error
    beq checks
    cmp #CHARIOT
    beq checks
    cmp #SOLDIER
    bne beyond_screen
    jsr soldier_checks
    bcc beyond_screen
checks:
    jsr add_checker
beyond_screen:
    next_piece stride
    eor enemy
    cmp #CANNON
    bne next_line
    jsr add_checker
next_line:
    iny
    cpy #LINES
    bne line
    rts
.endproc

; In: X = an enemy soldier on a line from the general. Keeps X and Y.
; Out: carry set if it checks
.proc soldier_checks
    txa
    sub stride
    cmp general
    bne no
    phy
    ldy general
    jsr rules_out_of_bounds
    ply
    flip_carry
    rts
no:
    clc
    rts
.endproc

.proc list_leapers
    ldy #0
leap:
    lda rules_leap_legs,y
    beq open
    add general
    tax
    lda rules_cells,x
    bne next
open:
    lda rules_leap_offsets,y
    add general
    tax
    lda rules_cells,x
    eor enemy
    cmp rules_leapers,y
    bne next
    jsr add_checker
next:
    iny
    tya
    ldx xiangqi_is_jieqi
    cmp leap_counts,x
    bne leap
    rts
.endproc

; In: X = a point. Keeps X and Y.
.proc add_checker
    phy
    ldy rules_checker_count
    txa
    sta rules_checkers,y
    inc rules_checker_count
    ply
    rts
.endproc

; In: X = from, Y = to, both kept
; Out: carry set if the mover's general is then attacked, and rules_checkers lists by what
.proc rules_exposes
    jsr rules_make
    pha
    lda rules_cells,y
    and #COLOURS
    jsr rules_list_checkers
    cmp #1
    pla
    jmp rules_unmake
.endproc

; In: X = from, Y = to of a move that the piece can make, both kept
; Out: carry set if it is legal
.proc rules_is_legal
    jsr rules_exposes
    flip_carry
    rts
.endproc

; In: X = from, Y = to of a move that the piece can make, both kept
; Out: carry set if it exposes its general to no new attacker
.proc rules_is_sound
    jsr rules_exposes
    phy
    ldy rules_checker_count
    sty exposed_count
    beq listed
:   lda rules_checkers - 1,y
    sta exposed_to - 1,y
    dey
    bne :-
listed:
    ply
    .assert * = rules_exposed_already, error, "falls through"
.endproc

; In: X = the mover of the last rules_is_sound. Keeps X and Y.
; Out: carry set if each attacker that its move left on its general attacks it on the board as it is now
.proc rules_exposed_already
    sec
    lda exposed_count
    beq done
    phx
    phy
    lda rules_cells,x
    and #COLOURS
    jsr rules_list_checkers

    ldy exposed_count
attacker:
    lda exposed_to - 1,y
    ldx rules_checker_count
search:
    clc
    dex
    bmi decided
    cmp rules_checkers,x
    bne search
    dey
    bne attacker
decided:
    ply
    plx
done:
    rts
.endproc
