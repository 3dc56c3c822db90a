; The moves on which a game turned. Hindsight finds them: each run of captures that left a side worse off, and the mate.
.include "games/xiangqi/coach/internal.inc"

DECIDED     = 10                    ; a lead beyond which more changes little
MATE_WORTH  = 10
MOST_RETREAT = 3                    ; a side's moves that the blame may go back
PLY_SIZE    = .sizeof(XiangqiPly)

.segment "BSS_XIANGQI"
coach_turn_count:   .res 2
lead:               .res 2          ; Red's, in material won since the start
lead_before:        .res 2          ; as the run of captures began
dearest:            .res 4          ; by side: the offset past the ply that took its best piece in this run, or 0

.segment "HIGH_XIANGQI"
coach_turns:        .res COACH_MOST_TURNS * .sizeof(CoachTurn)
TURNS_SIZE = * - coach_turns

.segment "XIANGQI"

; Fills coach_turns and coach_turn_count.
.proc coach_find_turns
    enter_rules
    stz coach_turn_count
    ldx #TURNS_SIZE - 2
    lda #0
:   sta f:coach_turns,x
    dex
    dex
    bpl :-
    stz lead
    jsr follow_captures
    jsr offer_mate
    ldx #TURNS_SIZE - .sizeof(CoachTurn)
next:
    lda f:coach_turns + CoachTurn::weight,x
    beq more
    inc coach_turn_count
    jsr trace_back
more:
    repeated .sizeof(CoachTurn), dex
    bpl next
    leave_rules
.endproc

; A run goes on through the answer to a check.
.proc follow_captures
    jsr begin_run
    ldx #0
next:
    txa
    lsr
    lsr
    cmp xiangqi_ply
    beq end_run
    repeated ::PLY_SIZE, inx
    phx
    lda_byte f:xiangqi_history - PLY_SIZE + XiangqiPly::taken,x
    cmp #XIANGQI_NO_PIECE
    beq quiet
    jsr count_capture
    bra more
quiet:
    cpx #PLY_SIZE
    beq more
    lda f:xiangqi_history - 2 * PLY_SIZE + XiangqiPly::flags,x
    and #XIANGQI_PLY_CHECKS
    bne more
    jsr end_run
more:
    plx
    bra next
.endproc

; Blames the move before the loser's best piece was taken.
.proc end_run
    lda lead
    sub lead_before
    beq begin_run
    ldx dearest + 2 * XIANGQI_BLACK
    cmp #$8000
    bcc loser_known
    negate
    ldx dearest + 2 * XIANGQI_RED
loser_known:
    pha
    jsr piece_taken
    tay
    txa
    lsr
    lsr
    dec
    tax
    pla
    jsr offer
    .assert * = begin_run, error, "falls through"
.endproc

.proc begin_run
    lda lead
    sta lead_before
    stz dearest
    stz dearest + 2
    rts
.endproc

; In:       X = the offset past a ply that takes a piece
.proc count_capture
    phx
    jsr worth_taken
    pha
    lda_byte f:xiangqi_history - PLY_SIZE + XiangqiPly::taken,x
    ldy #2 * XIANGQI_BLACK
    cmp #XIANGQI_KINDS
    lda 1,s
    bcs side_known
    ldy #2 * XIANGQI_RED
    negate
side_known:
    add lead
    sta lead
    ldx dearest,y
    beq dearer
    jsr worth_taken
    cmp 1,s
    bcs done
dearer:
    lda 3,s
    sta dearest,y
done:
    pla
    pla
    rts
.endproc

; In:       X = the offset past a ply. Keeps X and Y
; Out:      A = the worth of what it takes
.proc worth_taken
    phx
    phy
    jsr piece_taken
    a8_i8
    tax
    lda rules_piece_cells,x
    jsr rules_worth
    a16_i16
    and #$00FF
    ply
    plx
    rts
.endproc

; The game is over, so a covered piece of jieqi counts as what it was. It had never moved.
; In:       X = the offset past a ply. Keeps X and Y
; Out:      A = the piece that it takes
.proc piece_taken
    lda_byte f:xiangqi_history - PLY_SIZE + XiangqiPly::flags,x
    and #XIANGQI_PLY_TOOK_COVERED
    bne covered
    lda_byte f:xiangqi_history - PLY_SIZE + XiangqiPly::taken,x
    rts
