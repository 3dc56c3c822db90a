; What a move means for the two generals: whether it is legal, whether it checks, and the terms for their files.
; engine/reference/src/search/concerns.hpp describes the bits by which most moves are spared all of that.
.include "games/xiangqi/search/internal.inc"

.assert CONCERN_FILE = $40 && CONCERN_HORSE = 4 * CONCERN_LEG, error, "the flags V and N, and two shifts, test these"

; Readies the node for making moves.
.proc search_prepare
    lda twice_tempo
    sub score
    sta turned
    add own_safety
    sub enemy_safety
    sta bare
    .assert to_concerns = from_concerns + 1, error, "both are set at once"
    lda #EITHER_GENERAL * (CONCERN_FILE | CONCERN_LINE) * $0101 | EITHER_GENERAL * CONCERN_LEG
    sta from_concerns
    lda checker
    bne in_check
    lda points + RED + GENERAL
    asl
    tay
    lda points + BLACK + GENERAL
    asl
    tax
    lda f:search_concerns,x
    tyx
    adc f:search_concerns,x
    adc #.loword(search_concerns)
    sta concerns
    rts
in_check:
    lda #.loword(search_concerns) + CONCERNS_IN_CHECK
    sta concerns
    rts
.endproc

; A8 I8. A = the concerns of the points on which a side's pieces of some kinds stand, as far as they are the enemy's.
.macro gather_concerns attacker, bits, kind, second_kind
    ldy points + attacker + kind
    lda [concerns],y
    ldy points + attacker + kind + 2
    ora [concerns],y
    .ifnblank second_kind
        .repeat 2, twin
            ldy points + attacker + second_kind + 2 * twin
            ora [concerns],y
        .endrepeat
    .endif
    and #concern_of {enemy_of{attacker}}, {bits}
.endmacro

; For a node that will try many moves: a line matters only if a chariot or cannon is on it, and a leg only with a horse.
.proc search_narrow_concerns
    a8_i8
    gather_concerns ::RED, ::CONCERN_LINE, ::CHARIOT, ::CANNON
    sta to_concerns
    gather_concerns ::BLACK, ::CONCERN_LINE, ::CHARIOT, ::CANNON
    ora to_concerns
    ora #FILE_CONCERNS
    sta to_concerns
    gather_concerns ::RED, ::CONCERN_HORSE, ::HORSE
    sta from_concerns
    gather_concerns ::BLACK, ::CONCERN_HORSE, ::HORSE
    ora from_concerns
    lsr
    lsr
    ora to_concerns
    sta from_concerns
    a16_i16
    rts
.endproc

.i8

; A16 I8, carry clear. A = the terms for the first three pieces ahead of the side's general, and FILE_ATTACKED or more
; if one of them checks it.
.macro sum_file defender, terms
    .local distant, second
    ldx points + defender + GENERAL
    ldy board + forward_of{defender},x
    beq distant
    lda terms + FILE_ADJACENT,y
    bra second
distant:
    scan ldy, x, forward_of{defender}, 2
    lda terms + FILE_FIRST,y
second:
    ldx points,y
    scan ldy, x, forward_of{defender}, 1
    adc terms + FILE_SECOND,y
    ldx points,y
    scan ldy, x, forward_of{defender}, 1
    adc terms + FILE_THIRD,y
.endmacro

; A16 I8, carry clear. A = the side's safety: as it was, unless the move has touched its file.
.macro renew_safety defender, terms, before
    .local touches, done
    bit touched - 1
    .if defender = RED
        bvs touches
    .else
        bmi touches
    .endif
    lda before
    jmp done
touches:
    sum_file defender, terms
done:
.endmacro

; A8 I8. Branches if a change at the point has put the side's general in check; A = the checker.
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

; The body of search_review for one side.
.macro review mover, own_terms, own_checks, own_flank_checker, enemy_terms, enemy_checks
    .local enemy, own_file_safe, examine_all, examine, anywhere, legal, find_checker, checked, unchecked, illegal
    enemy = enemy_of{mover}
    rep #$21
    .a16
    renew_safety mover, own_terms, own_safety
    sta CHILD + enemy_safety
    cmp #FILE_ATTACKED
    bcc own_file_safe
    a8
    rts
own_file_safe:
    .a16
    renew_safety enemy, enemy_terms, enemy_safety
    sta CHILD + own_safety
    sub CHILD + enemy_safety
    add bare
    sta swing
    a8
    lda CHILD + own_safety + 1
    cmp #>FILE_ATTACKED
    lda touched
    bcs examine_all
    and #<~FILE_CONCERNS
    bne examine
    sta CHILD + checker
    rts

examine_all:
    ora #concern_of {enemy}, {CONCERN_LINE}
    sta touched
examine:
    and #concern_of {mover}, {CONCERN_LINE | CONCERN_LEG | CONCERN_HORSE}
    beq legal
    lda checker
    bne anywhere
    lda piece
    cmp #mover + GENERAL
    beq anywhere
    branch_on_check_by to, mover, own_checks, illegal
    branch_on_check_by from, mover, own_checks, illegal
legal:
    lda touched
    and #concern_of {enemy}, {CONCERN_LINE | CONCERN_LEG | CONCERN_HORSE}
    beq checked
    branch_on_check_by to, enemy, enemy_checks, checked
    branch_on_check_by from, enemy, enemy_checks, checked
    lda #0
checked:
    sta CHILD + checker
    clc
    rts
anywhere:
    jsr own_flank_checker
    beq legal
illegal:
    sec
    rts
.endmacro

.a8

; Judges a move that concerns a general, and has been made on the board.
; Entry:    A8 I8
; In:       X = the piece, `touched`
; Out:      carry set if it is illegal. Else the child's checker and safeties, and `swing` = its score, the worth of the
;           piece and its victim aside
search_review:
    cpx #BLACK
    bcc red_moves
    jmp black_moves
red_moves:
    review RED, red_terms, search_red_checks, search_red_flank_checker, black_terms, search_black_checks
black_moves:
    review BLACK, black_terms, search_black_checks, search_black_flank_checker, red_terms, search_red_checks

; A8 I8. Notes a piece that checks the side's general.
.macro note_checker defender, checks, flank_checker
    .local found
    ldx approaches + <forward_of{defender}
    jsr (.loword(checks),x)
    bne found
    jsr flank_checker
found:
    tsb checker
.endmacro

.a16
.i16

; Finds the root's checker and safeties, which no move has left for it.
search_look_at_generals:
    a8_i8
    note_checker RED, search_red_checks, search_red_flank_checker
    note_checker BLACK, search_black_checks, search_black_flank_checker
    rep #$21
    .a16
    sum_file RED, red_terms
    sta own_safety
    sum_file BLACK, black_terms
    sta enemy_safety
    rep #$10
    .i16
    ldx side
    cpx #RED
    beq :+
    ldx own_safety
    stx enemy_safety
    sta own_safety
:   rts
