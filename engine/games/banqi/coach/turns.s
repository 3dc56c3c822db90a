; The actions on which a game of banqi turned: those before a run of takes that left their side worse off, if the
; loss was their doing.
.include "games/banqi/coach/internal.inc"
.include "games/banqi/rules/history.inc"
.include "games/shell/review.inc"

DECIDED = 24                        ; a third of what a side is worth

.segment "BANQI"

; Fills `turns`.
.proc banqi_find_turns
    ply_seen = 1
    taken    = 3
    enter_page THINKER_PAGE
    lda #DECIDED
    jsl turns_begin
    lda banqi_taken_count
    jsr less_the_known_takes
    pha
    pea 0
    bra more
next:
    jsr ply_at
    and #PLY_TAKES
    beq quiet
    lda taken,s
    jsl banqi_taken_next
    tay
    lda taken,s
    inc
    sta taken,s
    jsr worth_of
    plx
    phx
    jsl turns_count_capture
    bra step
quiet:
    jsr end_run
step:
    pla
    inc
    pha
more:
    lda ply_seen,s
    cmp banqi_plies
    bcc next
    jsr end_run
    pla
    pla
    leave_page
.endproc

; In:       A = all pieces taken
; Out:      A = those taken before the history begins
.proc less_the_known_takes
    tay
    lda banqi_plies
    bra more
next:
    pha
    jsr ply_at
    and #PLY_TAKES
    beq :+
    dey
:   pla
more:
    dec
    bpl next
    tya
    rts
.endproc

; In:       A = a ply
; Out:      A and N = the word of the action that follows it. Keeps Y
.proc ply_at
    asl
    tax
    lda f:banqi_history,x
    rts
.endproc

; In:       Y = a piece, which is kept
.proc worth_of
    tya
    asl
    tax
    lda banqi_piece_cells,x
    tax
    lda banqi_coach_worths,x
    rts
.endproc

; Blames the loser's last action before the turn in which its best piece was taken.
.proc end_run
    jsl turns_end_run
    bcc done
    jsl turns_have_room
    bcc done
    pha
    phy
    phx
    txa
    inc
earlier:
    dec
    beq blameless
    pha
    dec
    jsr ply_at
    asl
    pla
    bcc earlier
    plx
    pha
    jsr is_to_blame
    bcc blameless
    plx
    ply
    pla
    jsl turns_offer
done:
    rts
blameless:
    plx
    ply
    pla
    rts
.endproc

; An action is, if the coach would warn of it, or if it turned up the piece that was lost or the one that took it.
; In:       A = the ply after the action, X = the ply before the loss
; Out:      carry set if so
.proc is_to_blame
    action = 1
    after  = 3
    loss   = 5
    phx
    pha
    dec
    jsr ply_at
    pha
    and #PLY_TURNS_UP
    beq judge
    lda after,s
    jsr ply_at
    xba
    eor action,s
    and #PLY_SQUARE << 8
    beq yes
    lda loss,s
    jsr ply_at
    eor action,s
    and #PLY_SQUARE << 8
    beq yes
judge:
    lda after,s
    dec
    jsl banqi_rewind
    lda action + 1,s
    and #PLY_SQUARE
    tax
    lda action,s
    and #PLY_SQUARE
    jsr banqi_coach_try
    jsr banqi_coach_is_blunder
    bra done
yes:
    sec
done:
    pla
    pla
    pla
    rts
.endproc
