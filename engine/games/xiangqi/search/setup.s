; Completes the root: the weights for its kind of position, its score, and the first order of quiet moves.
.include "games/xiangqi/search/internal.inc"
.import search_weights: far, search_spots: far

next_place .set SPARE
place setting, 2                    ; the offset of a side's terms in `search_weights`
place row_end, 2
place gait, 2
place bias, 2
place bytes, 2                      ; the address of a piece's history

; In:       A = the most nodes that may be entered
.proc search_set_up
    sta last_node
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
    jsr search_load_path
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
    add score
    sub swing
    sta score
    jmp search_consult_at_root
.endproc

; Most moves leave the setting as it was, and the weights with it.
; In:       Y = a side, A = its enemy's shelter
.proc load_weights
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
    inc
    ldx matchup_sides + CHARIOT,y
    cmp loaded_settings,x
    beq done
    stz loaded_settings,x
    pha
    phx
    dec
    tax
    lda #0
    bra :++
:   add #2 * TERM_COUNT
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
    lda rows + GENERAL,y
    tay
    add #2 * 7 * POINT_COUNT
    sta row_end
next:
    tyx
    lda f:search_spots,x
    add setting
    tax
    lda f:search_weights,x
    sta worths,y
    iny
    iny
    cpy row_end
    bcc next
    plx
    pla
    sta loaded_settings,x
done:
    rts
.endproc

; Sums the root's score, and its levels for the network.
.proc sum_score
    ldx matchups
    lda f:search_matchups,x
    ldx matchups + 2
    sub f:search_matchups,x
    sta score
    ldy #RED
next:
    lda points,y
    beq counted
    asl
    adc rows,y
    tax
    jsr search_add_to_levels
    lda worths,x
    cpy #BLACK
    bcc :+
    negate
:   add score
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
    asl
    adc rows,y
    tax
    lda #256
    sub worths,x
    sta bias
    lda_byte gaits,y
    sta gait
    ldx rows,y
    lda history_rows,y
    add #history
    sta bytes
    ; A word is stored, and the next point overwrites its high byte.
    ldy #0
next:
    lda zones,y
    and gait
    beq store
    lda worths,x
    add bias
    cmp #2 * LEAST_SEED
    bpl :+
    lda #2 * LEAST_SEED
:   cmp #2 * MOST_SEED
    bcc :+
    lda #2 * MOST_SEED
:   lsr
store:
    sta (bytes),y
    inx
    inx
    iny
    cpy #POINT_COUNT
    bcc next
    rts
.endproc
