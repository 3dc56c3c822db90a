; Playing a move and taking it back.
.include "games/xiangqi/search/internal.inc"

.a8
.i8

; Branches if a change at the point has put the side's general in check; A = the checker.
.macro branch_on_check_by point, defender, checks, target
    .local safe
    lda point
    sub points + defender + GENERAL
    tay
    ldx approaches,y
    beq safe
    jsr (.loword(checks),x)
    bne target
safe:
.endmacro

; Goes on if the move is legal, with the child's checker noted. X = the piece.
.macro test_checks mover, own_checker, own_checks, enemy_checks, illegal
    .local anywhere, legal, checked, done
    cpx #mover + GENERAL
    beq anywhere
    lda checker
    bne anywhere
    branch_on_check_by to, mover, own_checks, illegal
    branch_on_check_by from, mover, own_checks, illegal
legal:
    branch_on_check_by to, enemy_of{mover}, enemy_checks, checked
    branch_on_check_by from, enemy_of{mover}, enemy_checks, checked
    lda #0
checked:
    sta CHILD + checker
    jmp count_score
anywhere:
    jsr own_checker
    beq legal
.endmacro

; A = the index of piece Y's word for the point.
.macro index_at point
    lda_byte point
    asl
    adc rows,y
.endmacro

; Starts the child's score from the node's.
.macro inherit_score
    lda red_safety
    sta CHILD + red_safety
    lda black_safety
    sta CHILD + black_safety
    lda twice_tempo
    sub score
.endmacro

; Counts the node that has been entered.
.macro enter_child
    dec nodes_left
    bne :+
    jmp search_out_of_nodes
:
.endmacro

.a16
.i16

; Plays the node's move, and fills in the child's checker and score.
; Out:      carry set if the move is illegal, and nothing has changed
search_make:
    inherit_score
    sta swing
    a8_i8
    ldx from
    stz board,x
    ldy to
    ldx board,y
    stx victim
    stz points,x
    lda piece
    sta board,y
    tax
    tya
    sta points,x
    cpx #BLACK
    bcs black_moves
    test_checks RED, search_red_checker, search_red_checks, search_black_checks, illegal
illegal:
    move_back
    rep #$30
    sec
    rts
black_moves:
    test_checks BLACK, search_black_checker, search_black_checks, search_red_checks, illegal
    bra illegal

count_score:
    a16_i16
    ldy victim
    beq quiet
    index_at to
    sta victim_index
    tax
    lda swing
    sub worths,x
    sta swing

    ; The matchup loses the victim: a guard's loss counts for the mover's, any other's against the victim's own.
    ldx matchup_sides,y
    lda matchups,x
    pha
    sub strides,y
    sta matchups,x
    tax
    lda f:search_matchups,x
    plx
    sub f:search_matchups,x
    ldx shelters,y
    beq :+
    negate
:   add swing
    sta swing
quiet:
    ldy piece
    index_at to
    sta to_index
    tax
    index_at from
    sta from_index
    tay
    lda worths,y
    sub worths,x
    add swing
    sta CHILD + score
    enter_child
    clc
    rts

; Fills in the child's key and count of reversible plies, which quiescence can do without.
.proc search_make_key
    ldx from_index
    lda key
    eor f:search_keys_low,x
    ldx to_index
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
    inherit_score
    sta CHILD + score
    jsr search_consult_after_pass
    lda key
    eor #BLACK_KEY_LOW
    sta CHILD + key
    lda key + 2
    eor #BLACK_KEY_HIGH
    sta CHILD + key + 2
    enter_child
    rts
.endproc
