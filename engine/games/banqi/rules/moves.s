; The move generator. Each banqi_add_ routine appends to the list that ends at offset Y of banqi_lists, and moves Y on.
.include "games/banqi/rules/position.inc"

.segment "HIGH_BANQI"
banqi_lists: .res LISTS_BYTES

.segment "BANQI"

; By kind: the kinds that it takes from next door, and its own bit in such a mask.
banqi_prey_masks: .word BANQI_PREY_MASKS
banqi_kind_bits:
    .repeat TABLETOP_KINDS, kind
        .word 1 << kind
    .endrepeat

; Calls a routine with X = the spot of each piece of the side to move. The routine gives back A = `mine`.
.macro each_own_piece routine
    lda mine
    .repeat ::BANQI_SQUARES, square
        bit z:board + SPOT_OF(square)
        beq :+
        ldx #SPOT_OF(square)
        jsr routine
    :
    .endrepeat
.endmacro

.macro append
    sta [lists],y
    iny
    iny
.endmacro

; Readies a direct page for the generator. Clobbers A.
.proc banqi_open_lists
    lda #.loword(banqi_lists)
    sta lists
    lda #^banqi_lists
    sta lists + 2
    rts
.endproc

; In:       X = a spot, `stride`
; Out:      X = where a cannon's jump would land, A = the cell there, which may be WALL
.proc banqi_jump_target
    jsr next_occupied
    cmp #WALL
    bne next_occupied
    rts
.endproc

; In:       X = a spot, `stride`
; Out:      X = the next spot that is not empty, A = its cell
.proc next_occupied
    txa
    add stride
    tax
    lda board,x
    beq next_occupied
    rts
.endproc

; Compares ranks only, not sides.
; In:       A = the attacker's cell, X = the victim's
; Out:      Z clear if it may take
; Clobbers: A, X
.proc banqi_takes_neighbour
    and #KIND
    pha
    txa
    and #KIND
    tax
    lda banqi_kind_bits,x
    plx
    and banqi_prey_masks,x
    rts
.endproc

; In:       X = the spot of an enemy next to `from`
; Out:      X = `from`
.proc add_if_outranked
    stx to
    lda board,x
    pha
    ldx from
    lda board,x
    plx
    jsr banqi_takes_neighbour
    ldx to
    cmp #0
    bne add_action
    ldx from
    rts
.endproc

; In:       X = where the piece at `from` goes
; Out:      X = `from`
.proc add_action
    txa
    xba
    ora from
    append
    ldx from
    rts
.endproc

.proc add_jump
    ldx from
    jsr banqi_jump_target
    and enemy
    bne add_action
    rts
.endproc

.proc add_sliding_take
    ldx from
    jsr next_occupied
    and enemy
    beq done
    txa
    sub stride
    cmp from
    bne add_action
    bra add_if_outranked
done:
    rts
.endproc

.macro take_next_door step, unused
    lda z:board + step,x
    and enemy
    beq :+
    stx from
    txa
    add #.loword(step)
    tax
    jsr add_if_outranked
:
.endmacro

; In:       X = the spot of a piece of the side to move
; Out:      A = `mine`
; Clobbers: X
.proc banqi_add_takes_from
    lda board,x
    and #KIND
    cmp #CANNON
    beq cannon
    cmp slider
    beq chariot
    each_direction take_next_door
    lda mine
    rts
chariot:
    stx from
    each_direction call_along, add_sliding_take
    lda mine
    rts
cannon:
    jmp add_jumps
.endproc

; In:       X = a cannon's spot
.proc add_jumps
    stx from
    each_direction call_along, add_jump
    lda mine
    rts
.endproc

; Clobbers: A, X
.proc banqi_add_takes
    each_own_piece banqi_add_takes_from
    rts
.endproc

; For a take that reaches its spot.
; In:       A = the cell that is, or turns out to be, at `to`; `from`
; Out:      Z clear if the piece at `from` may take it
; Clobbers: A, X
.proc banqi_may_take
    bit enemy
    beq done
    pha
    lda to
    sub from
    bpl :+
    negate
:   cmp #2
    beq next_door
    cmp #ROW_BYTES
    beq next_door
    pla
done:
    rts
next_door:
    ldx from
    lda board,x
    plx
    jmp banqi_takes_neighbour
.endproc

.proc add_dark_take
    ldx from
    lda board,x
    and #KIND
    cmp #CANNON
    bne :+
    jsr banqi_jump_target
    bra reached
:   cmp slider
    bne :+
    jsr next_occupied
    bra reached
:   txa
    add stride
    tax
    lda board,x
reached:
    cmp #FACE_DOWN
    bne done
    jmp add_action
done:
    rts
.endproc

; As banqi_add_takes_from, and then its dark takes.
.proc banqi_add_every_take_from
    phx
    jsr banqi_add_takes_from
    plx
    .assert * = add_dark_takes_from, error, "falls through"
.endproc

; In:       X = the spot of a piece of the side to move, which is kept
.proc add_dark_takes_from
    lda options
    and #BANQI_DARK_CAPTURES
    beq done
    stx from
    each_direction call_along, add_dark_take
    ldx from
done:
    rts
.endproc

.proc add_dark_takes
    ldx #FIRST_SPOT
next:
    lda board,x
    and mine
    beq :+
    jsr add_dark_takes_from
:   next_spot next
    rts
.endproc

.proc add_slides
    lda from
next:
    add stride
    tax
    lda board,x
    bne done
    phx
    jsr add_action
    pla
    bra next
done:
    rts
.endproc

.macro step_next_door step, unused
    lda z:board + step,x
    bne :+
    txa
    add #.loword(step)
    xba
    ora from
    append
:
.endmacro

; In:       X = a piece's spot
.proc add_steps_from
    stx from
    lda board,x
    and #KIND
    cmp slider
    beq chariot
    each_direction step_next_door
    lda mine
    rts
chariot:
    each_direction call_along, add_slides
    lda mine
    rts
.endproc

; Clobbers: A, X
.proc banqi_add_steps
    each_own_piece add_steps_from
    rts
.endproc

; Takes, dark takes, steps and flips; in a chain, both kinds of take and STOP_CHAIN.
; Clobbers: A, X
.proc banqi_add_all
    ldx chain_spot
    beq whole_turn
    jsr banqi_add_every_take_from
    lda #STOP_CHAIN
    append
    rts
whole_turn:
    jsr banqi_add_takes
    jsr add_dark_takes
    jsr banqi_add_steps
    ldx #FIRST_SPOT
next:
    lda board,x
    cmp #FACE_DOWN
    bne :+
    stx from
    jsr add_action
:   next_spot next
    rts
.endproc
