; The moves on which a game of xiangqi turned: those before a run of captures that left their side worse off, and the mate.
.include "games/xiangqi/coach/internal.inc"
.include "games/shell/review.inc"

DECIDED      = 10                   ; a lead beyond which more changes little
MOST_RETREAT = 3                    ; a side's moves that the blame may go back
PLY_SIZE     = .sizeof(XiangqiPly)

.segment "XIANGQI"

; Fills `turns`.
.proc coach_find_turns
    enter_rules
    lda #DECIDED
    jsl turns_begin
    jsr follow_captures
    jsr offer_mate
    ldx #TURNS_SIZE - .sizeof(Turn)
next:
    lda f:turns + Turn::weight,x
    beq more
    jsr trace_back
more:
    repeated .sizeof(Turn), dex
    bpl next
    leave_rules
.endproc

; A run goes on through the answer to a check.
.proc follow_captures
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
    jsl turns_end_run
    bcc done
    jsl turns_offer
done:
    rts
.endproc

; In:       X = the offset past a ply that takes a piece
.proc count_capture
    jsr worth_taken
    pha
    jsr piece_taken
    tay
    txa
    lsr
    lsr
    dec
    tax
    pla
    jsl turns_count_capture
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

; Its cost is the general.
.proc offer_mate
    lda xiangqi_reason
    cmp #XiangqiReason::stalemate + 1
    bcs done
    ldy #XIANGQI_KINDS
    ldx xiangqi_winner
    beq :+
    ldy #0
:   jsl turns_weigh_win
    ldx xiangqi_ply
    beq done
    dex
    jsl turns_offer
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
    lda f:turns + Turn::ply,x
    sub #2
    beq done
    bcc done
    jsl turns_find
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
    sta f:turns + Turn::ply,x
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
