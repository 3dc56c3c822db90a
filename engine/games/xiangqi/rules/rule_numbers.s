; Which of the Asian Rules a chase or a harmless loop falls under.
.include "games/xiangqi/rules/internal.inc"

.segment "BSS_XIANGQI"
facts:        .res 2
best_row:     .res 2
offender:     .res 2                ; offsets of the two Conducts
defender:     .res 2
prey_slot:    .res 2                ; within its army
prey_bit:     .res 2
chasers:      .res 2
kinds:        .res 2                ; a bit for each kind among the chasers

.segment "XIANGQI"

; A row fits when all its facts hold. Each table ends in a row that asks for none.
.struct Row
    needs .word
    rule  .word
.endstruct

; The facts about one prey.
BY_EXEMPT_MOVER     = 1 << 0
PINNED_BY_HORSE     = 1 << 1
PINNED_BY_CANNON    = 1 << 2
WITH_OFFER          = 1 << 3
ON_CHARIOT          = 1 << 4
ON_HORSE            = 1 << 5
ON_CANNON           = 1 << 6
ON_SOLDIER          = 1 << 7
BY_CHARIOTS         = 1 << 8
BY_HORSES           = 1 << 9
BY_CANNONS          = 1 << 10
BY_CANNON_AND_HORSE = 1 << 11
BY_OWN_KIND         = 1 << 12
BY_SEVERAL          = 1 << 13
PREY_OR_CHASER_MOVE = 1 << 14
FALSE_ROOT          = 1 << 15

; The facts about a side that did not offend. The low byte is the deeds of all its moves.
SOME_CHECK       = 1 << 8
GENERAL_PURSUES  = 1 << 9
SOLDIER_PURSUES  = 1 << 10
OFFERS           = 1 << 11
SEVERAL_PURSUE   = 1 << 12
PURSUES_CANNON   = 1 << 13
PURSUES_AT_HOME  = 1 << 14

chase_rows:
    .word BY_EXEMPT_MOVER, 30
    .word PINNED_BY_HORSE, 19
    .word PINNED_BY_CANNON | BY_CHARIOTS, 27
    .word WITH_OFFER, 36
    .word ON_CHARIOT | BY_CANNON_AND_HORSE, 20
    .word ON_CHARIOT | BY_CANNONS | PREY_OR_CHASER_MOVE, 15
    .word ON_CHARIOT | BY_CANNONS, 26
    .word ON_CHARIOT | BY_HORSES, 21
    .word BY_OWN_KIND, 24
    .word FALSE_ROOT, 34
    .word BY_SEVERAL, 33
    .word BY_CANNONS, 25
    .word BY_CHARIOTS | ON_CANNON, 18
    .word BY_CHARIOTS | ON_HORSE, 23
    .word BY_CHARIOTS | ON_SOLDIER, 31
    .word 0, 36

draw_rows:
    .word DEED_CANNON_CHASES_CHARIOT, 16
    .word DEED_CHASE, 32
    .word SOME_CHECK | DEED_CHECK_OR_CHASE, 12
    .word SOME_CHECK, 13
    .word GENERAL_PURSUES, 28
    .word SOLDIER_PURSUES, 29
    .word OFFERS, 24
    .word SEVERAL_PURSUE, 35
    .word PURSUES_CANNON, 17
    .word PURSUES_AT_HOME, 25
    .word DEED_SACRIFICE, 40
    .word DEED_MATE_THREAT, 9
    .word DEED_BLOCK, 39
    .word 0, 5

; By kind.
kind_bits:  .word 1 << GENERAL, 1 << ADVISOR, 1 << ELEPHANT, 1 << CHARIOT, 1 << HORSE, 1 << CANNON, 1 << SOLDIER
prey_facts: .word 0, 0, 0, ON_CHARIOT, ON_HORSE, ON_CANNON, ON_SOLDIER

; Adds a fact unless the branch is taken.
.macro fact_unless branch, fact
    .local skip
    branch skip
    lda #fact
    tsb facts
skip:
.endmacro

.macro fact_if_any set, mask, fact
    lda set,x
    and mask
    fact_unless beq, fact
.endmacro

.macro fact_if_kinds wanted, fact
    lda kinds
    cmp wanted
    fact_unless bne, fact
.endmacro

; Entry: A16 I16
; Out: A = the rule for a loop without an offence
.proc rules_draw_number
    lda #$FFFF
    sta best_row
    ldx #0
    jsr fit_draw_row
    ldx #.sizeof(Conduct)
    jsr fit_draw_row
    bra best_rule
