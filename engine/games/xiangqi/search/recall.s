; Positions met before: in the hash table, and on the path from the game's last irreversible move.
.include "games/xiangqi/search/internal.inc"

entry_lock  = hash_table
entry_move  = hash_table + 2
entry_score = hash_table + 4
entry_depth = hash_table + 6        ; with the bound in its high byte
BOUND_LOWER = $0100
BOUND_UPPER = $0200
BOUND_EXACT = $0300

.macro find_entry
    lda key
    and #(TABLE_SIZE - 1) * 8
    tax
.endmacro

; The table counts a mate from its own position, and the search from the root.
.macro adjust_mate winning, winning_carry, losing, losing_carry
    .local lost, done
    cmp #MATE_BOUND
    bcc done
    cmp #.loword(1 - MATE_BOUND)
    bcs done
    cmp #$8000
    bcs lost
    winning_carry
    winning node_ply
    bra done
lost:
    losing_carry
    losing node_ply
done:
.endmacro

; Notes the remembered move.
; Out:      carry set if the entry settles the node, and then A = its score
.proc search_recall
    stz remembered
    find_entry
    lda key + 2
    ora #1                          ; an empty entry's lock is 0
    cmp entry_lock,x
    bne unsettled
    lda entry_move,x
    sta remembered
    lda principal
    bne unsettled
    lda_byte entry_depth,x
    cmp depth
    bcc unsettled
    lda entry_score,x
    adjust_mate sbc, sec, adc, clc
    tay
    cmp beta
    bmi :+
    lda #BOUND_LOWER
    bra :++
:   lda #BOUND_UPPER
:   and entry_depth,x
    beq unsettled
    tya
    sec
    rts
unsettled:
    clc
    rts
.endproc

; Out:      A = `best`
.proc search_remember
    find_entry
    lda key + 2
    ora #1
    sta entry_lock,x
    lda best
    adjust_mate adc, clc, sbc, sec
    sta entry_score,x
    ldy #BOUND_UPPER
    lda best_move
    beq failed_low
    ldy #BOUND_LOWER
    lda best
    cmp beta
    bpl :+
    ldy #BOUND_EXACT
:   lda best_move
    bra store
failed_low:
    lda remembered
store:
    sta entry_move,x
    tya
    ora depth
    sta entry_depth,x
    lda best
    rts
.endproc

; Adds the node to the path.
; Out:      carry set if it repeats a position or is drawn for lack of progress, and then A = its score
.proc search_judge_path
    ldx path_index
    lda checker
    beq :+
    lda #OFFENCE_CHECK
:   ora #OFFENCE_CHASE
    sta path_offences,x
    lda key + 2
    sta path_high,x
    lda key
    sta path_low,x
    lda reversible
    lsr
    cmp #2
    bcc done

    tay
    dey
    lda key
earlier:
    repeated 4, dex
    cmp path_low - 4,x
    beq alike
unlike:
    dey
    bne earlier

    ; A mate on the last ply still counts, so a check is searched on.
    lda reversible
    ldx checker
    beq :+
    dec
:   cmp #PROGRESS_LIMIT
    lda #0
done:
    rts

alike:
    lda key + 2
    cmp path_high - 4,x
    beq judge_loop
    lda key
    bra unlike
.endproc

; In:       X = the path index two plies after the position's last occurrence
; Out:      carry set, A = the node's score
.proc judge_loop
    theirs = result
    ours = reduction
    stx scratch
    lda #OFFENCE_CHECK | OFFENCE_CHASE
    sta theirs
    sta ours
gather:
    lda path_offences,x
    and theirs
    sta theirs
    lda path_offences - 2,x
    and ours
    sta ours
    repeated 4, inx
    cpx path_index
    bcc gather
    beq gather

    lda theirs
    ora ours
    and #OFFENCE_CHECK
    beq no_checks
    lda theirs
    eor ours
    and #OFFENCE_CHECK
    beq settled
    and ours
    beq :+
    lda #.loword(-FORFEIT)
    bra settled
:   lda #FORFEIT
    bra settled

no_checks:
    ; Only a loop that holds one of the root's side's moves in the game can be a chase.
    lda #2 * PATH_ROOT
    cmp scratch
    ldx root_draw
    bcc turn
    lda node_ply
    lsr
    lda ours
    bcc :+
    lda theirs
:   beq turn
    ldx #.loword(-SUSPECT)
turn:
    lda node_ply
    lsr
    txa
    bcc settled
    negate
settled:
    sec
    rts
.endproc
