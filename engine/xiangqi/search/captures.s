; Generates captures, unrolled by piece and direction. Most probes find nothing, so a piece first ORs together all
; the points that it might reach. In the macros, X is the piece's point.
.include "xiangqi/search/internal.inc"

.a8
.i8

; Adds the capture of piece A, if it is an enemy's.
.macro take id
    .local done
    bit #enemy_of{id & BOTH_SIDES}
    beq done
    ldy #id
    jsr add_capture
done:
.endmacro

.macro chariot_line step, id, unused
    ldx points + id
    scan step, 1
    take id
.endmacro

.macro cannon_line step, id, unused
    .local done
    ldx points + id
    scan step, 1
    bmi done
    tay
    ldx points,y
    scan step, 1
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

.macro soldier_step step, id, unused
    .if step <> -forward_of{id & BOTH_SIDES}
        step_in_zone step, id, soldier_gait{id & BOTH_SIDES}
    .endif
.endmacro

.macro branch_unless_enemy_at id, target, first, second, third, fourth
    lda board + first,x
    ora board + second,x
    ora board + third,x
    .ifnblank fourth
        ora board + fourth,x
    .endif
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
        branch_unless_enemy_at id, done, forward_of{id & BOTH_SIDES}, EAST, WEST
        each_straight soldier_step, id
    .endif
done:
.endmacro

.macro side_captures mover
    .repeat SLOT_COUNT, slot
        piece_captures (mover + 2 * slot)
    .endrepeat
    rep #$30
    ldx top
    stx end
    rts
.endmacro

.a16
.i16

; Starts the node's candidates with its captures.
search_add_captures:
    ldx parent_end
    inx
    cpx #CANDIDATE_LIMIT
    bcc :+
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

; Entry:    A8 I8
; In:       A = the victim, Y = the taker
; Keeps:    X
add_capture:
    phx
    tax
add_victim:
    lda victim_ranks,x
    ora taker_ranks,y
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
    plx
    rts
