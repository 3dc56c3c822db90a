; Completes the root: the weights for its kind of position, its score, and the first order of quiet moves.
.include "games/xiangqi/search/internal.inc"
.import search_weights: far, search_spots: far, search_file_spots: far

next_place .set ROOT_SPARE
place setting, 2                    ; the offset of a side's terms in `search_weights`
place row_end, 2
place gait, 2
place bias, 2
place learnt, 2                     ; the address of a piece's lessons
place bytes, 2                      ; the address of a piece's history

; The root's position has been loaded.
.proc search_set_up
    stz on_full_board
    lda force
    cmp #FULL_BOARD_FORCE
    rol on_full_board
    ldy #RED
    lda black_shelter
    jsr load_weights
    ldy #BLACK
    lda red_shelter
    jsr load_weights
    lda red_terms + FILE_TEMPO
    asl
    sta twice_tempo
    jsr sum_score
    jsr search_load_path
    jsr seed_history
    jsr search_look_at_generals
    lda red_terms + FILE_TEMPO
    add score
    add own_safety
    sub enemy_safety
    sta score
    jsr search_consult_at_root
    jmp search_prepare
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
    phy
    jsr load_file_terms
    ply
    lda zone_ends + SOLDIER,y
    asl
    adc rows + SOLDIER,y
    sta row_end
    lda zone_starts + GENERAL,y
    asl
    adc rows + GENERAL,y
    tay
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

; In:       Y = a side, `setting`
.proc load_file_terms
    .assert black_terms = red_terms + FILE_TERMS_SIZE, error, "one index serves both"
    lda #0
    cpy #RED
    beq :+
    lda #FILE_TERMS_SIZE
:   tay
    add #FILE_TERMS_SIZE
    sta row_end
next:
    tya
    asl
    tax
    lda f:search_file_spots + 2,x
    sta bias
    lda f:search_file_spots,x
    adc setting
    tax
    lda f:search_weights,x
    adc bias
    sta red_terms,y
    iny
    iny
    cpy row_end
    bcc next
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

; Until the search knows better, a quiet move is as promising as the place that it gains, and as the last search
; found it.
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
    .assert * = search_forget_lessons, error, "falls through"
.endproc

; Starts all lessons from nothing.
.proc search_forget_lessons
    lda #LESSON_LIMIT * $0101
    ldx #LESSONS_SIZE - LESSONS_STEP
next:
    .repeat ::LESSONS_STEP / 2, word
        sta lessons + 2 * word,x
    .endrepeat
    tay
    txa
    sub #LESSONS_STEP
    tax
    tya
    bcs next
    rts
.endproc

; In:       Y = the piece, A = its point
.proc seed_piece
    asl
    adc rows,y
    tax
    lda #256 - 2 * LESSON_LIMIT
    sub worths,x
    sta bias
    lda_byte gaits,y
    sta gait
    lda history_rows,y
    add #history
    sta bytes
    lda rows,y
    lsr
    adc #lessons
    sta learnt
    lda zone_ends,y
    sta row_end
    lda zone_starts,y
    asl
    adc rows,y
    tax
    lda zone_starts,y
    tay
    ; A word is stored, and the next point overwrites its high byte.
next:
    lda zones,y
    and gait
    beq store
    lda worths,x
    add bias
    bmi least
    cmp #2 * (LEAST_SEED - LESSON_LIMIT)
    bcs :+
least:
    lda #2 * (LEAST_SEED - LESSON_LIMIT)
:   cmp #2 * (MOST_SEED - LESSON_LIMIT)
    bcc :+
    lda #2 * (MOST_SEED - LESSON_LIMIT)
:   lsr
    add (learnt),y
store:
    sta (bytes),y
    inx
    inx
    iny
    cpy row_end
    bcc next
    lda #0
    sta (bytes),y
    rts
.endproc
