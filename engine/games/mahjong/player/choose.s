; The three strengths.
.include "games/mahjong/player/player.inc"
.include "games/mahjong/player/internal.inc"

.segment "MAHJONG"

; Entry:    A16 I16, by JSL, as the thinker
; In:       A = the level
; Out:      A = the verb, X = the piece to discard or else 0; MAHJONG_PASS if the hand is over
; Clobbers: Y
.proc mahjong_think
    enter_page THINKER_PAGE
    sta level
    copy_words mahjong_own_hand, THINKER_PAGE + held, HAND_BYTES
    copy_words mahjong_unseen, THINKER_PAGE + unseen, COUNTS_BYTES
    lda mahjong_options
    sta options
    jsr choose
    leave_page
.endproc

.proc choose
    lda #MAHJONG_WIN
    ldx mahjong_can_win
    bne no_piece
    lda #MAHJONG_DRAW
    ldx mahjong_phase
    cpx #MAHJONG_PHASE_DRAW
    beq no_piece
    cpx #MAHJONG_PHASE_DISCARD
    beq discard
    cpx #MAHJONG_PHASE_CLAIM
    bne pass
    jsr wants_claim
    lda #MAHJONG_CLAIM
    bcs no_piece
pass:
    lda #MAHJONG_PASS
no_piece:
    ldx #0
    rts

discard:
    jsr find_best_discards
    lda best_count
    jsr draw_lot
    asl
    tax
    lda best_pieces,x
    tax
    lda #MAHJONG_DISCARD
    rts
.endproc

; Out:      carry set to claim
.proc wants_claim
    lda level
    cmp #TABLETOP_EASY
    bne weigh
    lda #2
    jsr draw_lot
    eor #1
    lsr
    rts
weigh:
    jsr mahjong_hand_score
    pha
    lda mahjong_latest
    asl
    tax
    inc held,x
    lda mahjong_set_by_piece,x
    sta open_set
    jsr find_best_discards
    pla
    sub best_score
    asl                             ; the sign says that the claim scores more
    rts
.endproc

; Sets `best_score`, `best_count` and `best_pieces` for the hand, which has five.
.proc find_best_discards
    stz best_count
    ldx #0
next:
    jsr mahjong_concealed
    beq skip
    jsr discard_score
    ldy best_count
    beq better
    cmp best_score
    beq equal
    bmi skip
better:
    sta best_score
    stz best_count
equal:
    jsr list_copies
skip:
    next_slot next
    rts
.endproc

; In:       X = a slot
; Out:      A = the score of discarding that piece
.proc discard_score
    dec held,x
    phx
    jsr mahjong_hand_score
    plx
    inc held,x
    ldy level
    cpy #TABLETOP_HARD
    bne done
    pha
    jsr mahjong_danger
    negate
    add 1,s
    ply
done:
    rts
.endproc

; In:       X = a slot
.proc list_copies
    jsr mahjong_concealed
next:
    pha
    lda best_count
    asl
    tay
    txa
    lsr
    sta a:THINKER_PAGE + best_pieces,y
    inc best_count
    pla
    dec
    bne next
    rts
.endproc

; In:       A = a count
; Out:      A = one of 0 to count - 1
.proc draw_lot
    ldx #mahjong_shuffle + Shuffle::random
    jsl random_below
    rts
.endproc
