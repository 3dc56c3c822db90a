; Makes tiles from the discs' quads, for BG1 and for sprites.
;
; The blob art_discs starts with the empty quad, and has the palette and an index of offsets by set and disc number.
; An offset leads to the disc's width in quads, and its quads' offsets in reading order. A quad is 4 rows of planes 0
; and 1, then of planes 2 and 3, with its pixels in both halves of each byte.
.include "games/board/tiles.inc"
.import art_discs: far

QUAD_PIXELS     = 4
SPRITE_QUADS    = MAP_ROWS * QUADS_ROW_SIZE

.segment "CODE"

; Once, at reset: the palette of the discs' sprites.
; Entry:    A16 I16, by JSL
; Clobbers: A, X, Y
.proc load_disc_art
    ldx #(SPRITE_PALETTES + TENANT_PALETTE) * PALETTE_COLOURS
    jsr load_disc_palette
    rtl
.endproc

; In:       X = first colour
.proc load_disc_palette
    set_upload_source art_discs + DISCS_PALETTE
    ldy #PALETTE_COLOURS
    jsl palette_load
    rts
.endproc

; Writes a disc into cell_quads.
; In:       A = its number, gfx_x, gfx_y
; Out:      gfx_columns, gfx_rows = the x and y at which it ends
.proc lay_quads
    ldx art_set
    beq :+
    add #DISCS_PER_SET
:   asl
    tax
    lda f:art_discs + DISCS_INDEX,x
    sta gfx_count                   ; walks the disc's list
    tax
    lda f:art_discs,x
    repeated 2, asl
    pha
    adc gfx_x
    sta gfx_columns
    pla
    adc gfx_y
    sta gfx_rows
    lda gfx_y
next_row:
    pha
    and #$F8
    repeated 5, asl
    sta gfx_value
    lda 1,s
    and #QUAD_PIXELS
    tsb gfx_value
    ldy gfx_x
next_quad:
    ldx gfx_count
    inx
    inx
    stx gfx_count
    lda f:art_discs,x
    pha
    tya
    and #$FC
    bit #QUAD_PIXELS
    beq :+
    eor #QUAD_PIXELS | 2
:   ora gfx_value
    tax
    pla
    sta f:cell_quads,x
    repeated ::QUAD_PIXELS, iny
    cpy gfx_columns
    bcc next_quad
    pla
    adc #QUAD_PIXELS - 1            ; carry is set
    cmp gfx_rows
    bcc next_row
    rts
.endproc

; Copies one side of quad Y into half of the tile at X.
.macro merge_quad half, mask
    .repeat 8, word
        lda a:.loword(art_discs) + 2 * word,y
        and #mask
        .if mask = $0F0F
            ora f:gfx_scratch + half + (word & 3) * 2 + (word & 4) * 4,x
        .endif
        sta f:gfx_scratch + half + (word & 3) * 2 + (word & 4) * 4,x
    .endrepeat
.endmacro

; In:       X = the cell's offset in cell_quads, A = where in the scratch buffer
.proc make_tile
    phb
    pea .loword(art_discs >> 8)
    plb
    plb
    tay
    .repeat 4, quad
        lda f:cell_quads + 6 - 2 * quad,x
        pha
    .endrepeat
    tyx
    .repeat 2, lower
        ply
        merge_quad lower * 8, $F0F0
        ply
        merge_quad lower * 8, $0F0F
    .endrepeat
    plb
    rts
.endproc

; Makes a disc into a sprite, for sliding it or showing it over a window.
; Entry:    A16 I16, by JSL
; In:       A = as for place_disc, X = slot
; Clobbers: A, X, Y
.proc load_disc_sprite
    phx
    pha
    ldx #SPRITE_CELLS * CELL_QUADS_SIZE - 2
    lda #0
clear:
    .repeat ::SPRITE_CELLS, row
        sta f:cell_quads + SPRITE_QUADS + row * QUADS_ROW_SIZE,x
    .endrepeat
    dex
    dex
    bpl clear
    stz gfx_x
    lda #SCREEN_HEIGHT
    sta gfx_y
    pla
    jsr lay_quads
    jmp send_sprite
.endproc

; Makes four small discs into the quarters of a sprite.
; Entry:    A16 I16, by JSL
; In:       A = the first of them, X = slot
; Clobbers: A, X, Y
.proc load_disc_quarters
    phx
    pha
    .repeat 4, quarter
        lda #(quarter & 1) * DISC_SMALL_PIXELS
        sta gfx_x
        lda #SCREEN_HEIGHT + (quarter >> 1) * DISC_SMALL_PIXELS
        sta gfx_y
        lda 1,s
        add #quarter
        jsr lay_quads
    .endrepeat
    pla
    .assert * = send_sprite, error, "falls through"
.endproc

; Makes the tiles of the quads that were laid below the screen, and returns to the caller's caller.
; In:       the slot, on the stack
.proc send_sprite
    lda 1,s
    .assert DISC_SPRITE_BYTES = 512, error, "a slot's buffer is found by shifting"
    xba
    asl
    adc #SCRATCH_DISC_SPRITES
    sta gfx_value
    pha
    lda #SPRITE_QUADS
next_cell:
    sta gfx_count
    tax
    lda gfx_value
    jsr make_tile
    lda gfx_value
    add #TILE_BYTES
    sta gfx_value
    lda gfx_count
    adc #CELL_QUADS_SIZE
    bit #SPRITE_CELLS * CELL_QUADS_SIZE
    beq next_cell
    adc #QUADS_ROW_SIZE - SPRITE_CELLS * CELL_QUADS_SIZE
    cmp #SPRITE_QUADS + SPRITE_CELLS * QUADS_ROW_SIZE
    bcc next_cell

    lda 3,s
    jsr disc_sprite_tile
    tax
    pla
    ldy #SPRITE_CELLS
    jsr upload_sprite_rows
    plx
    rtl
.endproc

; Entry:    A16 I16, by JSL
; In:       A = slot and flags, X, Y = top left
; Clobbers: A, X, Y
.proc draw_disc_sprite
    stx gfx_x
    pha
    jsr disc_sprite_tile
    ora #TENANT_PALETTE << OAM_PALETTE_SHIFT
    ldx #2
    jmp draw_square
.endproc

; In:       A = slot
; Out:      A = its first sprite tile
.proc disc_sprite_tile
    and #DISC_SPRITE_SLOTS - 1
    repeated 6, asl
    adc #DISC_SPRITE_TILE
    rts
.endproc
