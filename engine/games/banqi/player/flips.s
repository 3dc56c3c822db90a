; Weighs a flip or a dark take without searching: for each piece that it could show, who would take whom.
.include "games/banqi/player/internal.inc"

spot         = locals
contacts_end = locals + 2
can_flee     = locals + 4
shown        = locals + 6
ours         = locals + 8
theirs       = locals + 10
escapes      = locals + 12
loss         = locals + 14
gain         = locals + 16
sum          = locals + 18

MAX_CONTACTS = 8

; The face-up pieces next to the spot, or a cannon's jump from it.
.segment "BSS_BANQI"
contact_cell:       .res MAX_CONTACTS * 2
contact_by_jump:    .res MAX_CONTACTS * 2
contact_can_flee:   .res MAX_CONTACTS * 2

after_taking:       .res 2          ; the outcome of the attacker's standing on the spot

.segment "BANQI"

; In:       X = a face-down spot, Y = that of the piece that tries to take it, or the same
; Out:      A = what turning it up gains or loses at once, summed over the unseen pieces
; Clobbers: X, Y
.proc banqi_flip_prospects
    stx spot
    stx to
    sty from
    jsr has_room
    sta can_flee
    ldy #0
    each_direction call_along, add_contacts
    sty contacts_end
    ldx from
    cpx to
    bne dark
    tya
    beq done
    bra weigh
dark:
    lda board,x
    sta shown
    jsr outcome
    sta after_taking
weigh:
    stz sum
    ldx #RED
next:
    lda unseen - RED,x
    beq skip
    stx shown
    jsr prospect
    ldx shown
    ldy unseen - RED,x
    pha
    lda sum
:   add 1,s
    dey
    bne :-
    sta sum
    pla
skip:
    inx
    inx
    cpx #END_CELL
    bcc next
    lda sum
done:
    rts
.endproc

; Out:      A = what it means if the spot holds `shown`
.proc prospect
    ldx from
    cpx to
    beq stays
    lda shown
    jsr banqi_may_take
    beq stays
    ldx shown
    lda banqi_worths - RED,x
    add after_taking
    rts
stays:
    jmp outcome
.endproc

.macro leave_if_empty step, label
    lda z:board + step,x
    beq label
.endmacro

; In:       X = a spot
; Out:      A = 1 if it has an empty neighbour, else 0
.proc has_room
    each_direction leave_if_empty, found
    lda #0
    rts
found:
    inc
    rts
.endproc

.proc add_contacts
    lda spot
    add stride
    tax
    lda #0
    jsr add_contact
    ldx spot
    jsr banqi_jump_target
    lda #1
    .assert * = add_contact, error, "falls through"
.endproc

; In:       X = a spot, A = whether it is a jump away, Y = the end of the contacts
.proc add_contact
    pha
    lda board,x
    cmp #RED
    bcc done
    sta contact_cell,y
    lda 1,s
    sta contact_by_jump,y
    jsr has_room
    sta contact_can_flee,y
    iny
    iny
done:
    pla
    rts
.endproc

; The opponent moves next: any threat of theirs is a loss, and one of ours gains only what cannot run.
; Out:      A = the outcome of turning up `shown`
.proc outcome
    stz loss
    stz gain
    ldy #0
    bra more
next:
    lda contact_cell,y
    eor shown
    and #SIDES
    beq :+
    jsr weigh_contact
:   iny
    iny
more:
    cpy contacts_end
    bcc next
    lda loss
    beq :+
    negate
    rts
:   lda gain
    rts
.endproc

; In:       Y = a contact of the other side than `shown`
.proc weigh_contact
    lda shown
    bit mine
    beq shown_is_theirs
    sta ours
    ldx contact_can_flee,y
    lda contact_cell,y
    bra compare
shown_is_theirs:
    ldx contact_cell,y
    stx ours
    ldx can_flee
compare:
    sta theirs
    stx escapes
    ldx ours
    jsr reaches
    beq safe
    ldx ours
    lda banqi_worths - RED,x
    cmp loss
    bcc done
    sta loss
    rts
safe:
    lda ours
    ldx theirs
    jsr reaches
    beq done
    ldx theirs
    lda banqi_worths - RED,x
    ldx escapes
    beq :+
    repeated 3, lsr
:   cmp gain
    bcc done
    sta gain
done:
    rts
.endproc

; In:       A = the attacker's cell, X = the victim's, Y = the contact
; Out:      Z clear if it can take
.proc reaches
    pha
    lda contact_by_jump,y
    bne by_jump
    pla
    jmp banqi_takes_neighbour
by_jump:
    pla
    and #KIND
    cmp #CANNON
    beq :+
    lda #0
    rts
:   lda #1
    rts
.endproc
