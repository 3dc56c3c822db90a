; From one node of the search to the next: each routine makes an action, gives A = its score and takes it back. They
; keep `depth`, `alpha` and `beta`, and clobber X and Y.
.include "games/banqi/player/internal.inc"

score = locals

.segment "BANQI"

; In:       A = an action, where a flip or a dark take counts as a pass; `depth`, `floor`, `alpha`
; Out:      A = its score, which means nothing once `work` has reached the budget
; Clobbers: X, Y
.proc banqi_score
    ldx #BANQI_INFINITY
    stx beta
    sta score
    split_action
    beq banqi_after_turn            ; STOP_CHAIN
    lda board,x
    cmp #FACE_DOWN
    beq banqi_after_turn
    lda score
    .assert * = banqi_after_move, error, "falls through"
.endproc

; In:       A = a step or a take
.proc banqi_after_move
    split_action
    phx
    phy
    lda board,x
    pha
    lda a:far_board,y
    sta board,x
    lda #EMPTY
    sta a:far_board,y
    inc line_length
    lda 1,s
    bne take
    jsr banqi_after_turn
    bra undo
take:
    jsr after_take
undo:
    sta score
    dec line_length
    lda 5,s
    tax
    lda 3,s
    tay
    lda board,x
    sta a:far_board,y
    pla
    sta board,x
    ply
    plx
    lda score
    rts
.endproc

; Searches the other side's answer to a turn that has ended.
; Out:      A = the line's score for the side that moved
.proc banqi_after_turn
    lda #BANQI_NODE_WORK
    add_work
    cmp #BANQI_WORK_BUDGET
    bcs leaf
    lda floor
    cmp depth
    bpl leaf
    lda line_length
    cmp #BANQI_MAX_PLY
    bcs leaf
    lda #0
    sub alpha
    tax
    lda beta
    negate
    pei (alpha)
    sta alpha
    stx beta
    pha
    change_sides
    dec depth
    jsr banqi_search_turn
    inc depth
    tay
    change_sides
    pla
    negate
    sta beta
    pla
    sta alpha
    tya
    negate
    rts
leaf:
    lda #0
    rts
.endproc

; In:       A = the victim's cell, X = the spot where it stood
.proc after_take
    tay
    lda depth                       ; prefers the sooner of two equal takes
    bpl :+
    lda #0
:   add banqi_worths - RED,y
    pei (alpha)
    pha
    lda alpha
    sub 1,s
    sta alpha
    lda beta
    sub 1,s
    sta beta
    lda options
    and #BANQI_CHAIN_CAPTURES
    bne chained
    jsr banqi_after_turn
    bra add_gain
chained:
    jsr banqi_search_chain
add_gain:
    add 1,s
    tay
    pla
    add beta
    sta beta
    pla
    sta alpha
    tya
    rts
.endproc