.endproc

; Entry: A16 I16
; In: X = the offset of the chasing side's Conduct
; Out: A = the rule
.proc rules_chase_number
    stx offender
    txa
    eor #.sizeof(Conduct)
    sta defender
    lda #$FFFF
    sta best_row
    stz prey_slot
    lda #1
    sta prey_bit
prey:
    ldx offender
    lda ALWAYS + Deeds::chased,x
    and prey_bit
    beq :+
    jsr fit_chase_row
:   inc prey_slot
    asl prey_bit
    bne prey
    .assert * = best_rule, error, "falls through"
.endproc

.proc best_rule
    ldy best_row
    lda a:Row::rule,y
    rts
.endproc

; In: X = the offset of a Conduct
.proc fit_draw_row
    lda ALWAYS + Deeds::done,x
    sta facts
    fact_if_any EVER + Deeds::done, #DEED_CHECK, SOME_CHECK
    fact_if_any ALWAYS + Deeds::pursued, {EVER + Deeds::pursued_by_general,x}, GENERAL_PURSUES
    fact_if_any ALWAYS + Deeds::pursued, {EVER + Deeds::pursued_by_soldier,x}, SOLDIER_PURSUES
    fact_if_any ALWAYS + Deeds::pursued_with_offer, #$FFFF, OFFERS
    fact_if_any ALWAYS + Deeds::pursued_by_several, #$FFFF, SEVERAL_PURSUE
    fact_if_any ALWAYS + Deeds::cannon_pursued_by_chariot, #$FFFF, PURSUES_CANNON
    fact_if_any ALWAYS + Deeds::pursued_at_home, #$FFFF, PURSUES_AT_HOME
    ldy #.loword(draw_rows)
    .assert * = fit_row, error, "falls through"
.endproc

; Keeps in best_row the earliest row that has fitted.
; In: Y = a table
.proc fit_row
    lda a:Row::needs,y
    and facts
    cmp a:Row::needs,y
    beq fits
    repeated .sizeof(Row), iny
    bra fit_row
fits:
    cpy best_row
    bcs :+
    sty best_row
:   rts
.endproc

; In: X = offender
.proc fit_chase_row
    stz facts
    fact_if_any ALWAYS + Deeds::attacked_by_exempt_mover, prey_bit, BY_EXEMPT_MOVER
    fact_if_any ALWAYS + Deeds::pinned_by_horse, prey_bit, PINNED_BY_HORSE
    fact_if_any ALWAYS + Deeds::pinned_by_cannon, prey_bit, PINNED_BY_CANNON
    fact_if_any EVER + Deeds::done, #DEED_NEW_OFFER, WITH_OFFER
    fact_if_any EVER + Deeds::chased_with_false_root, prey_bit, FALSE_ROOT

    lda prey_slot
    asl a
    adc offender
    tay
    lda rules_conduct + Conduct::chasers,y
    sta chasers
    dec a
    and chasers
    fact_unless beq, BY_SEVERAL
    fact_if_any rules_conduct + Conduct::moved, chasers, PREY_OR_CHASER_MOVE
    ldx defender
    fact_if_any rules_conduct + Conduct::moved, prey_bit, PREY_OR_CHASER_MOVE

    jsr find_chaser_kinds
    fact_if_kinds #1 << CHARIOT, BY_CHARIOTS
    fact_if_kinds #1 << HORSE, BY_HORSES
    fact_if_kinds #1 << CANNON, BY_CANNONS
    fact_if_kinds #1 << CANNON | 1 << HORSE, BY_CANNON_AND_HORSE
    lda prey_slot
    ldx defender
    jsr kind_in_slot
    lda prey_facts,y
    tsb facts
    fact_if_kinds {kind_bits,y}, BY_OWN_KIND
    ldy #.loword(chase_rows)
    jmp fit_row
.endproc

; Empties `chasers` into `kinds`.
.proc find_chaser_kinds
    stz kinds
    ldx offender
    lda #ARMY - 1
slot:
    asl chasers
    bcc next
    pha
    jsr kind_in_slot
    lda kind_bits,y
    tsb kinds
    pla
next:
    dec a
    bpl slot
    rts
.endproc

; In: A = a slot within an army, X = the offset of that side's Conduct, kept
; Out: Y = twice the kind of its piece
.proc kind_in_slot
    cpx #0
    beq :+
    ora #ARMY
:   tay
    lda_byte rules_places,y
    tay
    lda rules_cells,y
    and #KIND
    asl a
    tay
    rts
.endproc
