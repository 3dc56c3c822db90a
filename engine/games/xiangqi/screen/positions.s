; Positions that the content sets up: a count, and then a square and a piece for each piece.
.include "games/xiangqi/screen/internal.inc"
.export xiangqi_load_position

.segment "XIANGQI"

; Starts from the position of match_request, if this is an errand that has one.
; Entry:    A16 I16, by JSR
; Clobbers: A, X, Y
.proc xiangqi_set_errand
    lda match_is_errand
    beq done
    ldx match_request + Request::position
    bne xiangqi_load_position
done:
    rts
.endproc

; Starts a game in which Red is to move.
; Entry:    A16 I16, by JSR
; In:       X = a position's table
; Clobbers: A, X, Y
.proc xiangqi_load_position
    ldy #XIANGQI_SQUARES - 2
    lda #XIANGQI_NO_PIECE * $0101
empty:
    sta xiangqi_board,y
    dey
    dey
    bpl empty
    lda_byte f:TABLES_BANK + 1,x    ; whether it is jieqi
    pha
    lda_byte f:TABLES_BANK,x
place:
    pha
    inx
    inx
    lda_byte f:TABLES_BANK,x
    tay
    a8
    lda f:TABLES_BANK + 1,x
    sta xiangqi_board,y
    a16
    pla
    dec
    bne place
    lda #XIANGQI_RED
    sta xiangqi_turn
    pla
    jsl xiangqi_set_up_as
    rts
.endproc
