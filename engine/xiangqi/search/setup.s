; Turns the rules' game into the state that a search starts from.
.include "xiangqi/search/internal.inc"
.include "xiangqi/rules/rules.inc"
.import search_tables: far, search_weights: far, search_spots: far

; Counts of the position, kept in the first frames, which the search overwrites.
force         = result
red_shelter   = CHILD + result
black_shelter = 2 * CHILD + result
square        = standing

; Fills `size` bytes with the word in A.
.macro fill address, size
    sta f:address
    ldx #.loword(address)
    ldy #.loword(address) + 2
    lda #size - 3
    mvn #^(address), #^(address)
.endmacro

; Entry:    A16 I16, any DB and D
; Out:      DB=$7F, D = the root's frame, with the position and its key
.proc search_load_position
    lda #0
    fill search_frames, (::MAX_PLY + 1) * ::CHILD
    lda #BORDER * $0101
    fill ::BANK + ::board_page, $100
    lda #0
    fill ::BANK + ::points, $100
    ldx #.loword(search_tables)
    ldy #tables
    lda #SEARCH_TABLES_SIZE - 1
    mvn #^search_tables, #^BANK
    stz matchups
    stz matchups + 2
    jsr number_frames
    lda #.loword(search_frames)
    tcd
    lda side
    cmp #BLACK
    bne :+
    lda #BLACK_KEY_LOW
    sta key
    lda #BLACK_KEY_HIGH
    sta key + 2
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
:   clc
    adc #RED
    tax
    ldy #0
    lda #.loword(search_frames)
next:
    tcd
    sty node_ply
    stx side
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
    lda square_points,x
    and #$00FF
    sta scratch
    lda f:xiangqi_board,x
    and #$00FF
    tax
    lda first_ids,x
    and #$00FF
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
    clc
    adc strides,y
    sta matchups,x
    lda force
    adc forces,y
    sta force
    ldx #red_shelter
    cpy #BLACK
    bcc :+
    ldx #black_shelter
:   lda 0,x
    clc
    adc shelters,y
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

; Completes the root after `search_load_position`.
; In:       A = the most nodes that may be entered
.proc search_set_up
    sta node_limit
    sta nodes_left
    ldy #RED
    lda black_shelter
    jsr load_weights
    ldy #BLACK
    lda red_shelter
    jsr load_weights
    lda red_terms + 2 * (TERM_TEMPO - TERM_ON_FILE)
    asl
    sta twice_tempo
    jsr sum_score
    jsr load_path
    jsr seed_history

    ; The look for checks leaves each side's safety with the child, and their sum as the child sees it in `swing`.
    a8_i8
    jsr search_red_checker
    sta checker
    jsr search_black_checker
    tsb checker
    a16_i16
    lda CHILD + red_safety
    sta red_safety
    lda CHILD + black_safety
    sta black_safety
    lda red_terms + 2 * (TERM_TEMPO - TERM_ON_FILE)
    clc
    adc score
    sec
    sbc swing
    sta score
    rts
.endproc

; In:       Y = a side, A = its enemy's shelter
.proc load_weights
    setting = best
    row = top
    sty piece
    eor #$FFFF
    sec
    adc #4
    cmp #EXPOSURE_COUNT
    bcc :+
    lda #EXPOSURE_COUNT - 1
:   sta setting
    lda force
    lsr
    times ::EXPOSURE_COUNT
    adc setting
    tax
    lda #0
    bra :++
:   clc
    adc #2 * TERM_COUNT
:   dex
    bpl :--
    sta setting

    adc #.loword(search_weights) + 2 * TERM_ON_FILE
    tax
    lda #red_terms
    cpy #RED
    beq :+
    lda #black_terms
:   phy
    tay
    lda #2 * OTHER_TERMS - 1
    mvn #^search_weights, #^BANK

    ply
    ldx rows + GENERAL,y
    txa
    clc
    adc #2 * 7 * POINT_COUNT
    sta row
    txy
next:
    tyx
    lda f:search_spots,x
    clc
    adc setting
    tax
    lda f:search_weights,x
    sta worths,y
    iny
    iny
    cpy row
    bcc next
    rts
.endproc

.proc sum_score
    ldx matchups
    lda f:search_matchups,x
    ldx matchups + 2
    sec
    sbc f:search_matchups,x
    sta score
    ldy #RED
next:
    lda points,y
    beq counted
    asl
    adc rows,y
    tax
    lda worths,x
    cpy #BLACK
    bcc :+
    negate
:   clc
    adc score
    sta score
counted:
    iny
    iny
    cpy #ID_COUNT
    bcc next
    lda side
    cmp #RED
    beq :+
    lda score
    negate
    sta score
:   rts
.endproc

; Takes back the moves that could be repeated, and then restores the board. None of them took a piece.
.proc load_path
    index = top
    record = best
    lda f:xiangqi_progress
    cmp #PATH_ROOT
    bcc :+
    lda #PATH_ROOT - 1
:   sta reversible
    sta tried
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
    dec tried
    bmi restore
    lda record
    sec
    sbc #.sizeof(XiangqiPly)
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
    sta tried
    bra :++
:   ldx record
    jsr toggle_move
    lda record
    clc
    adc #.sizeof(XiangqiPly)
    sta record
:   dec tried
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
    lda key
    eor #BLACK_KEY_LOW
    sta key
    lda key + 2
    eor #BLACK_KEY_HIGH
    sta key + 2
    rts
.endproc

; Until the search knows better, a quiet move is as promising as the place that it gains.
.proc seed_history
    ldy #RED
next:
    lda points,y
    beq :+
    phy
    jsr seed_piece
    ply
:   iny
    iny
    cpy #ID_COUNT
    bcc next
    rts
.endproc

; In:       Y = the piece, A = its point
.proc seed_piece
    gait = victim
    bias = best
    row = top
    bytes = bottom
    asl
    adc rows,y
    tax
    lda #256
    sec
    sbc worths,x
    sta bias
    lda gaits,y
    and #$00FF
    sta gait
    lda rows,y
    sta row
    lda history_rows,y
    clc
    adc #history
    sta bytes
    ; A word is stored, and the next point overwrites its high byte.
    ldy #0
next:
    lda zones,y
    and gait
    beq store
    tya
    asl
    adc row
    tax
    lda worths,x
    clc
    adc bias
    cmp #2 * 64
    bpl :+
    lda #2 * 64
:   cmp #2 * 191
    bcc :+
    lda #2 * 191
:   lsr
store:
    sta (bytes),y
    iny
    cpy #POINT_COUNT
    bcc next
    stz gait
    stz bytes
    rts
.endproc
