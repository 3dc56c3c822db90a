; Whether an action gives something away that another would keep.
.include "games/banqi/coach/internal.inc"

LEAST_LOSS = 2                      ; a soldier, but no trade of neighbouring ranks

loss = before

.segment "BANQI"

; In:       A = from, X = to
; Out:      A, X = the take that punishes it, or BANQI_NO_SQUARE
.proc banqi_find_blunder
    enter_page THINKER_PAGE
    jsr banqi_coach_open
    jsr banqi_coach_is_blunder
    lda best_take
    bcs :+
    lda #PASS
:   jsr banqi_squares_of
    leave_page
.endproc

; In:       A = the cell that the action took
; Out:      carry set if so
.proc banqi_coach_is_blunder
    pha
    jsr keeps_turn
    bcs no
    jsr banqi_coach_best_gain
    sub gained
    bcc no
    cmp #LEAST_LOSS
    bcc no
    sta loss
    plx
    lda judged
    jsr banqi_coach_unmake
    bra is_avoidable
no:
    pla
    clc
    rts
.endproc

; Out:      carry set if the piece that has just taken may take again
.proc keeps_turn
    clc
    lda gained
    beq done
    lda options
    and #BANQI_CHAIN_CAPTURES
    beq done
    change_sides
    lda_byte judged + 1
    tax
    jsr banqi_add_every_take_from
    change_sides
    cpy #PLAYER_LISTS + 1
    ldy #PLAYER_LISTS
done:
    rts
.endproc

; Out:      carry set if some action loses clearly less than `loss`
.proc is_avoidable
    jsr banqi_add_all
next:
    dey
    dey
    lda [lists],y
    jsr banqi_coach_as_seen
    pha
    jsr banqi_coach_make
    pha
    tax
    lda banqi_coach_worths,x
    add loss
    sub #LEAST_LOSS - 1
    jsr banqi_coach_can_gain
    plx
    pla
    jsr banqi_coach_unmake
    bcc yes
    cpy #PLAYER_LISTS + 1
    bcs next
    rts
yes:
    sec
    rts
.endproc
