; Reads the rules' game: the board, and the positions that could be repeated.
.include "games/xiangqi/search/internal.inc"
.include "games/xiangqi/rules/rules.inc"

next_place .set ROOT_SPARE
place square, 2
place index, 2                      ; on the path
place record, 2                     ; in the rules' history
place plies_left, 2

; Entry:    A16 I16, any DB and D
; Out:      DB=$7F, D = the root's frame, with the position and its key
.proc search_load_position
    lda #0
    fill search_frames, ::CHILD
    lda #BORDER * $0101
    fill ::BANK + ::board, ::POINT_COUNT
    lda #0
    fill ::BANK + ::points, ::history - ::points
    stz matchups
    stz matchups + 2
    jsr number_frames
    lda #.loword(search_frames)
    tcd
    lda side
    cmp #BLACK
    bne :+
    jsr toggle_turn
:   stz square
next:
    jsr load_square
    inc square
    lda square
    cmp #XIANGQI_SQUARES
    bcc next
    rts
.endproc

.proc number_frames
    lda f:xiangqi_turn
    beq :+
    lda #BLACK - RED
:   add #RED
    tax
    ldy #0
    lda #.loword(search_frames)
next:
    tcd
    sty node_ply
    stx side
    stz killers                     ; what the search needs cleared: these, and the words of which it sets one byte
    stz killers + 2
    stz after_pass
    stz wary
    stz checker
    stz piece
    stz to
    stz victim
    lda #^search_concerns
    sta concerns + 2
    tya
    asl
    adc #2 * PATH_ROOT
    sta path_index
    txa
    eor #BOTH_SIDES
    tax
    tdc
    adc #CHILD
    iny
    cpy #MAX_PLY + 1
    bcc next
    rts
.endproc

; Gives the piece on `square` the first free slot of its kind.
.proc load_square
    ldx square
    lda_byte square_points,x
    sta scratch
    lda_byte f:xiangqi_board,x
    tax
    lda_byte first_ids,x
    tay
    beq placed
    bra :++
:   iny
    iny
:   lda points,y
    bne :--
    lda scratch
    sta points,y
    jsr toggle_key
    ldx matchup_sides,y
    lda matchups,x
    add strides,y
    sta matchups,x
    lda force
    adc forces,y
    sta force
    ldx #red_shelter
    cpy #BLACK
    bcc :+
    ldx #black_shelter
:   lda 0,x
    add shelters,y
    sta 0,x
placed:
    ldx scratch
    tya
    a8
    sta board,x
    a16
    rts
.endproc

; Adds piece Y on point A to the root's key, or takes it out. Keeps Y.
.proc toggle_key
    asl
    adc rows,y
    tax
    lda key
    eor f:search_keys_low,x
    sta key
    lda key + 2
    eor f:search_keys_high,x
    sta key + 2
    rts
.endproc

; Takes back the moves that could be repeated, and then restores the board. None of them took a piece.
.proc search_load_path
    lda f:xiangqi_progress
    cmp #PATH_ROOT
    bcc :+
    lda #PATH_ROOT - 1
:   sta reversible
    sta plies_left
    lda f:xiangqi_ply
    times .sizeof(XiangqiPly)
    sta record
    lda #2 * PATH_ROOT
    sta index
next:
    ldx index
    lda key
    sta path_low,x
    lda key + 2
    sta path_high,x
    dec plies_left
    bmi restore
    lda record
    sub #.sizeof(XiangqiPly)
    sta record
    txy
    tax
    lda f:xiangqi_history + XiangqiPly::flags,x
    and #XIANGQI_PLY_CHECKS | XIANGQI_PLY_CHASES
    .assert XIANGQI_PLY_CHECKS = OFFENCE_CHECK && XIANGQI_PLY_CHASES = OFFENCE_CHASE, error, "the flags differ"
    sta path_offences,y
    jsr toggle_move
    dec index
    dec index
    bra next

restore:
    lda reversible
    sta plies_left
    bra :++
:   ldx record
    jsr toggle_move
    lda record
    add #.sizeof(XiangqiPly)
    sta record
:   dec plies_left
    bpl :--
    rts
.endproc

; Plays or takes back the quiet move at X in the game's history, on the board and in the root's key.
.proc toggle_move
    lda f:xiangqi_history + XiangqiPly::from,x
    a8_i8
    tax
    ldy square_points,x
    xba
    tax
    lda square_points,x
    tax
    lda board,x
    ora board,y
    sta piece
    eor board,x
    sta board,x
    eor piece
    sta board,y
    a16_i16
    phx
    tya
    ldy piece
    jsr toggle_key
    pla
    jsr toggle_key
    .assert * = toggle_turn, error, "falls through"
.endproc

.proc toggle_turn
    lda key
    eor #BLACK_KEY_LOW
    sta key
    lda key + 2
    eor #BLACK_KEY_HIGH
    sta key + 2
    rts
.endproc
