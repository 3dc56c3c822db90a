; Generates captures, unrolled by piece and direction. Most probes find nothing, so a piece first ORs together all
; the points that it might reach. In the macros, X is the piece's point.
.include "games/xiangqi/search/internal.inc"
.include "system/system.inc"
.export search_add_capture

.a8
.i8

; Adds the capture of piece A, if it is an enemy's.
.macro take id
    .local done
    bit #enemy_of{id & BOTH_SIDES}
    beq done
    ldy #id
    jsr search_add_capture
done:
.endmacro

.macro chariot_line step, id, unused
    scan lda, x, step, 1
    take id
.endmacro

.macro cannon_line step, id, unused
    .local done
    scan ldy, x, step, 1
    bmi done
    lda points,y
    tay
    scan lda, y, step, 1
    take id
done:
.endmacro

.macro horse_pair step, id, unused
    .local done
    lda board + 2 * step + across{step},x
    ora board + 2 * step - across{step},x
    and #enemy_of{id & BOTH_SIDES}
    beq done
    lda board + step,x
    bne done
    lda board + 2 * step + across{step},x
    take id
    lda board + 2 * step - across{step},x
    take id
done:
.endmacro

; The capture one step away, if the piece may stand there.
.macro step_in_zone step, id, gait
    .local done
    lda board + step,x
    bit #enemy_of{id & BOTH_SIDES}
    beq done
    ldy #id
    xba
    lda #gait
    jsr add_capture_in_zone
done:
.endmacro

.macro elephant_step step, id, unused
    .local done
    lda board + step,x
    bne done
    step_in_zone (2 * step), id, GAIT_ELEPHANT
done:
.endmacro

.macro branch_unless_enemy_at id, target, first, second, third, fourth
    lda board + first,x
    ora board + second,x
    ora board + third,x
    ora board + fourth,x
    and #enemy_of{id & BOTH_SIDES}
    beq target
.endmacro

.macro piece_captures id
    .local done, kind
    kind = id & ~BOTH_SIDES
    ldx points + id
    .if kind < ADVISOR
        bne :+
        jmp done
    :
    .else
        beq done
    .endif
    .if kind < HORSE
        each_straight chariot_line, id
    .elseif kind < CANNON
        each_straight horse_pair, id
    .elseif kind < ADVISOR
        each_straight cannon_line, id
    .elseif kind < ELEPHANT
        branch_unless_enemy_at id, done, NORTH + EAST, NORTH + WEST, SOUTH + EAST, SOUTH + WEST
        each_diagonal step_in_zone, id, GAIT_ADVISOR
    .elseif kind < GENERAL
        branch_unless_enemy_at id, done, 2 * (NORTH + EAST), 2 * (NORTH + WEST), 2 * (SOUTH + EAST), 2 * (SOUTH + WEST)
        each_diagonal elephant_step, id
    .elseif kind = GENERAL
        branch_unless_enemy_at id, done, NORTH, SOUTH, EAST, WEST
        each_straight step_in_zone, id, GAIT_GENERAL
    .else
        lda board + forward_of{id & BOTH_SIDES},x
        take id
        cpx #5 * NORTH
        .if id & RED
            bcc done
        .else
            bcs done
        .endif
        .repeat 2, wing
            lda board + EAST - 2 * wing,x
            take id
        .endrepeat
    .endif
done:
.endmacro

; ORs together the pieces on some points, given as files and ranks from the mover's own corner.
.macro or_points mover, file, rank, file2, rank2, file3, rank3
    .ifnblank file
        ora board + 1 + file + NORTH * (rank + (9 - 2 * rank) * (mover = BLACK))
        or_points mover, file2, rank2, file3, rank3
    .endif
.endmacro

.macro captures_of mover, first, last
    .repeat (last - first) / 2, slot
        piece_captures (mover + first + 2 * slot)
    .endrepeat
.endmacro

; The guards and the general keep to a few fixed points, on which there is seldom an enemy.
.macro side_captures mover
    .local guards, soldiers
    captures_of mover, CHARIOT, ADVISOR
    lda #0
    .repeat 3, rank
        or_points mover, 3, rank, 4, rank, 5, rank
    .endrepeat
    .repeat 2, wing
        or_points mover, 2 + 4 * wing, 0, 8 * wing, 2, 2 + 4 * wing, 4
    .endrepeat
    and #enemy_of{mover}
    bne guards
    jmp soldiers
guards:
    captures_of mover, ADVISOR, SOLDIER
soldiers:
    captures_of mover, SOLDIER, 2 * SLOT_COUNT
    rep #$30
    ldx top
    stx end
    rts
.endmacro

.a16
.i16

; Starts the node's candidates with its captures.
search_add_captures:
    lda #0
; In:       A = the least rank of a victim
; Out:      X = `top`
search_add_captures_from:
    sta floor
    dec last_node                   ; this uses up the budget as a node does, but is not counted as one
    dec nodes_left
    beq spent
    lda effort_mark
    add #LOOK_EFFORT - 1
    sta effort_mark
    cmp nodes_left
    bpl spent
    lda f:thinker_wanted
    bne spent
    ldx parent_end
    inx
    cpx #CANDIDATE_LIMIT
    bcc :+
spent:
    jmp search_out_of_nodes
:   stx bottom
    stx top
    lda #$FF                        ; above every rank, so that it ends the picker's loop
    sta candidate_ranks,x
    a8_i8
    bit side
    bvc red_captures
    jmp black_captures
    .assert BLACK = $40, error, "the side is tested through the V flag"

red_captures:
    side_captures RED
black_captures:
    side_captures BLACK

; Entry:    A8 I8
; In:       A = the taker's gait, B = the victim, Y = the taker
; Keeps:    X
.proc add_capture_in_zone
    phx
    xba
    tax
    lda points,x
    stx scratch
    tax
    xba
    and zones,x
    beq outside
    ldx scratch
    bra add_victim
outside:
    plx
    rts
.endproc

; Taking a lesser piece that can be retaken is deferred, which in quiescence puts it below the floor.
; Entry:    A8 I8
; In:       A = the victim, Y = the taker
; Keeps:    X
search_add_capture:
    phx
    tax
add_victim:
    lda victim_ranks,x
    cmp floor
    bcc too_small
    lda trade_classes,x
    cmp trade_classes,y
    bcc lesser
sound:
    lda victim_ranks,x
    ora taker_ranks,y
ranked:
    xba
    lda points,x
    rep #$10
    .i16
    ldx top
    inx
    stx top
    sta candidate_points,x
    xba
    sta candidate_ranks,x
    tya
    sta candidate_pieces,x
    sep #$10
    .i8
too_small:
    plx
    rts

lesser:
    lda checker
    bne sound
    phx
    phy
    lda points,x
    sta to
    ldx points,y
    stz board,x
    jsr search_can_retake
    ply
    ldx points,y
    tya
    sta board,x
    plx
    bcc sound
    lda #DEFERRED_RANK
    cmp floor
    bcs ranked
    plx
    rts
