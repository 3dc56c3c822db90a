; Whether a move gives something away that another move would keep.
.include "games/xiangqi/coach/internal.inc"

LEAST_LOSS = 2                      ; a soldier is not worth a warning

.segment "BSS_XIANGQI"
mover:      .res 1                  ; colours
other:      .res 1
tried:      .res 2                  ; from and to, as are the next two
reply:      .res 2
mate:       .res 2                  ; the latest that was found, which is likely to answer the next move too
loss:       .res 1                  ; of the move that is judged, or 0 if it allows mate
worst:      .res 1                  ; what a reply has to beat
is_other:   .res 1                  ; 1 while the other moves are tried

.segment "XIANGQI"

; In:       A = a legal move
; Out:      A = a CoachVerdict. From `hangs` on, X = the reply
.proc coach_judge
    enter_rules
    jsr rules_read_move
    .a8
    .i8
    jsr coach_weigh
    pha
    ldx reply + 1
    lda rules_squares,x
    xba
    ldx reply
    lda rules_squares,x
    ply
    a16_i16
    tax
    tya
    leave_rules
.endproc

.a8
.i8

; In: X = from, Y = to of a legal move
; Out: A = its CoachVerdict
; Clobbers: X, Y
.proc coach_weigh
    stx tried
    sty tried + 1
    stz is_other
    stz loss
    stz mate
    stz reply
    stz reply + 1
    lda rules_cells,x
    and #COLOURS
    sta mover
    eor #COLOURS
    sta other
    lda mover
    any_move is_another
    bcc forced

    ldx tried
    ldy tried + 1
    having_moved allows_mate
    bcc material
    lda mate
    sta reply
    lda mate + 1
    sta reply + 1
    lda #CoachVerdict::allows_mate
    bra unless_forced

material:
    lda rules_cells,y
    jsr rules_worth
    pha
    add #LEAST_LOSS - 1
    sta worst
    having_moved hangs
    pla
    bcc fine
    eor #$FF
    adc worst                       ; carry is set
    sta loss
    lda #CoachVerdict::hangs
unless_forced:
    pha
    inc is_other
    lda mover
    any_move is_better
    pla
    bcs done
forced:
    lda #CoachVerdict::forced
done:
    rts
fine:
    lda #CoachVerdict::fine
    rts
.endproc

; A visitor that stops at any legal move but the one that is judged.
.proc is_another
    cpx tried
    bne differs
    cpy tried + 1
    bne differs
    clc
    rts
differs:
    jmp rules_is_legal
.endproc

; A visitor that stops at a move that allows no mate, and loses clearly less.
.proc is_better
    jsr is_another
    bcc done
    lda loss
    beq keeps_enough
    lda rules_cells,y
    jsr rules_worth
    add loss
    sub #LEAST_LOSS
    sta worst
    having_moved find_worst
    bcs decided
keeps_enough:
    having_moved allows_mate
decided:
    flip_carry
done:
    rts
.endproc

; The routines from here on have the mover's move on the grid.

; Out: carry set if the other side can mate, and then `mate`
.proc allows_mate
    ldx mate
    ldy mate + 1
    lda rules_cells,x
    and #COLOURS
    cmp other
    bne look
    jsr rules_reaches
    bcc look
    jsr coach_mates
    bcs done
look:
    lda other
    jsr coach_find_mate
    bcc done
    lda coach_from
    sta mate
    lda coach_to
    sta mate + 1
done:
    rts
.endproc

; A piece that is given up for a mate on the next move does not hang.
; Out: carry set if a reply beats `worst`, which it then replaces
.proc hangs
    jsr find_worst
    clc
    ldx reply
    beq done
    ldy reply + 1
    having_moved mover_mates
    flip_carry
done:
    rts
.endproc

.proc mover_mates
    lda mover
    jmp coach_find_mate
.endproc

; Out: for one of the other moves, carry set if a reply beats `worst`. For the one that is judged, `reply` and `worst`
.proc find_worst
    lda other
    any_move try_reply
    rts
.endproc

; A visitor. A capture counts for what is left of it after the mover's best answer, anywhere on the board.
.proc try_reply
    lda rules_cells,y
    bit #KIND
    beq harmless
    jsr rules_worth
    unless_above worst, harmless
    jsr may_take
    bcc harmless
    jsr rules_exchange
    bmi harmless
    unless_above worst, harmless
    lda rules_cells,y
    jsr rules_worth
    pha
    jsr rules_make
    pha
    phx
    phy
    lda mover
    jsr coach_best_gain
    eor #$FF
    sec
    adc 4,s
    sta 4,s
    ply
    plx
    pla
    jsr rules_unmake
    pla
    bmi harmless
    unless_above worst, harmless
    pha
    lda is_other
    lsr
    pla
    bcs done
    sta worst
    stx reply
    sty reply + 1
harmless:
    clc
done:
    rts
.endproc

; A check that only puts the loss off is no better move.
.proc may_take
    lda is_other
    beq :+
    jmp rules_is_sound
:   jmp rules_is_legal
.endproc
