; What one move of a loop did.
.include "games/xiangqi/rules/internal.inc"

.segment "BSS_XIANGQI"
rules_deeds:    .tag Deeds
attacked:       .res 2              ; sets of victims
attacked_twice: .res 2
CLEARED_SIZE = * - rules_deeds

conduct:        .res 1              ; the offset of the mover's Conduct
mover:          .res 1              ; colours
enemy:          .res 1
lifted:         .res 1              ; a cell
; The attack being noted.
attacker:       .res 1
victim:         .res 1
attacker_kind:  .res 1
victim_kind:    .res 1
grade:          .res 1
victim_bit:     .res 2
victim_offset:  .res 1

.segment "XIANGQI"
.a8
.i8

.macro note_deed deed
    lda #deed
    tsb rules_deeds + Deeds::done
.endmacro

.macro note treatment
    ldx #Deeds::treatment
    jsr note_victim
.endmacro

.macro note_if variable, value, treatment
    .local skip
    lda variable
    cmp #value
    bne skip
    note treatment
skip:
.endmacro

; A slow test of a deed that matters only if every move does it, so it stops once one has not.
.macro note_while_always deed, test
    .local skip
    ldx conduct
    lda ALWAYS + Deeds::done,x
    and #deed
    beq skip
    jsr test
    bcc skip
    note_deed deed
skip:
.endmacro

; Fills rules_deeds for the last ply, and adds to the chasers in the mover's Conduct.
; In: Y = the offset of that Conduct
; Clobbers: A, X, Y
.proc rules_find_deeds
    sty conduct
    ldx #CLEARED_SIZE - 1
:   stz rules_deeds,x
    dex
    bpl :-
    jsr rules_last_colour
    sta mover
    eor #COLOURS
    sta enemy
    jsr rules_list_checkers
    beq :+
    note_deed DEED_CHECK | DEED_CHECK_OR_CHASE

:   lda mover
    any_move note_attack
    a16_i16
    lda attacked_twice
    and rules_deeds + Deeds::pursued_by_several
    sta rules_deeds + Deeds::pursued_by_several
    a8_i8

    note_while_always DEED_SACRIFICE, can_be_taken
    note_while_always DEED_MATE_THREAT, threatens_mate
    note_while_always DEED_BLOCK, blocks_an_enemy
    rts
.endproc

; A visitor of the mover's moves.
.proc note_attack
    jsr rules_grade
    sta grade
    cmp #Grade::absent
    beq done
    jsr describe_attack
    lda attacker
    cmp rules_to
    bne :+
    note_if grade, Grade::exempt, attacked_by_exempt_mover

:   ldx attacker
    lda grade
    jsr rules_is_chase
    bcc :+
    jsr note_chase
    bra fresh
:   jsr rules_grade_before
    cmp #Grade::absent
    bne done
fresh:
    jsr note_pursuit
done:
    clc
    rts
.endproc

; In: X = attacker, Y = victim. Keeps Y.
.proc describe_attack
    stx attacker
    sty victim
    lda rules_cells,x
    and #KIND
    sta attacker_kind
    lda rules_cells,y
    and #KIND
    sta victim_kind
    tya
    jsr rules_slot_of
    jsr rules_slot_bit
    .a16
    stx victim_offset
    sta victim_bit
    and attacked
    tsb attacked_twice
    lda victim_bit
    tsb attacked
    a8_i8
    rts
.endproc

.proc note_pursuit
    note pursued
    note_if attacker_kind, GENERAL, pursued_by_general
    note_if attacker_kind, SOLDIER, pursued_by_soldier
    note_if grade, Grade::home, pursued_at_home
    lda victim_kind
    cmp #CANNON
    bne :+
    note_if attacker_kind, CHARIOT, cannon_pursued_by_chariot
:   lda grade
    cmp #Grade::offer
    beq offer
    cmp #Grade::threat
    bcc :+
    note pursued_by_several
:   rts
offer:
    note pursued_with_offer
    note_deed DEED_NEW_OFFER
    rts
.endproc

.proc note_chase
    note_deed DEED_CHASE | DEED_CHECK_OR_CHASE
    note chased
    note_if grade, Grade::false_root, chased_with_false_root
    lda conduct
    add victim_offset
    tay
    lda attacker
    jsr rules_slot_of
    jsr rules_slot_bit
    .a16
    ora rules_conduct + Conduct::chasers,y
    sta rules_conduct + Conduct::chasers,y
    a8_i8

    lda victim_kind
    cmp #CHARIOT
    bne done
    lda attacker_kind
    cmp #CANNON
    bne note_pins
    note_deed DEED_CANNON_CHASES_CHARIOT
    bra note_pins
done:
    rts
.endproc

; Notes what would check the victim's general if the victim were lifted.
.proc note_pins
    ldx victim
    lda rules_cells,x
    pha
    stz rules_cells,x
    lda enemy
    jsr rules_list_checkers
    tay
    pla
    sta rules_cells,x
checker:
    dey
    bmi done
    ldx rules_checkers,y
    lda rules_cells,x
    and #KIND
    pha
    note_if {1,s}, HORSE, pinned_by_horse
    note_if {1,s}, CANNON, pinned_by_cannon
    pla
    bra checker
done:
    rts
.endproc

; In: X = the offset of a set in Deeds. Keeps Y.
.proc note_victim
    a16
    lda victim_bit
    ora rules_deeds,x
    sta rules_deeds,x
    a8_i8
    rts
.endproc

; Out: carry set if the enemy can legally take the piece that moved
.proc can_be_taken
    lda enemy
    any_move takes_it
    rts
takes_it:
    cpy rules_to
    bne :+
    jmp rules_is_legal
:   clc
    rts
.endproc

; Out: carry set if the mover could checkmate by moving again
.proc threatens_mate
    lda rules_deeds + Deeds::done
    and #DEED_CHECK
    clc
    bne done
    lda mover
    any_move mates
done:
    rts

mates:
    jsr rules_is_legal
    bcc done
    jsr rules_make
    pha
    phx
    phy
    lda enemy
    jsr rules_list_checkers
    sec
    beq :+
    lda enemy
    any_move rules_is_legal
:   flip_carry
    ply
    plx
    pla
    jmp rules_unmake
.endproc

; Out: carry set if lifting the piece that moved would give an enemy piece somewhere else to go
.proc blocks_an_enemy
    ldx rules_to
    lda rules_cells,x
    sta lifted
    stz rules_cells,x
    lda enemy
    any_move is_new
    lda lifted
    .assert * = put, error, "falls through"

; In: A = the cell to put where the piece moved to. Keeps X, Y and carry.
put:
    phx
    ldx rules_to
    sta rules_cells,x
    plx
    rts

is_new:
    cpy rules_to
    clc
    beq done
    lda lifted
    jsr put
    jsr rules_reaches
    flip_carry
    lda #0
    jsr put
done:
    rts
.endproc
