; Plays a page's codes. Within this file DB is the font bank, so all else is in the direct page or read long.
.include "text/internal.inc"

.segment "ZEROPAGE"
pixel_budget:   .res 2              ; playing pauses once the pen has advanced this far

.segment "CODE"

; In:       player, pixel_budget
; Out:      A = TYPEWRITER_TYPING if the budget ran out, or else TYPEWRITER_DONE or TYPEWRITER_MORE
.proc play_codes
    phb
    lda font_bank - 1
    pha
    plb
    plb
next:
    jsr next_byte
    cmp #CODE_SHORT
    bcs short_code
    cmp #CODE_LONG
    bcs long_code
    cmp #CODE_END
    beq ended
    cmp #CODE_NEXT_PAGE
    beq page_ended
    jsr obey
    bra next

long_code:
    sbc #CODE_LONG
    xba
    pha
    jsr next_byte
    ora 1,s
    ply
    asl
    tay
    ldx FONT_BANK_GLYPHS,y
    bra last_glyph

short_code:
    sbc #CODE_SHORT
    asl
    asl
    tay
    ldx a:FONT_BANK_SHORT_CODES + 2,y
    phx
    ldx a:FONT_BANK_SHORT_CODES,y
    jsr draw_glyph
    plx
    beq drawn
last_glyph:
    jsr draw_glyph
drawn:
    lda pixel_budget
    bpl next
    lda #TYPEWRITER_TYPING
    bra done
page_ended:
    lda #TYPEWRITER_MORE
    bra done
ended:
    lda #TYPEWRITER_DONE
done:
    plb
    rts
.endproc

; In:       A = a code that is neither a glyph nor a page's end
.proc obey
    cmp #CODE_MOVE
    beq move
    cmp #CODE_PEN
    beq pick_pen
    cmp #CODE_CALL
    beq call
    cmp #CODE_NUMBER
    beq draw_number
    lda player + Player::return_to
    sta code
    rts
call:
    jsr next_word
    ldx code
    stx player + Player::return_to
    sta code
    rts
pick_pen:
    jsr next_byte
    sta player + Player::pen
    rts
move:
    .repeat 2, axis
        jsr next_byte
        add player + Player::origin_x + 2 * axis
        sta player + Player::pen_x + 2 * axis
    .endrepeat
    rts
.endproc

; A number too large for its field shows as all nines, so that it never leaves the page's tiles.
.proc draw_number
    rest  = 3                       ; on the stack
    shown = 1                       ; not 0 once a digit has been drawn
    jsr next_byte
    asl
    tax
    lda f:text_arguments,x
    pha
    pea 0
    jsr next_byte
    asl
    tax
    lda f:largest_numbers - 2,x
    cmp rest,s
    bcs next_digit
    sta rest,s

next_digit:
    ldy #.loword(-2)
    lda rest,s
    sec
count:
    sta rest,s
    iny
    iny
    sbc f:place_values - 2,x
    bcs count
    phx
    tya
    ora shown + 2,s
    sta shown + 2,s
    bne draw
    cpx #2
    beq draw
    ldx FONT_BANK_DIGITS
    lda a:0,x                       ; a leading zero only advances
    and #$00FF
    add player + Player::pen_x
    sta player + Player::pen_x
    bra placed
draw:
    ldx FONT_BANK_DIGITS,y
    jsr draw_glyph
placed:
    plx
    dex
    dex
    bne next_digit
    pla
    pla
    rts
.endproc

place_values:       .word 1, 10, 100, 1000, 10000
largest_numbers:    .word 9, 99, 999, 9999, 65535
