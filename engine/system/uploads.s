; The queue of transfers to VRAM, and the palette. A frame sends what fits its vertical blank and leaves the rest.
.include "system/internal.inc"

QUEUE_LENGTH = 128

.struct Upload
    target  .word
    source  .word
    bank    .word
    size    .word
.endstruct
QUEUE_MASK = QUEUE_LENGTH * .sizeof(Upload) - 1

.segment "ZEROPAGE"
upload_source:  .res 3

.segment "BSS"
queue_head:     .res 2
queue_tail:     .res 2
vram_pending:   .res 2
budget:         .res 2
palette_dirty:  .res 2

.segment "HIGH"
queue:          .res QUEUE_LENGTH * .sizeof(Upload)
palette:        .res 512

.segment "CODE"

; Copies to VRAM: at once if the screen is off, and else in order from the next vertical blank on, so the source must
; last until then. Waits for a frame only if the queue is full.
; Entry:    A16 I16, by JSL, frame task
; In:       upload_source, X = VRAM word address, Y = bytes (even, not 0)
; Clobbers: A, X
.proc vram_queue
    jsr vram_room
    bcs has_room
    jsl wait_vblank
    bra vram_queue
has_room:
    jsr vram_append
    rtl
.endproc

; Out:      carry set if the queue has room for two more entries
.proc vram_room
    lda queue_head
    sub queue_tail
    dec
    and #QUEUE_MASK
    cmp #2 * .sizeof(Upload)
    rts
.endproc

; As vram_queue, for a caller that has asked vram_room.
.proc vram_append
    lda screen_brightness
    beq send_now
    txa
    ldx queue_tail
    sta f:queue + Upload::target,x
    lda upload_source
    sta f:queue + Upload::source,x
    lda upload_source + 2
    sta f:queue + Upload::bank,x
    tya
    sta f:queue + Upload::size,x
    add #VRAM_ENTRY_COST
    adc vram_pending
    sta vram_pending
    txa
    add #.sizeof(Upload)
    and #QUEUE_MASK
    sta queue_tail
    rts

send_now:
    stx VMADDL
    lda #DMA_TO_VRAM
    sta DMAP0
    lda upload_source
    sta A1T0L
    lda upload_source + 2
    sta A1B0
    sty DAS0L
    start_dma $01
    rts
.endproc

; Waits until the queue is empty.
; Entry:    A16 I16, by JSL, frame task
; Clobbers: A
.proc vram_flush
    lda queue_head
    cmp queue_tail
    beq done
    jsl wait_vblank
    bra vram_flush
done:
    rtl
.endproc

; For the NMI: sends as much of the queue as VRAM_FRAME_BUDGET allows.
.proc vram_send
    lda #VRAM_FRAME_BUDGET
    sta budget
    lda #DMA_TO_VRAM
    sta DMAP7
    ldx queue_head
next:
    cpx queue_tail
    beq drained
    lda budget
    sub #VRAM_ENTRY_COST
    bcc spent
    beq spent
    tay
    lda f:queue + Upload::target,x
    sta VMADDL
    lda f:queue + Upload::source,x
    sta A1T7L
    lda f:queue + Upload::bank,x
    sta A1B7
    tya
    sbc f:queue + Upload::size,x
    bcc send_part
    sta budget
    lda f:queue + Upload::size,x
    sta DAS7L
    start_dma $80
    txa
    adc #.sizeof(Upload) - 1        ; carry is set
    and #QUEUE_MASK
    tax
    bra next

send_part:
    negate
    sta f:queue + Upload::size,x
    sty DAS7L
    start_dma $80
    lda A1T7L
    sta f:queue + Upload::source,x
    tya
    lsr
    adc f:queue + Upload::target,x
    sta f:queue + Upload::target,x
spent:
    stx queue_head
    lda vram_pending
    sub #VRAM_FRAME_BUDGET - VRAM_ENTRY_COST
    sta vram_pending
    rts
drained:
    stx queue_head
    stz vram_pending
    rts
.endproc

; Copies colours into the palette.
; Entry:    A16 I16, by JSL, frame task
; In:       upload_source, X = first colour, Y = how many (not 0)
; Clobbers: A, X, Y
.proc palette_load
    phy
    txa
    asl
    tax
    ldy #0
next:
    lda [upload_source],y
    sta f:palette,x
    inx
    inx
    iny
    iny
    tya
    lsr
    cmp 1,s
    bcc next
    sta palette_dirty
    ply
    rtl
.endproc

; For the NMI: sends the palette if it is dirty.
.proc palette_send
    lda palette_dirty
    beq done
    stz palette_dirty
    sep #$20
    stz CGADD
    rep #$20
    send_buffer DMA_TO_CGRAM, palette, 512
done:
    rts
.endproc
