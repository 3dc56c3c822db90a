; Unpacks blocks into the scratch buffer. A block is its unpacked size, its packed size, and data in the LZ4 block
; format, whose matches may reach back into what lies before it in the buffer.
.include "gfx/internal.inc"

BLOCK_HEADER_SIZE = 4
SHORTEST_MATCH    = 4
LENGTH_GOES_ON    = 15
OPCODE_MVN        = $54
OPCODE_RTS        = $60

.segment "ZEROPAGE"
packed_source:  .res 3
gfx_x:          .res 2
gfx_y:          .res 2
gfx_columns:    .res 2
gfx_rows:       .res 2
gfx_count:      .res 2
gfx_value:      .res 2

.segment "BSS"
copy_literals:  .res 4              ; MVN has its banks in the instruction, so this routine is written at run time

.segment "HIGH_SCRATCH"
gfx_scratch:    .res SCRATCH_SIZE

.segment "CODE"

; Entry:    A16 I16, by JSR
; In:       packed_source, A = where in the scratch buffer
; Out:      Y = the unpacked size; packed_source is at the next block
; Clobbers: A, X
.proc unpack_block
    output_end = 3                  ; on the stack
    token = 1
    phb
    add #.loword(gfx_scratch)
    tay
    lda #OPCODE_MVN | ^gfx_scratch << 8
    sta copy_literals
    lda_byte packed_source + 2
    ora #OPCODE_RTS << 8
    sta copy_literals + 2
    lda [packed_source]
    pha
    tya
    add 1,s
    pha
    pha
    lda packed_source
    add #BLOCK_HEADER_SIZE
    sta packed_source

sequence:
    lda [packed_source]
    inc packed_source
    sta token,s
    and #$00F0
    beq match
    repeated 4, lsr
    cmp #LENGTH_GOES_ON
    bcc :+
    jsr add_length_bytes
:   dec
    ldx packed_source
    jsr .loword(copy_literals)
    stx packed_source
    tya
    cmp output_end,s
    beq done
match:
    tya
    sub [packed_source]
    tax
    inc packed_source
    inc packed_source
    lda token,s
    and #$000F
    cmp #LENGTH_GOES_ON
    bcc :+
    jsr add_length_bytes
:   adc #SHORTEST_MATCH - 1         ; carry is clear
    mvn #^gfx_scratch, #^gfx_scratch
    bra sequence

done:
    pla
    pla
    ply
    plb
    rts
.endproc

; Adds bytes to A, up to and with the first that is not 255. Returns with carry clear.
.proc add_length_bytes
    pha
next:
    lda [packed_source]
    inc packed_source
    and #$00FF
    pha
    add 3,s
    sta 3,s
    pla
    cmp #$00FF
    beq next
    pla
    rts
.endproc

; Entry:    A16 I16, by JSR
; Out:      packed_source is at the next block
; Clobbers: A, Y
.proc skip_block
    ldy #2
    lda [packed_source],y
    add #BLOCK_HEADER_SIZE
    adc packed_source
    sta packed_source
    rts
.endproc

; Entry:    A16 I16, by JSR
; In:       A = where in the scratch buffer, X = VRAM word address, Y = bytes
; Clobbers: A, X
.proc upload_from_scratch
    pha
    lda #.loword(gfx_scratch >> 8)
    sta upload_source + 1
    pla
    add #.loword(gfx_scratch)
    sta upload_source
    jsl vram_queue
    rts
.endproc
