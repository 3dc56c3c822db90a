; The panel that shows which pieces would make the person win, or else the set of the piece under the cursor.
.include "games/mahjong/screen/screen.inc"
.import mahjong_set_by_piece, mahjong_set_members, mahjong_first_member

.segment "BSS_MAHJONG"
mahjong_waits_label:    .res 2                  ; a string
mahjong_waits_gone:     .res MAX_WAITS * SPOT   ; not 0 if every copy of that piece lies face up
waits:                  .res 2
piece:                  .res 2

.segment "MAHJONG"

; For a hand of four.
.proc mahjong_show_own_waits
    jsr mahjong_reserve
    lda mahjong_shown + PERSON * MAHJONG_SHOWN_SIZE + MahjongShown::waits
    ldx #TEXT_MAHJONG_WAITING
    .assert * = mahjong_show_waits, error, "falls through"
.endproc

; In:       A = a bit for each piece, X = the label to show unless there is none
.proc mahjong_show_waits
    sta waits
    tay
    bne :+
    ldx #TEXT_MAHJONG_COLLECTING
:   jsr show_label
    lda #.loword(-1)
    sta piece
    ldx #SPOT_WAITS
next:
    stz mahjong_waits_gone - SPOT_WAITS,x
    lda #DISC_NONE
    ldy waits
    beq put
find:
    inc piece
    lsr waits
    bcc find
    jsr count_left
    bne :+
    inc mahjong_waits_gone - SPOT_WAITS,x
:   lda piece
put:
    jsr mahjong_put
    next_spot SPOT_WALL, next
    rts
.endproc

; In:       X = a string
.proc show_label
    cpx mahjong_waits_label
    beq done
    stx mahjong_waits_label
    txa
    ldx #SLOT_MAHJONG_MAHJONG_WAITS
    jsl text_show
done:
    rts
.endproc

; No piece moves here, so the picture of one is the two with which it makes a set.
; In:       A = the piece
.proc mahjong_show_partners
    sta piece
    ldx #TEXT_MAHJONG_PARTNERS
    jsr show_label
    lda piece
    jsr mahjong_set_of
    jsr mahjong_first_member
    ldx #SPOT_WAITS
next:
    lda_byte mahjong_set_members,y
    iny
    cmp piece
    bne put
    dec piece                       ; which is then no later member, even among soldiers
    bra next
put:
    stz mahjong_waits_gone - SPOT_WAITS,x
    phy
    jsr mahjong_put
    ply
    next_spot SPOT_WALL, next
    rts
.endproc

; In:       A = a piece
; Out:      A = its set. Keeps X
.proc mahjong_set_of
    asl
    tay
    lda mahjong_set_by_piece,y
    rts
.endproc

; Out:      A = the copies of `piece` that the person may yet get, with Z to match. Keeps X.
.proc count_left
    phx
    lda piece
    asl
    tax
    lda f:box_counts,x
    tay
    lda piece
    ldx mahjong_phase
    cpx #MAHJONG_PHASE_OFFER
    bne count
    cmp mahjong_latest
    bne count
    iny                             ; the discard on offer can still be had
count:
    ldx #0
next:
    cmp mahjong_faces,x
    bne :+
    dey
:   next_spot SPOT_WINNING, next
    plx
    tya
    rts
.endproc
