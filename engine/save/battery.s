; The bytes of SRAM, and their checksums. An offset is one in the bank battery_bank.
.include "save/internal.inc"

.segment "SRAM"
battery:        .res BANK_SIZE      ; the other banks are at the same address in the CPU's next ones

.segment "ZEROPAGE"
save_pointer:   .res 3

.segment "BSS"
battery_bank:   .res 2              ; from 0
save_sums:      .res SAVE_SUM_SIZE

.segment "CODE"

; In:       A = an offset
; Out:      save_pointer. Keeps X and Y
.proc battery_point
    add #.loword(battery)
    sta save_pointer
    lda battery_bank
    adc #^battery
    a8
    sta save_pointer + 2
    a16
    rts
.endproc

; In:       A = an offset
; Out:      A = the word there. Keeps X and Y
.proc battery_peek
    jsr battery_point
    lda [save_pointer]
    rts
.endproc

; Strikes out a magic, by its first byte.
; In:       A = its offset
.proc battery_strike
    ldx #.loword(battery_bank + 1)  ; a zero
    ldy #1
    .assert * = battery_write, error, "falls through"
.endproc

; All that is written to SRAM goes through here, in rising order.
; In:       A = an offset, X = an address in bank $7E, Y = bytes. Keeps X and Y
.proc battery_write
    pea DMA_TO_WRAM | $80           ; the other way
    bra transfer
.endproc

; In:       as for battery_write
.proc battery_read
    pea DMA_TO_WRAM
    .assert * = transfer, error, "falls through"
.endproc

; In:       also the DMA's mode, on the stack
.proc transfer
    jsr battery_point
    pla
    cpy #0
    beq done
    sta DMAP0
    stx WMADDL
    sty DAS0L
    lda save_pointer
    sta A1T0L
    a8
    lda save_pointer + 2
    sta A1B0
    stz WMADDH
    lda #1
    sta MDMAEN
    a16
done:
    rts
.endproc

; The first sum starts at the version, so another version's save never passes for one whose version is damaged.
; Keeps X and Y.
.proc sums_begin
    lda #SAVE_VERSION
    sta save_sums
    stz save_sums + 2
    rts
.endproc

; In:       A = an address in bank $7E, Y = bytes
.proc sums_add_ram
    ldx #$7E00
    stx save_pointer + 1
    sta save_pointer
    bra add_words
.endproc

; In:       A = an offset, Y = bytes
.proc sums_add_stored
    jsr battery_point
    .assert * = add_words, error, "falls through"
.endproc

; Fletcher's two sums, over words.
; In:       save_pointer, Y = bytes
.proc add_words
    tya
    lsr
    beq done
    tax
    ldy #0
next:
    lda [save_pointer],y
    add save_sums
    sta save_sums
    add save_sums + 2
    sta save_sums + 2
    iny
    iny
    dex
    bne next
done:
    rts
.endproc

; In:       A = an offset
; Out:      Z set if save_sums stands there
.proc sums_compare
    jsr battery_peek
    cmp save_sums
    bne done
    ldy #2
    lda [save_pointer],y
    cmp save_sums + 2
done:
    rts
.endproc
