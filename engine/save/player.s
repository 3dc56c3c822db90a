; Reading and writing one player's bank.
.include "save/internal.inc"

HEADER_SIZE = .sizeof(Header)
SUMMED_SIZE = HEADER_SIZE - Header::player
SAVE_UNFINISHED_ROOM = BANK_SIZE - HEADER_SIZE - SAVE_RECORDS_SIZE - MARKS_ROOM
.assert SAVE_UNFINISHED_ROOM >= SAVE_UNFINISHED_MAX_SIZE + SAVE_SUM_SIZE, error, "a save has no room for so many records"
.assert SAVE_RECORDS_SIZE > 0 && SAVE_RECORDS_SIZE .mod 2 = 0, error, "the records are whole words, at least one"

.segment "BSS"
save_header:    .tag Header
save_bank:      .res 2

save_player       := save_header + Header::player
save_marks_size   := save_header + Header::marks_size
save_language_tag := save_header + Header::language_tag
save_music_off    := save_header + Header::music_off
save_effects_off  := save_header + Header::effects_off
save_text_speed   := save_header + Header::text_speed
save_art_set      := save_header + Header::art_set
save_boots        := save_header + Header::boots
records_size      := save_header + Header::records_size
unfinished_size   := save_header + Header::unfinished_size

.segment "CODE"

; Opens the player who saved last.
; Entry:    A16 I16, by JSL, frame task
; Out:      carry clear if there is none; the first is then open, and new
; Clobbers: A, X, Y
.proc save_read
    jsr banks_survey
    lda #SAVE_NONE
    jsr banks_find_newest
    sta save_bank
    bmi none
    jsr read_bank
    sec
    rtl
none:
    stz save_player
    stz save_boots
    jsl save_clear_player
    clc
    rtl
.endproc

; Drops what is not committed. One who has never saved is new.
; Entry:    A16 I16, by JSL, frame task
; In:       A = a player
; Clobbers: A, X, Y
.proc save_open_player
    sta save_player
    jsr banks_find_newest
    sta save_bank
    bmi save_clear_player
    lda save_boots
    pha
    jsr read_bank
    pla
    sta save_boots
    rtl
.endproc

; It is the caller's to commit, as is the next.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc save_clear_player
    ldx #.loword(save_language_tag)
    ldy #Header::boots - Header::language_tag
    jsl wram_clear
    ldx #.loword(save_boots + 2)
    ldy #.sizeof(Header::spare)
    jsl wram_clear
    jsr clear_records
    .assert * = save_clear_progress, error, "falls through"
.endproc

; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc save_clear_progress
    stz save_marks_size
    jsr marks_reset
    jsr unfinished_forget
    rtl
.endproc

.proc clear_records
    ldx #.loword(save_records)
    ldy #SAVE_RECORDS_SIZE
    jsl wram_clear
    rts
.endproc

; In:       save_bank, which is whole
.proc read_bank
    lda save_bank
    sta battery_bank
    jsr copy_header
    jsr clear_records
    ldy records_size
    cpy #SAVE_RECORDS_SIZE
    bcc :+
    ldy #SAVE_RECORDS_SIZE
:   lda #HEADER_SIZE
    ldx #.loword(save_records)
    jsr battery_read
    jsr marks_start
    ldx #.loword(save_marks)
    ldy save_marks_size
    jsr battery_read
    jsr marks_reset
    jsr unfinished_survey
    lda save_parked_count
    dec                             ; SAVE_NONE, if there is none
    jsl save_take_up
    rts
.endproc

.proc copy_header
    lda #0
    ldx #.loword(save_header)
    ldy #HEADER_SIZE
    jmp battery_read
.endproc

; Reads battery_bank's header into save_header.
; Out:      carry set if it is whole, with the records and the marks
.proc read_header
    jsr copy_header
    lda save_header + Header::magic
    cmp f:game_code
    bne damaged
    lda save_header + Header::magic + 2
    cmp f:game_code + 2
    bne damaged
    lda save_player
    cmp #SAVE_PLAYERS
    bcs damaged
    lda save_marks_size
    bit #KEY_SIZE - 1
    bne damaged
    cmp #MARKS_ROOM + 1
    bcs damaged
    adc records_size
    bcs damaged
    adc unfinished_size
    bcs damaged
    cmp #BANK_SIZE - HEADER_SIZE + 1
    bcs damaged
    jsr sums_begin
    jsr marks_start
    ldy save_marks_size
    jsr sums_add_stored
    lda records_size
    add #SUMMED_SIZE
    tay
    lda #Header::player
    jsr sums_add_stored
    lda #Header::checksum
    jsr sums_compare
    beq done
damaged:
    clc
done:
    rts
.endproc

; Out:      A = the offset of the marks, by save_header. Keeps X and Y
.proc marks_start
    lda records_size
    add #HEADER_SIZE
    rts
.endproc

; Out:      A = the offset of the unfinished blocks, likewise
.proc unfinished_start
    jsr marks_start
    adc save_marks_size
    rts
.endproc

; The magic's first byte is struck out first and put back last, so a bank that is half written never passes for whole.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A, X, Y
.proc save_write
    lda save_is_foreign
    bne done
    jsr banks_choose_spare
    lda #0
    jsr battery_strike
    lda #SAVE_RECORDS_SIZE
    sta records_size
    jsr unfinished_write
    sta unfinished_size
    jsr marks_start
    ldx #.loword(save_marks)
    ldy save_marks_size
    jsr battery_write
    lda #HEADER_SIZE
    ldx #.loword(save_records)
    ldy #SAVE_RECORDS_SIZE
    jsr battery_write
    jsr finish_header
    lda #1
    ldx #.loword(save_header + 1)
    ldy #HEADER_SIZE - 1
    jsr battery_write
    lda #0
    ldx #.loword(save_header)
    ldy #1
    jsr battery_write
    jsr banks_claim
done:
    rtl
.endproc

.proc finish_header
    lda f:game_code
    sta save_header + Header::magic
    lda f:game_code + 2
    sta save_header + Header::magic + 2
    lda #SAVE_VERSION
    sta save_header + Header::version
    jsr marks_sum
    lda #.loword(save_player)
    ldy #SUMMED_SIZE
    jsr sums_add_ram
    lda #.loword(save_records)
    ldy #SAVE_RECORDS_SIZE
    jsr sums_add_ram
    lda save_sums
    sta save_header + Header::checksum
    lda save_sums + 2
    sta save_header + Header::checksum + 2
    rts
.endproc
