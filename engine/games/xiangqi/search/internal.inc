; What the search's files share. Unless a header says otherwise, its routines are called by JSR with A16 I16,
; DB=$7F and D = the node's frame, and clobber A, X and Y. Scores are compared by the sign of their difference.
.include "system/idioms.inc"
.include "games/xiangqi/search/search.inc"
.include "search_constants.inc"
.include "games/xiangqi/search/memory.inc"

.global search_load_position, search_load_path, search_random_below, search_take_back
.global search_random, search_lapses, search_glance, search_indulge
.global search_set_up, search_book_move, search_out_of_nodes, search_choose_current
.global search_node, search_child, search_quiesce
.global search_try_known, search_try_captures, search_try_killers, search_try_quiets, search_try_move
.global search_make, search_make_key, search_pass
.global search_add_to_levels, search_consult_at_root, search_consult_network, search_consult_after_pass
.global search_add_captures, search_add_captures_from
.global search_add_quiets, search_add_evasions, search_pick, search_pick_last, search_reward, search_punish
.global search_can_retake, search_is_playable
.global search_recall, search_remember, search_judge_path
.global search_red_checker, search_black_checker, search_red_checks, search_black_checks
.import search_keys_low: far, search_keys_high: far, search_matchups: far, search_manners: far

EAST  = 1
SOUTH = -NORTH
WEST  = -EAST
BOTH_SIDES = RED | BLACK
EITHER_TWIN = <~2                   ; makes the two ids of a side's chariots, say, the same

; Their arguments go in braces, which is how ca65 knows where one ends.
.define forward_of(side) (NORTH - 2 * NORTH * ((side) = BLACK))
.define enemy_of(side) ((side) ^ BOTH_SIDES)
.define on_file(step) ((step) = NORTH || (step) = SOUTH)
.define across(step) (NORTH + (EAST - NORTH) * on_file{step})
.define soldier_gait(side) (GAIT_SOLDIER << ((side) = BLACK))

; A = A * factor, for a small constant.
.macro times factor
    sta scratch
    .repeat 7, place
        .if (factor) >> (7 - place) <> 0
            asl
            .if (factor) >> (6 - place) & 1
                adc scratch
            .endif
        .endif
    .endrepeat
.endmacro

; A = a field of the level's Manner. Clobbers X.
.macro lda_manner field
    ldx level
    lda f:search_manners + field,x
.endmacro

; Branches if the game could end in a repetition within two plies. The node then takes no short cut.
.macro branch_if_may_repeat_soon target
    .local safe
    lda node_ply
    cmp #2
    bcs safe
    lda reversible
    cmp #3
    bcs target
safe:
.endmacro

; A8 I8. Puts the piece and its victim back on the board.
.macro move_back
    lda to
    tax
    ldy victim
    sta points,y
    tya
    sta board,x
    lda from
    tax
    ldy piece
    sta points,y
    tya
    sta board,x
.endmacro

; Takes back the node's move.
.macro unmake
    .local done
    a8_i8
    move_back
    a16_i16
    ldy victim
    beq done
    ldx matchup_sides,y
    lda matchups,x
    add strides,y
    sta matchups,x
done:
.endmacro

; A = the score in quiescence of the move that has been made. The child is not visited only to stand pat, nor is the
; network consulted if it could hardly change that.
.macro quiesce_child
    .local checked, stands, visit, done
    lda CHILD + checker
    bne checked
    lda CHILD + score
    add alpha
    cmp #OPINION_MARGIN
    bpl stands
    jsr search_consult_network
    add alpha
    bmi visit
stands:
    lda #0
    sub CHILD + score
    bra done
checked:
    jsr search_consult_network
visit:
    lda alpha
    negate
    sta CHILD + beta
    lda beta
    negate
    sta CHILD + alpha
    call_child search_quiesce
done:
.endmacro

; Calls the routine with D = the child's frame, and gives its score from this node's side.
.macro call_child routine
    phd
    tdc
    add #CHILD
    tcd
    jsr routine
    pld
    negate
.endmacro

; Expands a macro for each direction, in the order in which the twin takes them.
.macro each_straight action, first, second
    action NORTH, first, second
    action SOUTH, first, second
    action EAST, first, second
    action WEST, first, second
.endmacro
.macro each_diagonal action, first, second
    action (NORTH + EAST), first, second
    action (NORTH + WEST), first, second
    action (SOUTH + EAST), first, second
    action (SOUTH + WEST), first, second
.endmacro

; A8 I8. A and N = the first piece or the border from point X, starting `nearest` steps away. Unrolled, a point costs
; six cycles, and as `points` tells where a piece is, nothing needs counting.
.macro scan step, nearest
    .local found
    .repeat 9 + on_file{step} - nearest, distance
        lda board + (distance + nearest) * step,x
        bne found
    .endrepeat
    lda #BORDER
found:
.endmacro

; A8 I8. Z = whether the first piece behind piece Y is one of the side's cannons; Y = that piece.
.macro find_cannon_behind step, attacker
    ldx points,y
    scan step, 1
    tay
    and #EITHER_TWIN
    cmp #attacker + CANNON
.endmacro

; A8 I8. Branches if a horse attacks point X through this open leg; Y = the horse.
.macro branch_on_horse leg, attacker, target
    .local upward
    upward = NORTH - 2 * NORTH * (leg < 0)
    .repeat 2, second
        lda board + leg + upward + second * (leg - 2 * upward),x
        tay
        and #EITHER_TWIN
        cmp #attacker + HORSE
        beq target
    .endrepeat
.endmacro

.segment "SEARCH"
.a16
.i16
