; Copies what both players see to the search's board, and values the pieces.
.include "games/jieqi/player/internal.inc"

unseen      = moves                 ; a word for each piece, while no list is in use
mean        = scratch
extra       = scratch + 2
start       = scratch + 4
stride      = scratch + 6
rank_offset = scratch + 8
file_offset = scratch + 10
base        = scratch + 12

.segment "HIGH_JIEQI_PLAYER"
jieqi_memory: .tag Memory

.segment "GAMES"

; By square.
jieqi_spots:
    .repeat XIANGQI_SQUARES, square
        .word SPOT_OF(square)
    .endrepeat

; By piece.
piece_cells:
    .repeat XIANGQI_NO_PIECE, piece
        .word RED << (piece / XIANGQI_KINDS) | (piece .mod XIANGQI_KINDS) << 8
    .endrepeat
    .word 0

worths:  .word JIEQI_WORTHS
by_rank: .word JIEQI_BY_RANK
by_file: .word JIEQI_BY_FILE

; Fills `board`, `values` and `scan_works`.
.proc jieqi_load_grid
    jsr clear
    ldx #XIANGQI_SQUARES - 1
:   phx
    jsr load_square
    plx
    dex
    bpl :-

    ldy #0
    jsr find_mean
    lda #RED | SPOT_OF(0)
    ldx #FILE
    jsr weigh_side
    ldy #2 * XIANGQI_KINDS
    jsr find_mean
    lda #BLACK | SPOT_OF(XIANGQI_SQUARES - 1)
    ldx #.loword(-FILE)
    jmp weigh_side
.endproc

.proc clear
    ldx #BOARD_BYTES + 2 * MARGIN - 2
    lda #EDGE
:   sta board - MARGIN,x
    stz values,x                    ; an empty point is worth nothing
    dex
    dex
    bpl :-
    lda #JIEQI_SCAN_WORK
    sta scan_works
    sta scan_works + 2

    ldy #2 * (XIANGQI_NO_PIECE - 1)
:   tya
    lsr
    tax
    lda_byte f:xiangqi_camp,x
    negate
    tyx
    add f:box_counts,x
    sta unseen,y
    dey
    dey
    bpl :-
    rts
.endproc

; In:       X = square
.proc load_square
    txa
    asl
    phx
    tax
    lda f:jieqi_spots,x
    tay
    plx
    lda_byte f:xiangqi_covered,x
    pha
    lda_byte f:xiangqi_board,x
    asl
    tax
    lda f:piece_cells,x
    sta board,y
    pla
    beq face_up
    lda board,y
    ora #COVERED
    sta board,y
    bra count
face_up:
    dec unseen,x
count:
    lda f:piece_cells,x
    beq done
    ldx #0
    bit #BLACK
    beq :+
    ldx #2
:   ldy #JIEQI_SLIDER_WORK
    and #TYPE
    cmp #CHARIOT
    beq :+
    cmp #CANNON
    beq :+
    ldy #1
:   tya
    add scan_works,x
    sta scan_works,x
done:
    rts
.endproc

; Sets `mean` to the mean worth of the pieces that a side has not shown.
; In:       Y = the offset of its general in `unseen`
.proc find_mean
    count = extra
    stz count
    ldx #0
    txa
kind:
    pha
    lda unseen,y
    sta base
    pla
copy:
    dec base
    bmi next
    inc count
    add f:worths,x
    bra copy
next:
    iny
    iny
    inx
    inx
    cpx #2 * XIANGQI_KINDS
    bcc kind

    stz mean
    ldx count
    beq done
divide:
    sub count
    bcc done
    inc mean
    bra divide
done:
    rts
.endproc

; In:       A = the side's bit | the spot of its own left corner, X = the step to its right; `mean`
.proc weigh_side
    stx stride
    stz extra
    stz rank_offset
    stz file_offset
type:
    sta start
    tay
    and #TYPE
    cmp #UNKNOWN
    bne :+
    lda mean
    sta extra
:   lda #RANKS
rank:
    pha
    ldx rank_offset
    lda f:by_rank,x
    add extra
    sta base
    inc rank_offset
    inc rank_offset
    ldx file_offset
    jsr weigh_rank
    pla
    dec
    bne rank

    txa
    add #2 * FILES
    sta file_offset
    cmp #2 * FILES * JIEQI_TYPES
    bcs done
    lda start
    adc #$0100
    bra type
done:
    rts
.endproc

; In:       X = the type's offset in by_file, which is kept; Y = the rank's first offset in `values`
; Out:      Y = the next rank's
.proc weigh_rank
    .repeat ::FILES + 1, file
        .if file < ::FILES
            lda f:by_file + 2 * file,x
            add base
            sta values,y
        .endif
        tya
        add stride
        tay
    .endrepeat
    rts
.endproc
