; The moves on which a game turned. Hindsight finds them: a game tells of each run of captures, and the runs that
; changed the lead most are kept.
.include "games/shell/review.inc"

KINDS = CAST_BLACK_GENERAL

; A side's best piece among those taken in this run.
.struct Loss
    worth   .word
    ply     .word                   ; before the capture
    piece   .word
.endstruct

.segment "BSS"
turn_count:     .res 2
decided:        .res 2              ; a lead beyond which more changes little
lead:           .res 2              ; Red's, in material won since the start
lead_before:    .res 2              ; as the run began

.segment "HIGH"
turns:          .res TURNS_SIZE
dearest:        .res 2 * .sizeof(Loss)      ; Red's, then Black's

.segment "GAMES"

; In:       A = the lead that decides a game of this kind
.proc turns_begin
    sta decided
    stz turn_count
    stz lead
    ldx #TURNS_SIZE - 2
    lda #0
:   sta f:turns,x
    dex
    dex
    bpl :-
    jsr begin_run
    rtl
.endproc

; Keeps X and Y.
.proc begin_run
    lda lead
    sta lead_before
    lda #0
    sta f:dearest + Loss::worth
    sta f:dearest + .sizeof(Loss) + Loss::worth
    rts
.endproc

; In:       A = the worth of what is taken, X = the ply before that, Y = the piece
.proc turns_count_capture
    phx
    pha
    ldx #.sizeof(Loss)
    cpy #KINDS
    bcs side_known
    ldx #0
    negate
side_known:
    add lead
    sta lead
    pla
    cmp f:dearest + Loss::worth,x
    beq done
    bcc done
    sta f:dearest + Loss::worth,x
    tya
    sta f:dearest + Loss::piece,x
    lda 1,s
    sta f:dearest + Loss::ply,x
done:
    pla
    rtl
.endproc

; Out:      carry set if the run left a side worse off. Then A = its weight, X = the ply before that side's best piece
;           was taken, and Y = that piece
.proc turns_end_run
    ldx #.sizeof(Loss)
    lda lead
    sub lead_before
    beq even
    bpl loser_known
    ldx #0
    negate
loser_known:
    jsr weigh
    pha
    lda f:dearest + Loss::piece,x
    tay
    lda f:dearest + Loss::ply,x
    tax
    jsr begin_run
    pla
    sec
    rtl
even:
    jsr begin_run
    clc
    rtl
.endproc

; For a game that is won at a stroke, after its last run.
; In:       X = the winner: 0 red, 1 black
; Out:      A = the weight of that. Keeps X and Y
.proc turns_weigh_win
    lda decided
    cpx #0
    beq :+
    negate
:   sta lead
    lda decided
    jsr weigh
    rtl
.endproc

; A loss counts more while the game is still open.
; In:       A = the worth lost; lead_before and lead
; Out:      A = its weight. Keeps X and Y
.proc weigh
    pha
    lda lead_before
    jsr limit_lead
    pha
    lda lead
    jsr limit_lead
    sub 1,s
    bpl :+
    negate
:   asl
    adc 3,s
    sta 3,s
    pla
    pla
    rts
.endproc

; In:       A = a lead
; Out:      A = that, kept within `decided` either way, plus `decided`
.proc limit_lead
    add decided
    bpl :+
    lda #0
:   sub decided
    bcc within
    cmp decided
    bcc within
    lda decided
within:
    add decided
    rts
.endproc

; Spares a game the judging of a move that would not be kept.
; In:       A = its weight
; Out:      carry set if it outweighs the lightest so far. Keeps A, X and Y
.proc turns_have_room
    phx
    pha
    lda #0
    jsr find_place
    lda 1,s
    clc
    sbc f:turns + Turn::weight,x
    pla
    plx
    rtl
.endproc

; Keeps a move if it outweighs the lightest so far.
; In:       A = its weight, X = the ply after it, Y = its cost
.proc turns_offer
    phx
    pha
    txa
    beq lighter                     ; the capture is the first move that is known
    jsr find_place
    lda f:turns + Turn::weight,x
    bne :+
    inc turn_count
:   cmp 1,s
    bcs lighter
    lda 1,s
    sta f:turns + Turn::weight,x
    tya
    sta f:turns + Turn::cost,x
    lda 3,s
    sta f:turns + Turn::ply,x
lighter:
    pla
    pla
    rtl
.endproc

; In:       A = a ply
; Out:      X = the turn that has it, or else the lightest. Keeps Y
.proc find_place
    jsl turns_find
    bpl done
    ldx #0
    .repeat ::MOST_TURNS - 1, earlier
        lda f:turns + (earlier + 1) * .sizeof(Turn) + Turn::weight
        cmp f:turns + Turn::weight,x
        bcs :+
        ldx #(earlier + 1) * .sizeof(Turn)
:
    .endrepeat
done:
    rts
.endproc

; In:       A = a ply
; Out:      X and N = the offset of the turn that has it, or less than 0. Keeps A and Y
.proc turns_find
    ldx #TURNS_SIZE - .sizeof(Turn)
next:
    cmp #0
    beq more
    cmp f:turns + Turn::ply,x
    beq done
more:
    repeated .sizeof(Turn), dex
    bpl next
done:
    rtl
.endproc
