; A game's state, and the actions that change it.
.include "games/banqi/rules/position.inc"

.export banqi_format, banqi_game_end

FORMAT = 1
NO_SLIDER = $FFFF

.segment "BSS_BANQI"
banqi_page:         .res board
banqi_game:         .res POSITION_BYTES
banqi_format:       .res 2
banqi_seat:         .res 2
banqi_last_from:    .res 2
banqi_last_to:      .res 2
banqi_last_taken:   .res 2
banqi_taken_count:  .res 2
banqi_taken:        .res TABLETOP_BOX_SIZE
banqi_shuffle:      .tag Shuffle
banqi_game_end:
.assert banqi_game_end - banqi_game = BANQI_GAME_SIZE, error, "BANQI_GAME_SIZE is out of date; change FORMAT with it"
banqi_last_attacker: .res 2

banqi_quiet_turns = banqi_page + quiet_turns
banqi_options     = banqi_page + options

.segment "BANQI"

; By piece, and for BANQI_EMPTY.
banqi_piece_cells:
    .repeat TABLETOP_PIECES, piece
        .word RED + piece / TABLETOP_KINDS * (BLACK - RED) + piece .mod TABLETOP_KINDS * 2
    .endrepeat
    .word EMPTY

; Entry:    A16 I16, by JSL
; In:       A = the seed's low word, Y = its high word, X = option bits
; Clobbers: A, X, Y
.proc banqi_new_game
    enter_page banqi_page
    jsr deal
    jsr banqi_publish
    leave_page
.endproc

; Starts from the bytes in banqi_cells, with no options. A face-down piece is written with BANQI_COVER added. Unless
; all 32 are face down, Red is to move.
; Entry:    A16 I16, by JSL
; Clobbers: A, X, Y
.proc banqi_set_up
    enter_page banqi_page
    ldx #0
    jsr deal
    clear_words banqi_page + unseen, PIECE_BYTES
    ldy #BANQI_SQUARES - 1
next:
    phy
    jsr set_square
    ply
    dey
    bpl next
    jsr banqi_publish
    leave_page
.endproc

; In:       Y = a square
.proc set_square
    lda banqi_cells,y
    and #BANQI_COVER - 1
    store_byte banqi_shuffle + Shuffle::deal, y
    asl
    tax
    lda banqi_cells,y
    and #BANQI_COVER
    beq open
    lda banqi_piece_cells,x
    tax
    inc unseen - RED,x
    rts
open:
    lda #RED
    sta mine
    lda #BLACK
    sta enemy
    lda banqi_piece_cells,x
    pha
    tya
    asl
    tay
    ldx banqi_spots,y
    pla
    sta board,x
    rts
.endproc

; In:       as banqi_new_game
.proc deal
    phx
    clear_words banqi_game, BANQI_GAME_SIZE
    ldx #banqi_shuffle
    jsl box_shuffle
    pla
    sta options
    ldx #NO_SLIDER
    and #BANQI_LONG_CHARIOT
    beq :+
    ldx #CHARIOT
:   stx slider
    lda #FORMAT
    sta banqi_format
    lda #BANQI_NO_SQUARE
    sta banqi_last_from
    sta banqi_last_to
    lda #BANQI_EMPTY
    sta banqi_last_taken
    .assert * = lay_board, error, "falls through"
.endproc

.proc lay_board
    ldx #BOARD_BYTES - 2
next_cell:
    lda #WALL
    ldy banqi_squares,x
    cpy #BANQI_NO_SQUARE
    beq :+
    lda #FACE_DOWN
:   sta board,x
    dex
    dex
    bpl next_cell

    ldx #(TABLETOP_PIECES - 1) * 2
next_piece:
    lda f:box_counts,x
    ldy banqi_piece_cells,x
    sta banqi_page + unseen - RED,y
    dex
    dex
    bpl next_piece
    rts
.endproc

; Goes on with the game that has been copied into banqi_game.
; Entry:    A16 I16, by JSL
; Out:      carry set if it is of another format
; Clobbers: A, X, Y
.proc banqi_resume
    enter_page banqi_page
    lda banqi_format
    eor #FORMAT
    cmp #1
    bcs done
    jsr banqi_publish
    clc
done:
    leave_page
.endproc

; Entry:    A16 I16, by JSL
; In:       A = from, X = to
; Out:      as banqi_check; a refused action changes nothing
; Clobbers: Y
.proc banqi_play
    enter_page banqi_page
    jsr banqi_judge
    bcs done
    jsr apply
    jsr banqi_publish
    lda #0
    ldx #BANQI_NO_SQUARE
    clc
done:
    leave_page
.endproc

.proc apply
    stz chain_spot
    ldx from
    beq end_turn
    lda banqi_squares,x
    sta banqi_last_from
    ldx to
    lda banqi_squares,x
    sta banqi_last_to
    lda #BANQI_EMPTY
    sta banqi_last_taken
    lda #BANQI_NO_SQUARE
    sta banqi_last_attacker
    lda board,x
    cmp #FACE_DOWN
    bne move
    jsr flip
    ldx to
    cpx from
    beq end_turn
    lda banqi_last_from
    sta banqi_last_attacker
    lda board,x
    jsr banqi_may_take
    bne move
    lda banqi_last_to
    sta banqi_last_from
    .assert * = end_turn, error, "falls through"
.endproc

.proc end_turn
    lda banqi_seat
    eor #1
    sta banqi_seat
    change_sides
    rts
.endproc

.proc move
    ldx from
    lda board,x
    stz board,x
    ldx to
    ldy board,x
    sta board,x
    inc quiet_turns
    tya
    beq end_turn

    stz quiet_turns
    lda banqi_pieces,y
    sta banqi_last_taken
    ldy banqi_taken_count
    store_byte banqi_taken, y
    inc banqi_taken_count
    lda options
    and #BANQI_CHAIN_CAPTURES
    beq end_turn
    phx
    ldy #0
    jsr banqi_add_every_take_from
    plx
    tya
    beq end_turn
    stx chain_spot
    rts
.endproc

; In:       X = the spot
.proc flip
    ldy banqi_squares,x
    lda_byte banqi_shuffle + Shuffle::deal,y
    asl
    tay
    lda banqi_piece_cells,y
    sta board,x
    tax
    dec unseen - RED,x
    stz quiet_turns
    ldx mine
    bne done
    and #SIDES
    sta mine
    eor #SIDES
    sta enemy
done:
    rts
.endproc
