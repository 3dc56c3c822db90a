; What the search's files share. Unless a header says otherwise, its routines are called by JSR with A16 I16,
; DB=$7F and D = the node's frame, and clobber A, X and Y. Scores are compared by the sign of their difference.
.include "system/idioms.inc"
.include "games/xiangqi/search/search.inc"
.include "search_constants.inc"
.include "games/xiangqi/search/memory.inc"

.global search_load_position, search_load_path, search_random_below, search_take_back
.global search_random, search_lapses, search_glance, search_indulge, search_is_decisive
.global search_open, search_start, search_deepen, search_nodes_used, search_weigh_nodes
.global search_take_head_start, search_root_stack
.global search_set_up, search_forget_lessons, search_book_move, search_out_of_nodes, search_choose_current
.global search_node, search_child, search_quiesce, search_quiesce_behind
.global search_try_known, search_try_captures, search_try_killers, search_try_quiets, search_try_move
.global search_prepare, search_narrow_concerns, search_review, search_sift
.global search_make, search_make_key, search_pass
.global search_add_to_levels, search_consult_at_root, search_consult_network, search_consult_after_pass
.global search_add_captures, search_add_captures_from
.global search_add_quiets, search_add_evasions, search_pick, search_pick_last, search_reward, search_punish
.global search_can_retake, search_is_playable
.global search_recall, search_remember, search_judge_path
.global search_red_checks, search_black_checks, search_red_flank_checker, search_black_flank_checker
.global search_look_at_generals
.import search_keys_low: far, search_keys_high: far, search_matchups: far, search_manners: far
.import search_concerns: far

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
.define concern_of(side, bits) ((bits) << ((side) = BLACK))

EITHER_GENERAL = 3                  ; times a concern of Red's
FILE_CONCERNS  = EITHER_GENERAL * CONCERN_FILE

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

; Fills `size` bytes with the word in A, and leaves DB = their bank.
.macro fill address, size
    sta f:address
    ldx #.loword(address)
    ldy #.loword(address) + 2
    lda #size - 3
    mvn #^(address), #^(address)
.endmacro

; A = a field of the level's Manner. Clobbers X.
.macro lda_manner field
    ldx level
    lda f:search_manners + field,x
.endmacro

; Sets `reduction` for a quiet move of a side that is not in check. Without its rank, to the least that it can be.
.macro find_reduction rank
    .local deeper, done
    stz reduction
    lda depth
    cmp #REDUCTION_DEPTH
    bcc done
    ldx tried
    cpx #REDUCTION_MOVES
    bcc done
    inc reduction
    .ifnblank rank
        .assert POOR_DEPTH <= DEEP_REDUCTION_DEPTH, error, "below the first, neither is tested"
        cmp #POOR_DEPTH
        bcc done
        ldy rank
        cpy #POOR_HISTORY
        bcc deeper
    .endif
    cmp #DEEP_REDUCTION_DEPTH
    bcc done
    cpx #DEEP_REDUCTION_MOVES
    bcc done
deeper:
    inc reduction
done:
.endmacro

; A8 I8. Puts the piece on point Y, leaving X = the piece.
.macro put_piece
    ldx piece
    txa
    sta board,y
    tya
    sta points,x
.endmacro

; Takes back the node's move.
.macro unmake
    .local done
    a8_i8
    ldy from
    put_piece
    ldx to
    lda victim
    sta board,x
    beq done
    tay
    txa
    sta points,y
    a16
    ldx matchup_sides,y
    lda matchups,x
    add strides,y
    sta matchups,x
done:
    a16_i16
.endmacro

; Branches if the move that has been made does not beat alpha as things stand, so that the child would only stand pat.
; The network is not consulted if it could hardly change that.
.macro branch_if_hopeless plainly, target
    lda CHILD + score
    add alpha
    cmp #OPINION_MARGIN
    bpl plainly
    jsr search_consult_network
    add alpha
    bpl target
.endmacro

; A = the score in quiescence of the move that has been made.
.macro quiesce_child routine
    lda #0
    sub alpha
    sta CHILD + beta
    lda #0
    sub beta
    sta CHILD + alpha
    call_child routine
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

; I8. Loads the first piece or the border from the point in `index`, starting `nearest` steps away, and sets N by it.
; Unrolled, a point costs six cycles, and as `points` tells where a piece is, nothing needs counting.
.macro scan load, index, step, nearest
    .local found
    .repeat 9 + on_file{step} - nearest, distance
        load board + (distance + nearest) * step,index
        bne found
    .endrepeat
    load #BORDER
found:
.endmacro

; A8 I8. Z = whether A is one of the side's two pieces of this kind.
.macro is_one_of attacker, kind
    and #EITHER_TWIN
    cmp #attacker + kind
.endmacro

.segment "SEARCH"
.a16
.i16
