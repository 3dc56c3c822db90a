; Most late quiet moves are hopeless. This loop finds that out as search_try_move would, and counts them as it would, but
; it keeps what a piece's moves share, and leaves the board alone unless a general is concerned.
.include "games/xiangqi/search/internal.inc"

next_place .set SPARE
place cap, 2                        ; the most that a hopeless move scores
place bar, 2                        ; the lesser of that and `best`: a move that scores no more changes nothing
place lowest, 2                     ; the last candidate that may be sifted
place uncounted, 2                  ; how many of the candidates passed were no nodes
; For the piece whose moves are passing.
place running, 1                    ; the piece, or 0 if the next move must start anew
place row, 2                        ; the address of its worths
place here, 2                       ; its worth where it stands
place limit, 2                      ; the worth with which it would just reach `bar`
place reach, 1                      ; the concerns that count where it arrives
place leaving, 1                    ; those of its point
place pending, 1                    ; the same, until `limit` allows for them
place arriving, 1
.assert next_place <= CHILD + LENT, error, "a frame has outgrown its room"

; By the plies that are left after a move: how far below alpha it must stay.
margins:
    .repeat STANDING_DEPTH + 1, plies
        .word OPINION_MARGIN + STANDING_MARGIN * plies
    .endrepeat

; Takes candidates from the end of the list, up to the first that needs a search. In the loop: A8 I16, B = 0, X = the
; candidate.
.proc search_sift
    lda checker
    ora wary
    bne unfit
    find_reduction                  ; later moves may be reduced more, and are then the more hopeless
    lda depth
    clc
    sbc reduction
    cmp #STANDING_DEPTH + 1
    bcs unfit
    asl
    tax
    lda alpha
    cmp #DECISIVE
    bmi fit
unfit:
    rts
fit:
    sub f:margins,x
    sta cap
    cmp best
    bmi :+
    lda best
:   sta bar
    lda top                         ; no further than to where enough have been tried
    sub enough
    sec
    adc tried
    cmp first_quiet
    bpl :+
    lda first_quiet
:   sta lowest
    lda #0
    sta uncounted
    a8
    sta running
    ldx top
    bra enter

maybe_known:
    xba
    lda from
    a16
    cmp killers
    beq no_node_16
    cmp killers + 2
    beq no_node_16
    cmp remembered
    beq no_node_16
    xba
    and #$00FF
    a8
    bra unknown
    .a16
no_node_16:
    inc uncounted
next_16:
    lda #0
    a8
next:
    dex
enter:
    cpx lowest
    bcc finish
    lda candidate_pieces,x
    cmp running
    bne new_piece
same_piece:
    lda candidate_points,x
    cmp killers + 1
    beq maybe_known
    cmp killers + 3
    beq maybe_known
    cmp remembered + 1
    beq maybe_known
unknown:
    tay
    lda [concerns],y
    and reach
    ora pending
    bne concerned
    tya
    asl
    tay
    lda limit
    cmp (row),y
    iny
    lda limit + 1
    sbc (row),y
    bpl next
    dey
    a16
    lda (row),y
    sub limit

    ; A = by how much the move passes `bar`.
passes:
    tay
    add bar
    cmp cap
    beq :+
    bpl finish
:   sta bar
    sta best
    tya
    add limit
    sta limit
    bra next_16

    .a8
concerned:
    jsr weigh
    .a16
    bcs no_node_16
    ldy CHILD + checker
    bne finish
    sub bar
    beq next_16
    bmi next_16
    bra passes

finish:
    jmp count_nodes

    .a8
new_piece:
    sta piece
    sta running
    tay
    lda threatened
    beq wanted
    cmp piece
    beq wanted
    stz running
    lda gaits,y
    and #CHECKING_GAITS
    sta scratch
    lda target
    sub candidate_points,x
    tay
    lda shapes,y
    and scratch
    bne aims
    inc uncounted
    jmp next
aims:
    ldy piece
wanted:
    lda raised_concerns,y
    ora to_concerns
    sta reach
    rep #$21
    .a16
    lda rows,y
    adc #worths
    sta row
    lda points,y
    asl
    tay
    lda (row),y
    sta here
    adc turned
    add bar
    sta limit
    tya
    lsr
    tay
    a8
    sta from
    lda [concerns],y
    and from_concerns
    sta leaving
    sta pending
    jmp same_piece
.endproc

; Makes a move that concerns a general, and takes it back. If only the piece's leaving did, all its other such moves
; will be alike, and `limit` allows for them.
; Entry:    A8 I16
; In:       Y = the point that `piece` moves to
; Out:      A16; carry set if the move is illegal. Else A = its score, and the child's checker
; Keeps:    X
.proc weigh
    lda [concerns],y
    and reach
    sta arriving
    ora leaving
    sta touched
    phx
    sep #$10
    .i8
    sty to
    ldx from
    stz board,x
    put_piece
    jsr search_review
    ldy from
    put_piece
    ldx to
    stz board,x
    lda arriving
    a16_i16
    bcs done
    bne :+
    a8
    stz pending
    a16
    lda swing
    adc here
    add bar
    sta limit
:   txa
    asl
    tay
    lda (row),y
    sub here
    sub swing
    clc
done:
    plx
    rts
.endproc

; Ends the sifting.
; Entry:    by JMP, with A of either width
; In:       X = the new `top`
.proc count_nodes
    a16
    lda top
    stx top
    sub top
    sbc uncounted
    sta scratch
    add tried
    sta tried
    lda nodes_left
    sub scratch
    sta nodes_left
    beq spent
    bcc spent
    rts
spent:
    stz nodes_left
    jmp search_out_of_nodes
.endproc
