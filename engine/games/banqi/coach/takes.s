; What a side gains by the best run of takes, if each side may stop when it likes.
.include "games/banqi/coach/internal.inc"

MOST_PLIES = 6

.segment "BANQI"

; By cell. A soldier is worth a warning here, as it can take the general.
banqi_coach_worths:
    .res RED, 0
    .repeat 2
        .word 12, 9, 6, 4, 3, 8, 2, 0
    .endrepeat
.assert BLACK - RED = 2 * (TABLETOP_KINDS + 1), error, "a side's cells"

; Copies the position, and makes the action in it.
; In:       A = from, X = to
; Out:      A = the cell that it took; `judged`, `gained` and Y
.proc banqi_coach_open
    pha
    phx
    copy_words banqi_game, THINKER_PAGE + board, POSITION_BYTES
    plx
    pla
    .assert * = banqi_coach_try, error, "falls through"
.endproc

; The same, in the position that the page holds.
.proc banqi_coach_try
    pha
    phx
    jsr banqi_open_lists
    lda #MOST_PLIES
    sta plies_left
    pla
    jsr spot_of
    xba
    sta judged
    pla
    jsr spot_of
    ora judged
    jsr banqi_coach_as_seen
    sta judged
    jsr banqi_coach_make
    tax
    ldy banqi_coach_worths,x
    sty gained
    ldy #PLAYER_LISTS
    rts
.endproc

; In:       A = a square, or BANQI_NO_SQUARE
.proc spot_of
    asl
    tax
    lda #0
    cpx #2 * BANQI_SQUARES
    bcs done
    lda banqi_spots,x
done:
    rts
.endproc

; In:       A = an action
; Out:      A = the same, or PASS if nobody can know what comes of it
.proc banqi_coach_as_seen
    pha
    jsr split
    ldx to
    lda board,x
    cmp #FACE_DOWN
    bne :+
    lda #PASS
    sta 1,s
:   pla
    rts
.endproc

; In:       A = an action
; Out:      `from` and `to`. Keeps X and the carry
.proc split
    pha
    and #$00FF
    sta from
    pla
    xba
    and #$00FF
    sta to
    rts
.endproc

; In:       A = an action
; Out:      A = the cell that it took
.proc banqi_coach_make
    jsr split
    ldx to
    lda board,x
    pha
    ldx from
    lda board,x
    stz board,x
    ldx to
    sta board,x
    change_sides
    pla
    rts
.endproc

; In:       A = the action, X = the cell that it took. Keeps the carry
.proc banqi_coach_unmake
    phx
    jsr split
    ldx to
    lda board,x
    ldx from
    sta board,x
    pla
    ldx to
    sta board,x
    change_sides
    rts
.endproc

; In:       A = a worth, from 1
; Out:      carry set if the side to move gains that much or more, and then A = the take
.proc banqi_coach_can_gain
    least = 1
    start = 3
    phy
    pha
    dec plies_left
    bmi none
    jsr banqi_add_takes
next:
    tya
    cmp start,s
    beq none
    dey
    dey
    lda [lists],y                   ; the answers' list then takes its place
    pha
    jsr banqi_coach_make
    pha
    tax
    lda banqi_coach_worths,x
    sub least + 4,s
    bcc back
    inc
    jsr banqi_coach_can_gain
    rol
    eor #1
    lsr
back:
    plx
    lda 1,s
    jsr banqi_coach_unmake
    pla
    bcc next
    bra done
none:
    clc
done:
    inc plies_left
    ply
    ply
    rts
.endproc

; Out:      A and Z = the most that the side to move gains; if anything, `best_take`
.proc banqi_coach_best_gain
    pea 0
more:
    lda 1,s
    inc
    jsr banqi_coach_can_gain
    bcc done
    sta best_take
    pla
    inc
    pha
    bra more
done:
    pla
    rts
.endproc
