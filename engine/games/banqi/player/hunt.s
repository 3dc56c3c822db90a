; The search sees only what is taken within its depth. The hunt brings pieces near enough for that.
.include "games/banqi/player/internal.inc"

nearest   = locals
second    = locals + 2
shortest  = locals + 4
best_prey = locals + 6
gap       = locals + 8

ROW_BITS    = (BANQI_ROWS - 1) * BANQI_COLUMNS
COLUMN_BITS = BANQI_COLUMNS - 1

.segment "BANQI"

; By rows apart * 8 + columns apart.
hunt_distances: .word BANQI_HUNT_DISTANCES

; Sets `prey` to the enemy piece that two hunters can reach soonest.
; Clobbers: A, X, Y
.proc banqi_choose_prey
    stz best_prey
    lda #2 * BANQI_NO_HUNTER
    sta shortest
    ldx #FIRST_SPOT
next:
    lda board,x
    and enemy
    beq :+
    stx prey
    jsr hunt_length
    ldx prey
    cmp shortest
    bcs :+
    sta shortest
    stx best_prey
:   next_spot next
    lda best_prey
    sta prey
    rts
.endproc

; Out:      A = the distances of the two nearest hunters of `prey`, added
.proc hunt_length
    lda #BANQI_NO_HUNTER
    sta nearest
    sta second
    ldx #FIRST_SPOT
next:
    lda board,x
    and mine
    beq skip
    jsr hunts
    beq skip
    jsr distance_to_prey
    cmp nearest
    bcs :+
    ldy nearest
    sta nearest
    tya
:   cmp second
    bcs skip
    sta second
skip:
    next_spot next
    lda nearest
    add second
    rts
.endproc

; In:       X = the spot of a piece of the side to move
; Out:      Z clear if it could take the prey
; Clobbers: A
.proc hunts
    phx
    lda board,x
    pha
    ldx prey
    lda board,x
    tax
    pla
    jsr banqi_takes_neighbour
    plx
    cmp #0
    rts
.endproc

; Gives A = how far apart spots X and Y are in the masked bits of their squares.
.macro apart mask
    lda banqi_squares,x
    and #mask
    pha
    lda banqi_squares,y
    and #mask
    sub 1,s
    bpl :+
    negate
:   sta 1,s
    pla
.endmacro

; In:       X = a spot
; Out:      A = its distance
; Clobbers: Y
.proc distance_to_prey
    ldy prey
    apart ROW_BITS
    sta gap
    apart COLUMN_BITS
    ora gap
    asl
    tay
    lda hunt_distances,y
    cmp #1
    bne done
    lda quiet_turns                 ; a hunt that takes nothing presses the prey and surrounds it by turns
    and #BANQI_SURROUND_BIT
    beq pressing
    lda #BANQI_SURROUND_DISTANCE
    rts
pressing:
    inc
done:
    rts
.endproc

; In:       Y = a step's `from`, X = its `to`
; Out:      A = how much nearer it brings a hunter to the prey
; Clobbers: X, Y
.proc banqi_hunt_bonus
    lda prey
    beq done
    stx to
    tyx
    jsr hunts
    beq done
    jsr distance_to_prey
    sta nearest
    ldx to
    jsr distance_to_prey
    negate
    add nearest
done:
    rts
.endproc
