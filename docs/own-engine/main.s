; An engine of its own, which takes only xqpack's banks, symbols and text routines. A steps to the next language.
.p816
.smart
.include "xqtext.inc"
.export wait_vblank, player         ; names that the text routines have too

.segment "BSS"
player:     .res 2                  ; the buttons that are held
pressed:    .res 2

.segment "CODE"
reset:
    clc
    xce
    rep #$30
    ldx #$1FFF
    txs
    lda #0
    tcd
    ldx #$1EFE
clear:
    stz 0,x
    dex
    dex
    bpl clear
    sep #$20
    lda #$80
    sta $2100                       ; the screen is off
    ldx #$33 - 1
registers:
    stz $2101,x
    stz $2101,x
    dex
    bpl registers
    lda #1
    sta $2105                       ; mode 1
    sta $4200                       ; read the pads
    lda #$7C
    sta $2109                       ; BG3's map is at $7C00,
    lda #6
    sta $210C                       ; and its tiles at $6000
    lda #$FF
    sta $2112                       ; the console skips line 0
    sta $2112
    stz $2121
    stz $2122
    stz $2122                       ; black behind the text
    lda #4
    sta $212C
    rep #$20
    jsl text_start
    sep #$20
    lda #15
    sta $2100
    rep #$20
show:
    jsl text_clear_all
    lda #TEXT_GREETING
    ldx #SLOT_MAP_SIGN
    jsl text_show
    lda #TEXT_LANGUAGE_NAME
    ldx #SLOT_MAP_LANGUAGE_NAME
    jsl text_show
    lda #99
    sta text_arguments + 2 * ARG_COINS
    lda #TEXT_PURSE
    ldx #SLOT_MAP_SPEECH
    jsl typewriter_start
frame:
    jsl typewriter_update
    jsr wait_vblank
    jsl text_upload
    lda pressed
    bit #$0080
    beq frame
    lda #1
    jsl text_step_language
    bra show

; Reads the pad, and returns as the blank begins.
wait_vblank:
    bit $4211
    bmi wait_vblank
    lda $4218
    tax
    eor player
    stx player
    and player
    sta pressed
:   bit $4211
    bpl :-
    rts

.segment "HEADER"
    .byte "OUTSIDE              ", $21, 0, 9, 0, 1, 0, 0
    .word $FFFF, 0
    .res 28, 0
    .addr .loword(reset), 0
