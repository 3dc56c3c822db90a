; Puts lists of actions in order. X and Y are offsets in banqi_lists.
.include "games/banqi/player/internal.inc"

best_worth = locals

.segment "BANQI"

; Exchanges the take at X with each later one of a worthier victim.
; Out:      A = the take that is then at X
.proc banqi_best_take_first
    txy
    bra more
next:
    lda f:banqi_lists,x
    jsr victim_worth
    sta best_worth
    lda [lists],y
    jsr victim_worth
    cmp best_worth
    beq more
    bcc more
    jsr banqi_exchange
more:
    iny
    iny
    cpy top
    bcc next
    lda f:banqi_lists,x
    rts
.endproc

; In:       A = a take
.proc victim_worth
    phx
    xba
    and #$FF
    tax
    lda board,x
    tax
    lda banqi_worths - RED,x
    plx
    rts
.endproc

; Exchanges the actions at X and Y.
; Clobbers: A
.proc banqi_exchange
    lda f:banqi_lists,x
    pha
    lda [lists],y
    sta f:banqi_lists,x
    pla
    sta [lists],y
    rts
.endproc

; Shuffles the player's first list, which ends at `top`.
; Clobbers: A, X, Y
.proc banqi_shuffle_actions
    ldy top
    bra more
next:
    tya
    sub #PLAYER_LISTS - 2
    lsr
    jsr banqi_random_below
    asl
    adc #PLAYER_LISTS
    tax
    jsr banqi_exchange
more:
    dey
    dey
    cpy #PLAYER_LISTS
    bne next
    rts
.endproc

; In:       A = a count
; Out:      A = one of 0 to count - 1
; Clobbers: X
.proc banqi_random_below
    ldx #banqi_shuffle + Shuffle::random
    jsl random_below
    rts
.endproc
