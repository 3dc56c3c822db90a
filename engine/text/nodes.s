; The language, and the way from a string's number to one of its pages. docs/text-banks.md has the format.
.include "text/internal.inc"
.import languages: far

.segment "TABLES"
TABLES_BANK = * & $FF0000

.segment "ZEROPAGE"
player:         .tag Player

.segment "BSS"
text_language:  .res 2
text_bank:      .res 2
font_bank:      .res 2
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

; Switches the two banks. Slots have other tiles in each language, so show all that is on the screen again.
; Entry:    A16 I16, by JSL, frame task
; In:       A = language; one that the cartridge lacks gives the first
; Clobbers: A
.proc text_set_language
    cmp f:text_language_count
    bcc known
    lda #0
known:
    sta text_language
    asl
    adc #^languages
    sta text_bank
    inc
    sta font_bank
    jml typewriter_stop
.endproc

; The same, for the language before or behind the present one, going round.
; In:       A = 1 or -1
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
    ldx text_bank
    stx code + 2
    asl
    adc #TEXT_BANK_RECORDS
    sta code
    phy
    ldy #0
follow:
    lda [code],y
    sta code
    jsr next_byte
    cmp #NODE_PAGE
    beq found
    jsr choose
    tay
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
