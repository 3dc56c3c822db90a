; Works out, from a hand's state, what a screen shows and what the computer player may know.
.include "games/mahjong/rules/hand.inc"

seat  = scratch
shown = scratch + 2                 ; that seat's offset in mahjong_shown

.segment "BSS_MAHJONG"
mahjong_shown:          .res MAHJONG_SEATS * MAHJONG_SHOWN_SIZE
mahjong_own_hand:       .res HAND_BYTES
mahjong_unseen:         .res COUNTS_BYTES
mahjong_open_rivals:    .res 2

.segment "MAHJONG"

; Clobbers: A, X, Y
.proc mahjong_publish
    clear_words mahjong_shown, MAHJONG_SEATS * MAHJONG_SHOWN_SIZE
    stz mahjong_open_rivals
    jsr count_undiscarded
    stz seat
    stz shown
next:
    lda seat
    jsr mahjong_load_hand
    jsr show_concealed
    jsr show_open_set
    jsr show_waits
    jsr note_seen
    lda shown
    add #MAHJONG_SHOWN_SIZE
    sta shown
    inc seat
    lda seat
    cmp #MAHJONG_SEATS
    bcc next
    rts
.endproc

.proc count_undiscarded
    ldx #0
copy:
    lda f:box_counts,x
    sta mahjong_unseen,x
    next_slot copy
    lda mahjong_discard_count
    asl
    tay
    bra more
next:
    lda_byte mahjong_discards,y
    asl
    tax
    dec mahjong_unseen,x
more:
    dey
    dey
    bpl next
    rts
.endproc

.proc show_concealed
    ldx #0
next:
    jsr mahjong_concealed
    beq skip
copy:
    pha
    ldy shown
    lda mahjong_shown + MahjongShown::count,y
    inc
    sta mahjong_shown + MahjongShown::count,y
    add shown
    tay
    txa
    lsr
    store_byte mahjong_shown + MahjongShown::pieces - 1, y
    pla
    dec
    bne copy
skip:
    next_slot next
    rts
.endproc

.proc show_open_set
    ldx shown
    lda open_set
    sta mahjong_shown + MahjongShown::open_set,x
    cmp #MAHJONG_NO_SET
    beq done
    jsr mahjong_first_member
    lda mahjong_set_members,y
    sta mahjong_shown + MahjongShown::open_pieces,x
    lda mahjong_set_members + 1,y
    sta mahjong_shown + MahjongShown::open_pieces + 1,x
done:
    rts
.endproc

.proc show_waits
    ldx shown
    lda mahjong_shown + MahjongShown::count,x
    cmp #MAHJONG_HAND_SIZE
    beq waiting
    cmp #MAHJONG_HAND_SIZE - SET_SIZE
    bne done
waiting:
    jsr mahjong_waits
    ldx shown
    sta mahjong_shown + MahjongShown::waits,x
done:
    rts
.endproc

; Takes what the seat to act can see of this hand out of mahjong_unseen.
.proc note_seen
    lda seat
    cmp mahjong_seat
    bne rival
    copy_words mahjong_page + held, mahjong_own_hand, HAND_BYTES
    bra subtract
rival:
    lda open_set
    cmp #MAHJONG_NO_SET
    beq done
    inc mahjong_open_rivals
    ldx #0
reveal:
    jsr mahjong_concealed
    add mahjong_unseen,x
    sta mahjong_unseen,x
    next_slot reveal
subtract:
    ldx #0
next:
    lda mahjong_unseen,x
    sub held,x
    sta mahjong_unseen,x
    next_slot next
done:
    rts
.endproc

; Entry:    A16 I16, by JSL
; In:       A = a piece
; Out:      A = a bit for each piece that would win once mahjong_seat had discarded it; 0 if it may not
; Clobbers: X, Y
.proc mahjong_waits_after
    enter_page mahjong_page
    pha
    tax
    lda #MAHJONG_DISCARD
    jsr mahjong_judge               ; which loads the hand
    bne refused
    pla
    asl
    tax
    dec held,x
    jsr mahjong_waits
    leave_page
refused:
    pla
    lda #0
    leave_page
.endproc
