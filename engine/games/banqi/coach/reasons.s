; Why an action is good: the first thing that is true of it, in the order of BanqiReason.
.include "games/banqi/coach/internal.inc"

danger_after = before
concerned    = before + 2           ; a spot, in the low byte

.segment "BANQI"

; In:       A = from, X = to
; Out:      A = a BanqiReason, X = the square of the piece concerned, if it has one
.proc banqi_explain
    enter_page THINKER_PAGE
    stz concerned
    jsr find_reason
    pha
    lda_byte concerned
    tax
    lda banqi_squares,x
    tax
    pla
    leave_page
.endproc

.macro reason_unless branch, reason
    branch :+
    lda #BanqiReason::reason
    rts
:
.endmacro

.proc find_reason
    cmp #BANQI_NO_SQUARE
    reason_unless bne, stops
    stx scratch
    cmp scratch
    beq explain_flip
    jsr banqi_coach_open
    lda judged
    reason_unless bne, gambles
    jsr banqi_coach_best_gain
    ldx gained
    beq explain_step
    ldx judged + 1
    stx concerned
    cmp gained
    reason_unless bcs, wins
    reason_unless bne, trades
    lda #BanqiReason::takes
    rts
.endproc

; In:       A = X = the square
.proc explain_flip
    jsr banqi_coach_open
    lda mine                        ; no side has anything before the first flip
    beq plain
    jsr banqi_coach_best_gain
    reason_unless bne, flips_safely
plain:
    lda #BanqiReason::flips
    rts
.endproc

; In:       A = what the other side gains after it
.proc explain_step
    sta danger_after
    lda judged
    ldx #EMPTY
    jsr banqi_coach_unmake
    change_sides
    jsr banqi_coach_best_gain
    cmp danger_after
    beq no_rescue
    bcc no_rescue
    lda best_take
    sta concerned
    xba
    eor judged
    and #$00FF
    reason_unless bne, flees
    lda best_take + 1
    sta concerned
    lda #BanqiReason::guards
    rts

no_rescue:
    change_sides
    jsr banqi_coach_best_gain
    inc
    pha
    lda judged
    jsr banqi_coach_make
    change_sides
    pla
    jsr banqi_coach_can_gain
    xba
    sta concerned
    reason_unless bcc, attacks
    stz concerned
    lda danger_after
    reason_unless bne, steps_safely
    lda #BanqiReason::steps
    rts
.endproc
