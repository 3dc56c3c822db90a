; Playing a move.
.include "games/xiangqi/search/internal.inc"

.macro inherit_safety
    lda own_safety
    sta CHILD + enemy_safety
    lda enemy_safety
    sta CHILD + own_safety
.endmacro

; Counts the node that has been entered, and returns with carry clear.
.macro enter_child
    .local spent
    dec nodes_left
    beq spent
    clc
    rts
spent:
    jmp search_out_of_nodes
.endmacro

; Gives the child this score, less what the piece gains by its move.
.macro count_move base
    ldy piece
    lda to
    asl
    adc rows,y
    sta to_index
    tax
    lda_byte from
    asl
    adc rows,y
    sta from_index
    tay
    lda worths,y
    adc base
    sub worths,x
    sta CHILD + score
    enter_child
.endmacro

; Plays the node's move, and fills in the child's checker and score. The node has been prepared.
; Out:      carry set if the move is illegal, and nothing has changed
.proc search_make
    a8_i8
    ldx from
    stz board,x
    txy
    lda [concerns],y
    and from_concerns
    sta touched
    ldy to
    ldx board,y
    stx victim
    put_piece
    lda raised_concerns,x
    ora to_concerns
    and [concerns],y
    ora touched
    bne concerned
    sta CHILD + checker
    a16_i16
    inherit_safety
    ldy victim
    bne plain_capture
    count_move turned

concerned:
    .a8
    .i8
    sta touched
    jsr search_review
    bcs illegal
    a16_i16
    ldy victim
    bne capture
moved:
    count_move swing

illegal:
    .a8
    .i8
    ldy from
    put_piece
    ldx to
    lda victim
    sta board,x
    a16_i16
    rts

plain_capture:
    lda turned
    sta swing
capture:
    lda #0
    sta points,y
    lda to
    asl
    adc rows,y
    sta victim_index
    tax
    lda swing
    sub worths,x
    sta swing

    ; The matchup loses the victim: a guard's loss counts for the mover's, any other's against the victim's own.
    ldx matchup_sides,y
    lda matchups,x
    sta scratch
    sub strides,y
    sta matchups,x
    tax
    lda f:search_matchups,x
    ldx scratch
    sub f:search_matchups,x
    ldx shelters,y
    beq :+
    negate
:   add swing
    sta swing
    jmp moved
.endproc

; Fills in the child's key, arrival and count of reversible plies, which quiescence can do without.
.proc search_make_key
    ldx from_index
    lda key
    eor f:search_keys_low,x
    ldx to_index
    stx CHILD + arrival
    eor f:search_keys_low,x
    eor #BLACK_KEY_LOW
    sta CHILD + key
    lda key + 2
    eor f:search_keys_high,x
    ldx from_index
    eor f:search_keys_high,x
    eor #BLACK_KEY_HIGH
    sta CHILD + key + 2

    ldy victim
    bne capture
    lda piece
    and #2 * SLOT_COUNT - 1
    cmp #SOLDIER
    bcs soldier
no_progress:
    lda reversible
    inc
    sta CHILD + reversible
    rts

soldier:
    ; A step forward from across the river ends on the seventh rank or beyond.
    a8
    lda to
    sub from
    cmp #NORTH
    beq northward
    cmp #<SOUTH
    bne sideways
    lda #4 * NORTH
    cmp to
    bra decide
northward:
    lda to
    cmp #6 * NORTH
    bra decide
sideways:
    clc
decide:
    a16
    bcc no_progress
    bra progress

capture:
    ldx victim_index
    lda CHILD + key
    eor f:search_keys_low,x
    sta CHILD + key
    lda CHILD + key + 2
    eor f:search_keys_high,x
    sta CHILD + key + 2
progress:
    stz CHILD + reversible
    rts
.endproc

; Fills in the child's position after the node's side has passed.
.proc search_pass
    stz CHILD + checker
    stz CHILD + reversible
    stz CHILD + arrival
    inherit_safety
    lda twice_tempo
    sub score
    sta CHILD + score
    jsr search_consult_after_pass
    lda key
    eor #BLACK_KEY_LOW
    sta CHILD + key
    lda key + 2
    eor #BLACK_KEY_HIGH
    sta CHILD + key + 2
    enter_child
.endproc
