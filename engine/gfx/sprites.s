; Sprites of the common sheet, and portraits.
.include "gfx/internal.inc"
.import all_portraits

LIST_END = $8000

.struct Object
    left        .word
    top         .word
    attributes  .word
    is_large    .word
.endstruct

.macro sprite_object left, top, tile, palette, is_large
    .word .loword(left), .loword(top), tile | palette << OAM_PALETTE_SHIFT | OAM_IN_FRONT, is_large
.endmacro

.macro sprite_end
    .word LIST_END
.endmacro

.assert OAM_IN_FRONT ^ SPRITE_BEHIND_WINDOWS = OAM_BEHIND_POPUPS, error, "the flag is applied with EOR"
.assert PORTRAIT_MIRRORED = OAM_FLIP_X, error, "the flag is passed on to OAM"

.segment "CODE"

.include "art_sprite_objects.inc"
LISTS = sprite_table & $FF0000

; Entry:    A16 I16, by JSL
; In:       A = SPRITE_ and flags, X, Y = its centre
; Clobbers: A, X, Y
.proc draw_sprite
    stx gfx_x
    sty gfx_y
    tax
    and #SPRITE_BEHIND_WINDOWS | SPRITE_MIRRORED
    sta gfx_value
    txa
    eor gfx_value
    asl
    tax
    lda f:sprite_table,x
    tax
next:
    lda f:LISTS + Object::left,x
    cmp #LIST_END
    beq done
    phx
    bit gfx_value
    bvc placed
    lda f:LISTS + Object::is_large,x
    inc
    repeated 3, asl                 ; its width
    adc f:LISTS + Object::left,x
    negate
placed:
    add gfx_x
    pha
    lda f:LISTS + Object::top,x
    add gfx_y
    tay
    lda f:LISTS + Object::is_large,x
    lsr
    lda f:LISTS + Object::attributes,x
    eor gfx_value
    plx
    jsl sprite_add
    pla
    add #.sizeof(Object)
    tax
    bra next
done:
    rtl
.endproc

; A speaker's blob has a block for each face, with its palette and tiles. The later faces are packed against the first.
; Entry:    A16 I16, by JSL
; In:       A = speaker, Y = face, X = slot
; Clobbers: A, X, Y
.proc load_portrait
    pha
    phx
    phy
    jsl begin_portrait
    ply
    plx
    pla
    bra finish_portrait
.endproc

; The first half of load_portrait, for a caller that cannot spare a whole frame. Nothing shows yet.
.proc begin_portrait
    jsr find_portrait
    jsr unpack_block
    rtl
.endproc

; Out:      packed_source, gfx_count = the face, gfx_x = twice the slot, A and gfx_value = the slot's buffer
.proc find_portrait
    sty gfx_count
    stx gfx_x
    find_packed all_portraits
    lda gfx_x
    asl
    sta gfx_x
    tax
    lda f:portrait_buffers,x
    sta gfx_value
    rts
.endproc

; The second half, with the same A, X and Y.
.proc finish_portrait
    jsr find_portrait
    jsr skip_block
    dec gfx_count
    bmi upload
skip:
    dec gfx_count
    bmi unpack_face
    jsr skip_block
    bra skip
unpack_face:
    lda gfx_value
    add #PORTRAIT_BYTES
    sta gfx_value
    jsr unpack_block

upload:
    set_upload_source gfx_scratch
    lda gfx_value
    add upload_source
    sta upload_source
    lda gfx_x
    repeated 3, asl
    adc #(SPRITE_PALETTES + PORTRAIT_PALETTE) * PALETTE_COLOURS
    tax
    ldy #PALETTE_COLOURS
    jsl palette_load
    ldx gfx_x
    lda f:portrait_tiles,x
    tax
    lda gfx_value
    add #PALETTE_BYTES
    ldy #PORTRAIT_SIZE / 8
    jsr upload_sprite_rows
    rtl
.endproc

portrait_buffers:
    .repeat PORTRAIT_SLOTS, slot
        .word SCRATCH_PORTRAITS + slot * 2 * PORTRAIT_BYTES
    .endrepeat

portrait_tiles:
    .repeat PORTRAIT_SLOTS, slot
        .word SHEET_TILES + ((slot & 1) + (slot >> 1) * SHEET_COLUMNS) * PORTRAIT_SIZE / 8
    .endrepeat

; Sends a square of tiles to the sprites' rows.
; Entry:    A16 I16, by JSR
; In:       A = where in the scratch buffer, X = the first sprite tile, Y = the square's side in tiles
.proc upload_sprite_rows
    sta gfx_value
    sty gfx_rows
    tya
    repeated 5, asl
    tay
    txa
    repeated 4, asl
    adc #VRAM_SPRITE_TILES
next_row:
    pha
    tax
    lda gfx_value
    jsr upload_from_scratch
    tya
    add gfx_value
    sta gfx_value
    pla
    adc #SHEET_COLUMNS * TILE_WORDS
    dec gfx_rows
    bne next_row
    rts
.endproc

; Entry:    A16 I16, by JSL
; In:       A = slot and flags, X, Y = top left
; Clobbers: A, X, Y
.proc draw_portrait
    stx gfx_x
    pha
    and #PORTRAIT_SLOTS - 1
    asl
    tax
    xba
    adc #PORTRAIT_PALETTE << OAM_PALETTE_SHIFT
    ora f:portrait_tiles,x
    ldx #PORTRAIT_SIZE / OBJECT_SIZE
    .assert * = draw_square, error, "falls through"
.endproc

; Draws a square of 16×16 objects, and returns to the caller's caller.
; Entry:    A16 I16, by JMP
; In:       A = the first tile and the palette, X = objects a side, gfx_x, Y = top; the flags are on the stack
.proc draw_square
    stx gfx_columns
    stx gfx_rows
    sta gfx_value
    pla
    and #SPRITE_BEHIND_WINDOWS | PORTRAIT_MIRRORED
    eor #OAM_IN_FRONT
    tsb gfx_value
    pea OBJECT_SIZE
    bit gfx_value
    bvc next_row
    txa
    dec
    repeated 4, asl
    adc gfx_x
    sta gfx_x
    lda #.loword(-OBJECT_SIZE)
    sta 1,s
next_row:
    pei (gfx_value)
    ldx gfx_x
    lda gfx_columns
    sta gfx_count
next_object:
    lda gfx_value
    sec
    jsl sprite_add
    inc gfx_value
    inc gfx_value
    txa
    add 3,s
    tax
    dec gfx_count
    bne next_object
    pla
    add #2 * SHEET_COLUMNS
    sta gfx_value
    tya
    adc #OBJECT_SIZE
    tay
    dec gfx_rows
    bne next_row
    pla
    rtl
.endproc
