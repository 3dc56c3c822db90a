; The language, and the way from a string's number to one of its pages. docs/text-banks.md has the format.
.include "text/internal.inc"
.import language_headers: far

.segment "TABLES"
TABLES_BANK = * & $FF0000

.segment "ZEROPAGE"
player:         .tag Player

.segment "BSS"
text_language:  .res 2
text_header:    .res 2
text_bank:      .res 2
font_bank:      .res 2
tile_table:     .res 2
last_at_home:   .res 2              ; the strings behind this one overflow into the font bank
text_arguments: .res 2 * ARG_COUNT

.segment "CODE"

; Starts in the first language, with the inks in colours 1-15.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc text_init
    set_upload_source text_inks + 2
    ldx #1
    ldy #4 * INK_COUNT - 1
    jsl palette_load
    lda #TYPEWRITER_NORMAL
    sta typewriter_speed
    lda #0
    .assert * = text_set_language, error, "falls through"
.endproc

; Slots have other tiles in each language, and perhaps other places, so draw all that is on the screen again.
; Entry:    A16 I16, by JSL, frame task
; In:       A = language; one that the cartridge lacks gives the first
; Clobbers: A
.proc text_set_language
    cmp f:text_language_count
    bcc known
    lda #0
known:
    sta text_language
    phx
    jsr switch_banks
    jsr locale_switch
    plx
    jml typewriter_stop
.endproc

; In:       A = language
; Clobbers: A, X
.proc switch_banks
    asl
    asl
    tax
    lda f:language_headers,x
    sta text_header
    lda f:language_headers + 2,x
    sta text_bank
    inc
    sta font_bank
    lda #TEXT_BANK_OVERFLOW
    jsr read_header
    dec
    sta last_at_home
    lda #TEXT_BANK_TILES
    jsr read_header
    sta tile_table
    rts
.endproc

; Sets the language before or behind the present one, going round.
; Entry:    A16 I16, by JSL, frame task
; In:       A = 1 or -1
; Clobbers: A
.proc text_step_language
    add text_language
    bpl text_set_language
    lda f:text_language_count
    dec
    bra text_set_language
.endproc

; Entry:    A16 I16, by JSL, frame task
; In:       A = string, text_arguments
; Out:      A = its pages
; Clobbers: X, Y
.proc text_page_count
    ldy #0
    jsr find_page
next:
    iny
    jsr skip_page
    bcs next
    tya
    rtl
.endproc

; In:       A = an offset from the language's header
; Out:      A = the word there. Keeps X and Y
.proc read_header
    add text_header
    .assert * = read_text_bank, error, "falls through"
.endproc

; The same, for an offset in the text bank.
.proc read_text_bank
    phb
    phx
    ldx text_bank - 1
    phx
    plb
    plb
    tax
    lda a:0,x
    plx
    plb
    rts
.endproc

; Entry:    A16 I16, by JSL
; In:       A = string
; Out:      A = the offset of its node, X = the bank of that and of all that it leads to. Keeps Y
.proc text_find_node
    ldx text_bank
    cmp last_at_home
    bcc bank_known
    beq bank_known
    ldx font_bank
bank_known:
    asl
    adc #TEXT_BANK_RECORDS
    jsr read_header
    rtl
.endproc

; Out:      A = the byte at `code`, which moves on. Keeps X and Y
.proc next_byte
    lda [code]
    inc code
    and #$00FF
    rts
.endproc

; Out:      A = the word at `code`, which moves on. Keeps X and Y
.proc next_word
    lda [code]
    inc code
    inc code
    rts
.endproc

; In:       A = string, Y = page, text_arguments
; Out:      `code` at the page's node, Y = 0
.proc find_page
    jsl text_find_node
    stx code + 2
    phy
follow:
    sta code
    jsr next_byte
    cmp #NODE_PAGE
    beq found
    jsr choose
    tay
    lda [code],y
    bra follow
found:
    dec code
    ply
    beq done
skip:
    jsr skip_page
    dey
    bne skip
done:
    rts
.endproc

; In:       A = the kind of choice, `code` behind it
; Out:      the chosen node's offset is at `code` + A
.proc choose
    tay
    jsr next_byte
    asl
    tax
    jsr next_byte
    cpy #NODE_NUMBER
    beq by_class
    dec
    cmp text_arguments,x
    bcc no_such_value
    lda text_arguments,x
    asl
    rts
no_such_value:
    brk

by_class:
    jsr next_word
    tay
    beq done                        ; one class, and no table
    pei (code)
    sta code
    ldy #CLASS_TABLE_SIZE
next_exception:
    lda [code],y
    beq by_last_digits
    iny
    iny
    cmp text_arguments,x
    beq look_up
    iny
    bra next_exception
by_last_digits:
    ldy text_arguments,x
    cpy #CLASS_TABLE_SIZE
    bcc look_up
    tya
reduce:
    sbc #100
    cmp #CLASS_TABLE_SIZE
    bcs reduce
    tay
look_up:
    lda_byte [code],y
    asl
    asl
    ply
    sty code
done:
    rts
.endproc

; In:       `code` at a page's node
; Out:      `code` behind the page, and carry set if another starts there
; Clobbers: A
.proc skip_page
    lda #5                          ; the kind, and the bounds
advance:
    add code
    sta code
next:
    jsr next_byte
    cmp #CODE_SHORT
    bcs next
    cmp #CODE_NEXT_PAGE
    beq done
    cmp #CODE_END
    clc
    beq done
    cmp #CODE_LONG
    bcs one_operand
    cmp #CODE_PEN
    beq one_operand
    lda #2
    bra advance
one_operand:
    lda #1
    bra advance
done:
    rts
.endproc
