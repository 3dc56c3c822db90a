; What each side did through a loop: all that a ruling depends on.
.include "games/xiangqi/rules/internal.inc"

.segment "BSS_XIANGQI"
rules_conduct: .res 2 * .sizeof(Conduct)    ; Red's, then Black's
rules_places:  .res 2 * ARMY                ; the point of each piece, or 0; a piece keeps its slot through the loop

.segment "XIANGQI"
.a8
.i8

; Plays the plies from the cursor to the end, and sums them up in rules_conduct.
; Clobbers: A, X, Y
.proc rules_follow_loop
    jsr clear_conduct
    jsr fill_places
next_ply:
    jsr rules_step_forward
    bcs done
    lda rules_from
    jsr rules_slot_of
    lda rules_to
    sta rules_places,x

    ldy #0
    cpx #ARMY
    bcc :+
    ldy #.sizeof(Conduct)
:   phy
    jsr rules_slot_bit
    .a16
    ora rules_conduct + Conduct::moved,y
    sta rules_conduct + Conduct::moved,y
    a8_i8
    jsr rules_find_deeds
    ply
    jsr add_deeds
    bra next_ply
done:
    rts
.endproc

.proc clear_conduct
    ldx #.sizeof(Conduct) - 1
    .assert Conduct::always = 0, error
byte:
    lda #0
    cpx #.sizeof(Deeds)
    bcs :+
    lda #$FF
:   sta rules_conduct,x
    sta rules_conduct + .sizeof(Conduct),x
    dex
    bpl byte
    rts
.endproc

.proc fill_places
    ldy #0
    lda #RED
    jsr fill_army
    lda #BLACK
    .assert * = fill_army, error, "falls through"

; In: A = colour, Y = its first slot
; Out: Y = the slot after its last
fill_army:
    pha
    ldx #LAST_POINT
point:
    lda rules_cells,x
    and #COLOURS
    cmp 1,s
    beq place
    dex
    bpl point
    ldx #0                          ; no piece is left for this slot
place:
    txa
    sta rules_places,y
    beq :+
    dex
:   iny
    tya
    and #ARMY - 1
    bne point
    pla
    rts
.endproc

; In: A = a piece's point. Keeps Y.
; Out: X = its slot
.proc rules_slot_of
    ldx #2 * ARMY - 1
:   cmp rules_places,x
    beq :+
    dex
    bne :-
:   rts
.endproc

; Returns with A16. Keeps Y.
; In: X = a slot
; Out: A = its bit in a set of its side's pieces, X = its offset in an array of words for that side
.proc rules_slot_bit
    txa
    and #ARMY - 1
    asl a
    tax
    a16
    lda slot_bits,x
    rts
    .a8

slot_bits:
    .repeat ::ARMY, slot
        .word 1 << slot
    .endrepeat
.endproc

; In: Y = the offset of the mover's Conduct
.proc add_deeds
    ldx #0
byte:
    lda rules_deeds,x
    and ALWAYS,y
    sta ALWAYS,y
    lda rules_deeds,x
    ora EVER,y
    sta EVER,y
    iny
    inx
    cpx #.sizeof(Deeds)
    bne byte
    rts
.endproc
