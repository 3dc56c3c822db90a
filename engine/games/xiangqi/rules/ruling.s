; The Asian Rules' verdict on a loop.
.include "games/xiangqi/rules/internal.inc"

.segment "BSS_XIANGQI"
rules_winner: .res 2
rules_reason: .res 2
rules_rule:   .res 2
red_offence:  .res 2

.segment "XIANGQI"

.enum Offence
    none
    chase
    check
.endenum

; Sets rules_winner, rules_reason and rules_rule from rules_conduct.
; Clobbers: A, X, Y
.proc rules_rule_on_loop
    a16_i16
    lda #XIANGQI_NOBODY
    sta rules_winner
    ldx #0
    jsr offence_of
    sta red_offence
    ldx #.sizeof(Conduct)
    jsr offence_of
    cmp red_offence
    beq equal
    bcs black_offends
    lda red_offence
    ldx #0
    ldy #XIANGQI_BLACK
    bra offence
black_offends:
    ldy #XIANGQI_RED
offence:
    sty rules_winner
    jsr rule_on_offence
    bra done
equal:
    jsr rule_on_draw
done:
    stx rules_reason
    sta rules_rule
    a8_i8
    rts
.endproc

.a16
.i16

; In: X = the offset of a Conduct, kept
; Out: A = its Offence
.proc offence_of
    lda ALWAYS + Deeds::done,x
    and #DEED_CHECK
    beq :+
    lda #Offence::check
    rts
:   lda ALWAYS + Deeds::chased,x
    beq :+
    lda #Offence::chase
:   rts
.endproc

; In: A = the Offence of both sides
; Out: A = rule, X = reason
.proc rule_on_draw
    ldx #XiangqiReason::mutual
    cmp #Offence::chase
    bcc harmless
    beq :+
    lda #7
    rts
:   lda #22
    rts
harmless:
    jsr rules_draw_number
    ldx #XiangqiReason::no_violation
    rts
.endproc

; In: A = the graver Offence, X = the offset of the offender's Conduct
; Out: A = rule, X = reason
.proc rule_on_offence
    cmp #Offence::check
    bne chase
    txa
    eor #.sizeof(Conduct)
    tax
    lda EVER + Deeds::done,x
    ldx #XiangqiReason::perpetual_check
    and #DEED_CHECK
    beq :+
    lda #8
    rts
:   lda #6
    rts

chase:
    jsr rules_chase_number
    ldx #XiangqiReason::perpetual_chase
    rts
.endproc
