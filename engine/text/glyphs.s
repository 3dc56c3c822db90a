; ORs glyphs into a page's tiles. The multiplier does the shifting: a row times 2^n is its bits in two columns.
.include "text/internal.inc"

.struct Glyph
    advance .byte
    left    .byte
    top     .byte
    height  .byte
    strips  .byte
    pixels  .byte
.endstruct

.segment "ZEROPAGE"
left_column:    .res 3
right_column:   .res 3
corner:         .res 2              ; in the first strip's right column
strip_end:      .res 2
strips_left:    .res 2
inked_start:    .res 2              ; the addresses between which tiles have changed
inked_end:      .res 2

.segment "CODE"

.macro load_signed field
    lda_byte a:field,x
    eor #$0080
    sub #$0080
.endmacro

; Entry:    A16 I16, DB = the font bank
; In:       X = the glyph's offset, player
; Clobbers: A, X, Y
.proc draw_glyph
    lda_byte a:Glyph::strips,x
    beq advance
    jsr aim
    lda player + Player::pen
    lsr
    bcc second_plane
    jsr draw_plane
second_plane:
    lda player + Player::pen
    and #2
    beq advance
    inc corner
    jsr draw_plane
advance:
    load_signed Glyph::advance
    tay
    add player + Player::pen_x
    sta player + Player::pen_x
    tya
    clc
    bmi spend                       ; going left, the advance is negative already
    eor #$FFFF
    sec
spend:
    adc pixel_budget
    sta pixel_budget
    rts
.endproc

; Finds `corner`, and loads the multiplier. A glyph on a cell's edge counts as shifted by 8 from the column before.
.proc aim
    load_signed Glyph::left
    add player + Player::pen_x
    add #7
    pha
    repeated 3, lsr
    xba
    ora player + Player::rows
    sta f:WRMPYA                    ; and WRMPYB
    load_signed Glyph::top
    add player + Player::pen_y
    sta corner
    lda f:RDMPYL
    repeated 3, asl
    adc corner
    asl
    adc player + Player::tiles
    sta corner
    sub player + Player::stride
    cmp inked_start
    bcs shift
    sta inked_start
shift:
    pla
    and #7
    txy
    tax
    a8
    lda f:factors,x
    sta f:WRMPYA
    lda #^text_tiles
    sta left_column + 2
    sta right_column + 2
    a16
    tyx
    rts
factors:
    .byte 128, 64, 32, 16, 8, 4, 2, 1
.endproc

; Keeps X.
.proc draw_plane
    phx
    lda_byte a:Glyph::strips,x
    sta strips_left
    lda_byte a:Glyph::height,x
    pha
    lda corner
    sta right_column
next_strip:
    lda right_column
    sub player + Player::stride
    sta left_column
    txa
    add 1,s
    sta strip_end
    ldy #.loword(-2)
    a8
next_row:
    lda a:Glyph::pixels,x
    sta f:WRMPYB
    inx                             ; these three also give the multiplier its time
    iny
    iny
    lda f:RDMPYH
    beq right_part
    ora [left_column],y
    sta [left_column],y
right_part:
    lda f:RDMPYL
    beq row_done
    ora [right_column],y
    sta [right_column],y
row_done:
    cpx strip_end
    bne next_row
    rep #$21
    .a16
    lda right_column
    adc player + Player::stride
    sta right_column
    dec strips_left
    bne next_strip
    cmp inked_end
    bcc done
    sta inked_end
done:
    pla
    plx
    rts
.endproc