covered:
    phx
    lda_byte f:xiangqi_history - PLY_SIZE + XiangqiPly::to,x
    tax
    lda_byte f:xiangqi_record + XiangqiRecord::board,x
    tax
    .assert XIANGQI_COVER = 16, error, "four shifts give its kind"
    repeated 4, lsr
    pha
    txa
    and #XIANGQI_COVER - 1
    cmp #XIANGQI_KINDS
    pla
    bcc :+
    add #XIANGQI_KINDS
:   plx
    rts
.endproc

.proc offer_mate
    lda xiangqi_reason
    cmp #XiangqiReason::stalemate + 1
    bcs done
    ldy #XIANGQI_KINDS
    lda #DECIDED
    ldx xiangqi_winner
    beq :+
    ldy #0
    lda #.loword(-DECIDED)
:   sta lead
    ldx xiangqi_ply
    dex
    lda #MATE_WORTH
    bra offer
done:
    rts
.endproc

; Keeps a move if it outweighs the lightest so far. A loss counts more while the game is still open.
; In:       A = the worth lost, X = xiangqi_ply after the move, Y = its cost; lead_before and lead
.proc offer
    dex
    bmi done                        ; a game that is set up may begin with the capture
    inx
    phx
    phy
    pha
    lda lead_before
    jsr limit_lead
    pha
    lda lead
    jsr limit_lead
    sub 1,s
    bpl :+
    negate
:   plx
    asl
    adc 1,s
    sta 1,s
    lda 5,s
    jsr find_place
    pla
    ply
    cmp f:coach_turns + CoachTurn::weight,x
    beq lighter
    bcc lighter
    sta f:coach_turns + CoachTurn::weight,x
    tya
    sta f:coach_turns + CoachTurn::cost,x
    lda 1,s
    sta f:coach_turns + CoachTurn::ply,x
lighter:
    plx
done:
    rts
.endproc

; In, out:  A, signed
.proc limit_lead
    add #DECIDED
    bpl :+
    lda #0
:   cmp #2 * DECIDED
    bcc :+
    lda #2 * DECIDED
:   rts
.endproc

; In:       A = a ply
; Out:      X = the turn that has it, or else the lightest
.proc find_place
    jsr find_turn
    bpl done
    ldx #0
    .repeat ::COACH_MOST_TURNS - 1, earlier
        lda f:coach_turns + (earlier + 1) * .sizeof(CoachTurn) + CoachTurn::weight
        cmp f:coach_turns + CoachTurn::weight,x
        bcs :+
        ldx #(earlier + 1) * .sizeof(CoachTurn)
:
    .endrepeat
done:
    rts
.endproc

; In:       A = a ply, which is kept
; Out:      X and N = the turn that has it, or less than 0
.proc find_turn
    ldx #TURNS_SIZE - .sizeof(CoachTurn)
next:
    cmp f:coach_turns + CoachTurn::ply,x
    beq done
    repeated .sizeof(CoachTurn), dex
    bpl next
done:
    rts
.endproc

; Where nothing could be saved any more, the side's move before is to blame, and is the one to play again.
; In:       X = a turn, which is kept
.proc trace_back
    phx
    pea MOST_RETREAT
earlier:
    lda 3,s
    tax
    lda f:coach_turns + CoachTurn::ply,x
    sub #2
    beq done
    bcc done
    jsr find_turn
    bpl done
    pha
    inc
    jsr verdict_at
    ply
    cmp #CoachVerdict::forced
    bne done
    lda 3,s
    tax
    tya
    sta f:coach_turns + CoachTurn::ply,x
    pla
    dec
    pha
    bne earlier
done:
    pla
    plx
    rts
.endproc

; In:       A = xiangqi_ply before a move of the game
; Out:      A = its CoachVerdict
.proc verdict_at
    asl
    asl
    pha
    a8_i8
    jsr rules_load_grid
    a16_i16
    lda rules_end
    sta rules_cursor
back:
    a8_i8
    jsr rules_step_back
    a16_i16
    lda rules_cursor
    cmp 1,s
    bne back
    pla
    a8_i8
    ldx rules_from
    ldy rules_to
    jsr coach_weigh
    a16_i16
    and #$00FF
    rts
.endproc
