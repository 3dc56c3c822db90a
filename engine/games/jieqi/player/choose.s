; The choice among the legal moves, at each level.
.include "games/jieqi/player/internal.inc"

in_memory candidates
in_memory bonuses                   ; what the search cannot see: a whim and a liking, less any repeats
in_memory root
candidates_end = root
manner         = root + 2           ; its offset in `manners`
index          = root + 4
best           = root + 6

.struct Manner
    max_depth   .word
    noise       .word
    likes       .word
    fondness    .word
    budget      .word
.endstruct

manners: .word JIEQI_MANNERS

; By piece.
kind_traits:
    .repeat XIANGQI_NO_PIECE, piece
        .word 1 << (piece .mod XIANGQI_KINDS)
    .endrepeat

; Of the game it reads only the board, which squares are covered, the face-up pieces in the camps, and the moves.
; Entry:    A16 I16, by JSL, as the thinker, in a game that is not over
; In:       A = a level
; Out:      A = a legal move
; Clobbers: X, Y
.proc jieqi_think
    phb
    pea .loword(jieqi_memory >> 8)
    plb
    plb
    .assert .sizeof(Manner) = 10, error, "a manner is found by adding"
    asl
    sta manner
    asl
    asl
    adc manner
    sta manner
    jsr list_candidates
    jsr jieqi_load_grid
    jsr prepare_frames
    ldx manner
    lda f:manners + Manner::budget,x
again:
    sta work
    lda candidates_end
    cmp #2
    beq done
    jsr deepen
    lda candidates
    jsl xiangqi_repetition_risk
    bcc done
    ldx candidates_end              ; strike it out, and search the rest with less work
    dex
    dex
    stx candidates_end
    lda candidates,x
    sta candidates
    lda bonuses,x
    sta bonuses
    ldx manner
    lda f:manners + Manner::budget,x
    repeated 3, lsr
    bra again
done:
    lda candidates
    plb
    rtl
.endproc

.proc prepare_frames
    ldx #$100 - 2
:   stz 0,x
    dex
    dex
    bpl :-
    lda #JIEQI_INFINITY
    sta beta
    lda f:xiangqi_turn
    lsr
    lda #RED
    bcc :+
    lda #BLACK
:   sta mine
    rts
.endproc

; The legal moves, shuffled.
.proc list_candidates
    ldy #0
next:
    ldx manner
    lda f:manners + Manner::noise,x
    jsr draw_below
    sta bonuses,y
    tyx
    lda f:xiangqi_moves,x
    sta candidates,y
    jsr favour_if_liked
    jsr mark_down_repeats
    tya
    lsr
    inc
    jsr draw_below
    asl
    tax
    jsr exchange
    iny
    iny
    tya
    lsr
    cmp f:xiangqi_move_count
    bcc next
    sty candidates_end
    rts
.endproc

; In:       Y = a candidate's offset, which is kept
.proc favour_if_liked
    lda_byte candidates,y
    tax
    lda f:xiangqi_covered,x
    lsr
    lda #JIEQI_TURNS_UP
    bcs mover_known
    lda_byte f:xiangqi_board,x
    asl
    tax
    lda f:kind_traits,x
mover_known:
    pha
    lda_byte candidates + 1,y
    tax
    lda f:xiangqi_covered,x
    lsr
    pla
    bcc :+
    ora #JIEQI_TAKES_COVERED
:   ldx manner
    and f:manners + Manner::likes,x
    beq done
    lda f:manners + Manner::fondness,x
    add bonuses,y
    sta bonuses,y
done:
    rts
.endproc

; In:       Y = a candidate's offset, which is kept
.proc mark_down_repeats
    lda f:xiangqi_progress
    sta index
    lda f:xiangqi_ply
    .assert .sizeof(XiangqiPly) = 4, error, "two shifts index the history"
    asl
    asl
    tax
earlier:
    dec index
    bmi done
    repeated .sizeof(XiangqiPly), dex
    lda f:xiangqi_history + XiangqiPly::from,x
    cmp candidates,y
    bne earlier
    lda bonuses,y
    sub #JIEQI_REPEAT_PENALTY
    sta bonuses,y
    bra earlier
done:
    rts
.endproc

; In:       X, Y = two candidates' offsets, which are kept
.proc exchange
    .repeat 2, column
        lda candidates + column * (Memory::bonuses - Memory::candidates),x
        pha
        lda candidates + column * (Memory::bonuses - Memory::candidates),y
        sta candidates + column * (Memory::bonuses - Memory::candidates),x
        pla
        sta candidates + column * (Memory::bonuses - Memory::candidates),y
    .endrepeat
    rts
.endproc

; In:       A = a count
; Out:      A = one of 0 to count - 1. Keeps Y
.proc draw_below
    phb
    phk
    plb
    ldx #jieqi_shuffle + Shuffle::random
    jsl random_below
    plb
    rts
.endproc

; Brings the best candidate to the front. The last round's best is tried first, so an unfinished round does no harm.
.proc deepen
    stz depth
round:
    inc depth
    lda #.loword(-JIEQI_INFINITY)
    sta best
    ldy #0
next:
    sty index
    lda best
    sub bonuses,y
    sta alpha
    jsr score_candidate
    ldx work
    bmi done
    ldy index
    add bonuses,y
    cmp best
    beq :+
    bmi :+
    sta best
    jsr move_to_front
:   ldy index
    iny
    iny
    cpy candidates_end
    bcc next

    lda best
    cmp #JIEQI_WIN / 2
    bpl done
    ldx manner
    lda depth
    cmp f:manners + Manner::max_depth,x
    bcc round
done:
    rts
.endproc

; In:       Y = a candidate's offset
; Out:      A = its score
.proc score_candidate
    lda_byte candidates + 1,y
    asl
    tax
    lda f:jieqi_spots,x
    xba
    pha
    lda_byte candidates,y
    asl
    tax
    pla
    ora f:jieqi_spots,x
    jmp jieqi_after
.endproc

; In:       Y = a candidate's offset
.proc move_to_front
    tyx
    dey
    dey
    bmi done
    jsr exchange
    bra move_to_front
done:
    rts
.endproc
