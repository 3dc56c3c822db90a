; The unfinished blocks. The parked ones are only in SRAM, and each commit carries them to the player's next bank.
.include "save/internal.inc"

CARRIER_SIZE = 256

.struct Place                       ; in save_bank
    offset  .word
    size    .word                   ; with the checksum
.endstruct
.assert .sizeof(Place) = 4, error, "two shifts index the places"

.segment "BSS"
save_parked_count:  .res 2
held:               .tag Place      ; of the one in hand; its size is 0 if it has not been committed
source:             .res 2          ; offsets
cursor:             .res 2
left:               .res 2          ; bytes

.segment "HIGH"
save_unfinished:    .res SAVE_UNFINISHED_MAX_SIZE + SAVE_SUM_SIZE
places:             .res SAVE_MOST_UNFINISHED * .sizeof(Place)
carrier:            .res CARRIER_SIZE

.segment "CODE"

; Leaves none parked, and none in hand.
.proc unfinished_forget
    stz save_parked_count
    .assert * = empty_hand, error, "falls through"
.endproc

.proc empty_hand
    lda #0
    sta f:save_unfinished
    sta held + Place::size
    rts
.endproc

; Makes the whole blocks of battery_bank the parked ones.
; In:       save_header is that bank's
; Out:      carry clear if one is damaged
.proc unfinished_survey
    jsr unfinished_forget
    jsr unfinished_start
    sta held + Place::offset
    lda save_header + Header::unfinished_size
    sta left
    pea 1                           ; the carry to return
next:
    lda left
    beq done
    lda held + Place::offset
    jsr battery_peek
    tay
    bit #1
    bne lost
    dec
    cmp #SAVE_UNFINISHED_MAX_SIZE
    bcs lost
    adc #1 + SAVE_SUM_SIZE
    sta held + Place::size
    lda left
    sub held + Place::size
    bcc lost
    sta left
    jsr sums_begin
    lda held + Place::offset
    jsr sums_add_stored
    lda held + Place::offset
    add held + Place::size
    pha
    sub #SAVE_SUM_SIZE
    jsr sums_compare
    beq whole
    lda #0
    sta 3,s
    bra passed
whole:
    jsr park_held
passed:
    pla
    sta held + Place::offset
    bra next
lost:                               ; without its size, those behind it cannot be found either
    lda #0
    sta 1,s
done:
    stz held + Place::size
    pla
    lsr
    rts
.endproc

.proc park_held
    lda save_parked_count
    cmp #SAVE_MOST_UNFINISHED
    bcs done
    inc save_parked_count
    asl
    asl
    tax
    lda held + Place::offset
    sta f:places + Place::offset,x
    lda held + Place::size
    sta f:places + Place::size,x
done:
    rts
.endproc

; In:       X = the offset of a place
.proc remove_place
    dec save_parked_count
    bra check
next:
    lda f:places + .sizeof(Place),x
    sta f:places,x
    inx
    inx
check:
    cpx #(SAVE_MOST_UNFINISHED - 1) * .sizeof(Place)
    bcc next
    rts
.endproc

; Entry:    A16 I16, by JSL
; In:       X = a parked block's number, Y = an offset in it
; Out:      A = the word there. Keeps X and Y
.proc save_peek_parked
    phx
    lda save_bank
    sta battery_bank
    txa
    asl
    asl
    tax
    lda f:places + Place::offset,x
    jsr battery_point
    plx
    lda [save_pointer],y
    rtl
.endproc

; Entry:    A16 I16, by JSL, frame task
; In:       A = a parked block's number, or SAVE_NONE for an empty hand
; Clobbers: A, X, Y
.proc save_take_up
    pha
    lda f:save_unfinished
    beq parked
    lda held + Place::size
    beq parked
    jsr park_held
parked:
    jsr empty_hand
    pla
    bmi done
    asl
    asl
    tax
    lda f:places + Place::offset,x
    sta held + Place::offset
    lda f:places + Place::size,x
    sta held + Place::size
    jsr remove_place
    lda save_bank
    sta battery_bank
    lda held + Place::offset
    ldx #.loword(save_unfinished)
    ldy held + Place::size
    jsr battery_read
done:
    rtl
.endproc

; Writes all blocks to battery_bank, the one in hand last.
; Out:      A = their size
.proc unfinished_write
    jsr seal_held
    jsr make_room
    pha
    jsr unfinished_start
    sta cursor
    ldx #0
    lda save_parked_count
    beq carried
next:
    pha
    jsr carry_block
    repeated .sizeof(Place), inx
    pla
    dec
    bne next
carried:
    lda cursor
    sta held + Place::offset
    ldx #.loword(save_unfinished)
    ldy held + Place::size
    jsr battery_write
    pla
    rts
.endproc

; Puts its checksum behind the one in hand.
; Out:      its Place::size
.proc seal_held
    lda f:save_unfinished
    beq done
    pha
    tay
    jsr sums_begin
    lda #.loword(save_unfinished)
    jsr sums_add_ram
    plx
    lda save_sums
    sta f:save_unfinished,x
    lda save_sums + 2
    sta f:save_unfinished + 2,x
    txa
    add #SAVE_SUM_SIZE
done:
    sta held + Place::size
    rts
.endproc

; Drops the oldest until the rest fit.
; Out:      A = their size
.proc make_room
    lda held + Place::size
    ldx #0
    ldy save_parked_count
    beq done
next:
    add f:places + Place::size,x
    repeated .sizeof(Place), inx
    dey
    bne next
    cmp #SAVE_UNFINISHED_ROOM + 1
    bcc done
    ldx #0
    jsr remove_place
    bra make_room
done:
    rts
.endproc

; Copies a parked block from save_bank to `cursor` in battery_bank, through WRAM, as DMA must.
; In:       X = the offset of its place, which is kept
.proc carry_block
    phx
    lda battery_bank
    pha
    lda f:places + Place::size,x
    sta left
    lda f:places + Place::offset,x
    sta source
    lda cursor
    sta f:places + Place::offset,x
    ldx #.loword(carrier)
next:
    ldy left
    cpy #CARRIER_SIZE
    bcc :+
    ldy #CARRIER_SIZE
:   lda save_bank
    sta battery_bank
    lda source
    jsr battery_read
    lda 1,s
    sta battery_bank
    lda cursor
    jsr battery_write
    tya
    add source
    sta source
    tya
    adc cursor
    sta cursor
    tya
    negate
    adc left
    sta left
    bne next
    pla
    plx
    rts
.endproc
