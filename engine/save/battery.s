; The save's two copies in SRAM. Each has four parts: the header, the records, the marks and the unfinished block.
.include "save/internal.inc"
.export battery_write, SAVE_COPY_SIZE

SAVE_VERSION   = 1
SAVE_COPY_SIZE = $1000
HEADER_SIZE    = 64
RECORDS_OFFSET = HEADER_SIZE
FIRST_RECORDS  = 54                 ; bytes; any more lie at the end of the marks' room
MARKS_OFFSET   = RECORDS_OFFSET + 64
LAST_OFFSET    = MARKS_OFFSET + MARK_CAPACITY * KEY_SIZE
MAGIC_LOW      = 'X' | 'Q' << 8
MAGIC_HIGH     = 'P' | 'K' << 8
MORE_RECORDS   = SAVE_RECORDS_SIZE - FIRST_RECORDS
MOST_RECORDS   = FIRST_RECORDS + (MARK_CAPACITY - MOST_KEYS) * KEY_SIZE
MARKS_ROOM     = (MARK_CAPACITY * KEY_SIZE - MORE_RECORDS) / KEY_SIZE * KEY_SIZE
.assert SAVE_RECORDS_SIZE <= MOST_RECORDS, error, "a save has no room for so many records"
.assert LAST_OFFSET + SAVE_UNFINISHED_MAX_SIZE <= SAVE_COPY_SIZE, error, "a save outgrows its half of SRAM"

.segment "SRAM"
copies:                 .res 2 * SAVE_COPY_SIZE

.segment "BSS"
header:
magic:                  .res 4
version:                .res 2
checksum:               .res 4
summed:
save_marks_size:        .res 2
save_language_tag:      .res TAG_SIZE
save_music_off:         .res 2
save_effects_off:       .res 2
save_text_speed:        .res 2
save_art_set:           .res 2
save_boots:             .res 2
save_last_guest:        .res 2
progress:
save_lost_chapter:      .res KEY_SIZE
save_losses_in_a_row:   .res 2
progress_end:
more_records_size:      .res 2
save_talk:              .res 2
                        .res HEADER_SIZE - (* - header)

save_is_foreign:        .res 2
sum:                    .res 2
sum_of_sums:            .res 2
zero:                   .res 1
save_records:           .res MOST_RECORDS

.segment "HIGH"
save_marks:             .res MARK_CAPACITY * KEY_SIZE
save_unfinished:        .res SAVE_UNFINISHED_MAX_SIZE

.segment "CODE"

; Takes the first copy that is whole, or else starts clean. It uses no direct page.
; Entry:    A16 I16, by JSL
; Clobbers: A, X, Y
.proc save_read
    jsr find_foreign_save
    lda #.loword(copies)
    jsr read_copy
    bcc second
    jsr excuse_damaged_version
    lda #.loword(copies + SAVE_COPY_SIZE)   ; the next commit starts on the first, so the second must be as good
    jsr write_copy
    bra fit
second:
    lda #.loword(copies + SAVE_COPY_SIZE)
    jsr read_copy
    bcs second_whole
    ldx #.loword(header)
    ldy #HEADER_SIZE
    jsl wram_clear
    bra clear_progress
second_whole:
    jsr excuse_damaged_version
    bra fit
drop:
    jsr drop_oldest_mark
fit:
    lda #MARKS_ROOM                 ; less than it was, if the program has gained records
    cmp save_marks_size
    bcc drop
    rtl
.endproc

; Sets save_is_foreign if either copy has the magic and another version.
.proc find_foreign_save
    stz save_is_foreign
    ldx #SAVE_COPY_SIZE
next:
    lda f:copies + magic - header,x
    cmp #MAGIC_LOW
    bne other
    lda f:copies + magic + 2 - header,x
    cmp #MAGIC_HIGH
    bne other
    lda f:copies + version - header,x
    cmp #SAVE_VERSION
    beq other
    inc save_is_foreign
other:
    txa
    ldx #0
    cmp #0
    bne next
    rts
.endproc

; Beside a whole copy, one with the same checksum is its twin with a damaged version.
.proc excuse_damaged_version
    .repeat 2, half
        lda f:copies + checksum - header + 2 * half
        cmp f:copies + SAVE_COPY_SIZE + checksum - header + 2 * half
        bne done
    .endrepeat
    stz save_is_foreign
done:
    rts
.endproc

; Clobbers: A, X, Y
.proc clear_progress
    stz save_marks_size
    lda #0
    sta f:save_unfinished
    ldx #.loword(save_records)
    ldy #SAVE_RECORDS_SIZE
    jsl wram_clear
    ldx #.loword(progress)
    ldy #progress_end - progress
    jml wram_clear
.endproc

; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc save_write
    lda #MAGIC_LOW
    sta magic
    lda #MAGIC_HIGH
    sta magic + 2
    lda #SAVE_VERSION
    sta version
    lda #MORE_RECORDS
    sta more_records_size
    jsr add_up
    sta checksum
    stx checksum + 2
    lda #.loword(copies)
    jsr write_copy
    lda #.loword(copies + SAVE_COPY_SIZE)
    jsr write_copy
    rtl
.endproc

; Clobbers: A, X, Y
.macro read_part part, offset, size
    lda 1,s
    add #offset
    tax
    ldy #.loword(part)
    lda #size - 1
    phb
    mvn #^copies, #^(part | $7E0000)
    plb
.endmacro

; In:       A = the copy's address
; Out:      carry set if it is whole
.proc read_copy
    pha
    read_part header, 0, HEADER_SIZE
    read_part save_records, RECORDS_OFFSET, FIRST_RECORDS
    read_part save_marks, MARKS_OFFSET, MARK_CAPACITY * KEY_SIZE
    read_part save_unfinished, LAST_OFFSET, SAVE_UNFINISHED_MAX_SIZE
    ldx #.loword(save_records + FIRST_RECORDS)
    ldy #MOST_RECORDS - FIRST_RECORDS
    jsl wram_clear
    jsr more_records_place
    lda more_records_size
    dec
    cmp #MOST_RECORDS - FIRST_RECORDS
    bcs :+
    ldy #.loword(save_records + FIRST_RECORDS)
    phb
    mvn #^copies, #$7E
    plb
:   pla
    lda magic
    cmp #MAGIC_LOW
    bne damaged
    lda magic + 2
    cmp #MAGIC_HIGH
    bne damaged
    lda version
    cmp #SAVE_VERSION
    bne damaged
    lda more_records_size
    cmp #MOST_RECORDS - FIRST_RECORDS + 1
    bcs damaged
    lda save_marks_size
    cmp #MARK_CAPACITY * KEY_SIZE + 1
    bcs damaged
    and #KEY_SIZE - 1
    bne damaged
    lda f:save_unfinished
    cmp #SAVE_UNFINISHED_MAX_SIZE + 1
    bcs damaged
    jsr add_up
    cmp checksum
    bne damaged
    cpx checksum + 2
    beq done
damaged:
    clc
done:
    rts
.endproc

; In:       the copy's address, on the caller's stack
; Out:      A, X = the address of its further records
.proc more_records_place
    lda 3,s
    add #LAST_OFFSET
    sub more_records_size
    tax
    rts
.endproc

; In:       Y = bytes
.macro write_part part, offset
    lda 1,s
    add #offset
    ldx #.loword(part)
    jsr battery_write
.endmacro

; The magic's first byte is struck out first and put back last, so a copy that is half written never passes for whole.
; In:       A = the copy's address
.proc write_copy
    pha
    ldy #1
    write_part zero, 0
    ldy #HEADER_SIZE - 1
    write_part header + 1, 1
    ldy #FIRST_RECORDS
    write_part save_records, RECORDS_OFFSET
    ldy save_marks_size
    write_part save_marks, MARKS_OFFSET
    jsr more_records_place
    ldx #.loword(save_records + FIRST_RECORDS)
    ldy more_records_size
    jsr battery_write
    jsr even_last_size
    tay
    write_part save_unfinished, LAST_OFFSET
    ldy #1
    write_part header, 0
    pla
    rts
.endproc

; All that is written to SRAM goes through here, in rising order.
; In:       X = an address in bank $7E, A = one in SRAM, Y = bytes
.proc battery_write
    cpy #0
    beq done
    sta A1T0L
    lda save_is_foreign
    bne done
    stx WMADDL
    sty DAS0L
    lda #DMA_TO_WRAM | $80          ; the other way
    sta DMAP0
    a8
    stz WMADDH
    lda #^copies
    sta A1B0
    lda #1
    sta MDMAEN
    a16
done:
    rts
.endproc

; Out:      A = the bytes of save_unfinished to store: an even number, and at least the word that gives its size
.proc even_last_size
    lda f:save_unfinished
    bne round
    inc
round:
    inc
    and #$FFFE
    rts
.endproc

; Fletcher's two sums, over words.
; Out:      A, X
.proc add_up
    stz sum
    stz sum_of_sums
    ldx #.loword(summed)
    lda #header + HEADER_SIZE - summed
    jsr add_part
    ldx #.loword(save_records)
    lda more_records_size
    add #FIRST_RECORDS
    jsr add_part
    ldx #.loword(save_marks)
    lda save_marks_size
    jsr add_part
    ldx #.loword(save_unfinished)
    jsr even_last_size
    jsr add_part
    lda sum
    ldx sum_of_sums
    rts
.endproc

; In:       X = an address in bank $7E, A = bytes
.proc add_part
    lsr
    beq done
    tay
next:
    lda f:$7E0000,x
    add sum
    sta sum
    add sum_of_sums
    sta sum_of_sums
    inx
    inx
    dey
    bne next
done:
    rts
.endproc
