; Odds: one side starts without some pieces. The record has the board that a game began on, so the judge, the search and
; a save need know nothing more.
.include "games/xiangqi/screen/internal.inc"

.segment "XIANGQI"

; By the items of the list: two of Red's squares, which may be the same. By custom it is the left one that goes.
.assert ITEM_XIANGQI_ODDS_HORSE = 0 && ITEM_XIANGQI_ODDS_CHARIOT = 1 && ITEM_XIANGQI_ODDS_CHARIOTS = 2, error, "see below"
missing: .word 1, 1, 0, 0, 0, 8
ODDS_COUNT = (* - missing) / 4

; Follows xiangqi_new_game.
.proc xiangqi_give_odds
    ldx #1
    lda match_odds
    beq done
    bpl seat_known
    dex
    negate
seat_known:
    cmp #ODDS_COUNT + 1
    bcs done
    asl
    asl
    tay
    txa
    swap_side_and_seat
    pha
    lda missing - 4,y
    jsr remove
    lda missing - 2,y
    jsr remove
    pla
    jsl xiangqi_set_up
done:
    rts

remove:
    tax
    lda 3,s
    beq :+
    txa
    eor #$FFFF                      ; Black's are Red's, turned about the centre
    add #XIANGQI_SQUARES
    tax
:   a8
    lda #XIANGQI_NO_PIECE
    sta xiangqi_board,x
    a16
    rts
.endproc
