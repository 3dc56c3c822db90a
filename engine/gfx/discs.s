; Discs on BG1. Nine in a rank are more than a line of sprites can show, and a pitch of 20 pixels does not fit tiles,
; so tiles are made here from quads of 4×4 pixels, and a cell has one only while a disc covers it.
;
; The blob art_discs starts with the empty quad, and has the palette and an index of offsets by set and disc number.
; An offset leads to the disc's width in quads, and its quads' offsets in reading order. A quad is 4 rows of planes 0
; and 1, then of planes 2 and 3, with its pixels in both halves of each byte.
.include "gfx/internal.inc"
.import art_discs: far

QUAD_PIXELS     = 4
CELL_QUADS_SIZE = 8                 ; top left, top right, bottom left, bottom right
QUADS_ROW_SIZE  = 32 * CELL_QUADS_SIZE
SPRITE_CELLS    = 4                 ; a disc's sprite is this many cells square, and is laid out below the screen
SPRITE_QUADS    = MAP_ROWS * QUADS_ROW_SIZE
DISC_SPRITE_TILE = SHEET_TILES + 2 * PORTRAIT_SIZE / 8

.segment "BSS"
disc_set:       .res 2
last_tile:      .res 2              ; the search for a free tile goes on from here, so none is reused while still shown
ring_offset:    .res 2

.segment "HIGH"
cell_quads:     .res (MAP_ROWS + SPRITE_CELLS) * QUADS_ROW_SIZE
cell_tiles:     .res MAP_SIZE
tile_is_used:   .res BG_TILE_COUNT / 2      ; a byte each; no backdrop leaves the discs more
DISC_STATE_SIZE = * - cell_quads
DISC_TILE_LIMIT = * - tile_is_used

.segment "CODE"
.a16
.i16

; Takes all discs off BG1.
; Entry:    A16 I16, by JSL
; Clobbers: A, X, Y
.proc clear_discs
    jsr remove_discs
    ldx #INSET_PALETTE * PALETTE_COLOURS
    jsr load_disc_palette
    rtl
.endproc

.proc remove_discs
    ldx #MAP_SIZE - 2
next:
    lda f:cell_tiles,x
    beq :+
    ora #INSET_PALETTE << MAP_PALETTE_SHIFT
    eor f:bg1_map,x
    bne :+                          ; something else has been drawn there since
    sta f:bg1_map,x
:   dex
    dex
    bpl next
    lda #TOUCH_BG1
    ldx #0
    ldy #MAP_ROWS
    jsl map_touch
    ldx #.loword(cell_quads)
    ldy #DISC_STATE_SIZE
    jsl wram_clear
    lda #FIRST_FREE_TILE
    sta last_tile
    rts
.endproc

; In:       X = first colour
.proc load_disc_palette
    set_upload_source art_discs + DISCS_PALETTE
    ldy #PALETTE_COLOURS
    jsl palette_load
    rts
.endproc

; Puts a disc in place of what was in its square. DISC_NONE empties the square.
; Entry:    A16 I16, by JSL
; In:       A = DISC_SMALL, _MEDIUM or _LARGE + a piece or another DISC_; X, Y = top left, multiples of 4, with the
;           whole disc on the screen
; Clobbers: A, X, Y
.proc place_disc
    stx gfx_x
    sty gfx_y
    jsr lay_quads
    lda gfx_y
    and #$F8
    tay
next_row:
    lda gfx_x
    and #$F8
next_cell:
    pha
    phy
    tax
    jsl map_offset
    jsr refresh_cell
    ply
    pla
    clc
    adc #8
    cmp gfx_columns
    bcc next_cell
    tya
    adc #8 - 1                      ; carry is set
    tay
    cpy gfx_rows
    bcc next_row

    lda gfx_y
    shift_right 3
    tax
    ldy #SPRITE_CELLS
    lda #TOUCH_BG1
    jml map_touch
.endproc

; Writes a disc into cell_quads.
; In:       A = its number, gfx_x, gfx_y
; Out:      gfx_columns, gfx_rows = the x and y at which it ends
.proc lay_quads
    ldx disc_set
    beq :+
    clc
    adc #DISCS_PER_SET
:   asl
    tax
    lda f:art_discs + DISCS_INDEX,x
    sta gfx_count                   ; walks the disc's list
    tax
    lda f:art_discs,x
    shift_left 2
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
    shift_left 5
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
    .repeat ::QUAD_PIXELS
        iny
    .endrepeat
    cpy gfx_columns
    bcc next_quad
    pla
    adc #QUAD_PIXELS - 1            ; carry is set
    cmp gfx_rows
    bcc next_row
    rts
.endproc

; Gives a cell the tile that its quads make, or none.
; In:       X = the cell's offset in a map
.proc refresh_cell
    cpx #MAP_SIZE
    bcs done
    stx gfx_count
    txa
    shift_left 2
    tax
    lda f:cell_quads,x
    ora f:cell_quads + 2,x
    ora f:cell_quads + 4,x
    ora f:cell_quads + 6,x
    beq release_tile
    lda ring_offset
    jsr make_tile
    ldx gfx_count
    lda f:cell_tiles,x
    bne has_tile
    jsr claim_tile
    bcs done
    ldx gfx_count
    sta f:cell_tiles,x
has_tile:
    ora #INSET_PALETTE << MAP_PALETTE_SHIFT
    sta f:bg1_map,x
    and #BG_TILE_COUNT - 1
    shift_left 4
    tax
    ldy #TILE_BYTES
    lda ring_offset
    .assert SCRATCH_DISC_RING = 0, error, "ring_offset is used as an offset in the scratch buffer"
    jsr upload_from_scratch
    lda ring_offset
    clc
    adc #TILE_BYTES
    and #DISC_RING_BYTES - 1
    sta ring_offset
done:
    rts
.endproc

; In:       gfx_count = the cell's offset in a map
.proc release_tile
    ldx gfx_count
    lda f:cell_tiles,x
    beq done
    tay
    lda #0
    sta f:cell_tiles,x
    sta f:bg1_map,x
    tyx
    sep #$20
    sta f:tile_is_used - FIRST_FREE_TILE,x
    rep #$20
done:
    rts
.endproc

; Out:      A = a tile that was free; carry set if there is none
.proc claim_tile
    ldx last_tile
    ldy #DISC_TILE_LIMIT
    sep #$20
    .a8
next:
    inx
    cpx backdrop_first_tile
    bcs wrap
    cpx #FIRST_FREE_TILE + DISC_TILE_LIMIT
    bcc look
wrap:
    ldx #FIRST_FREE_TILE
look:
    lda f:tile_is_used - FIRST_FREE_TILE,x
    beq found
    dey
    bne next
    rep #$20
    sec
    rts
found:
    inc
    sta f:tile_is_used - FIRST_FREE_TILE,x
    rep #$21
    .a16
    stx last_tile
    txa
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
    clc
    adc #TILE_BYTES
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

; In:       A = slot
; Out:      A = its first sprite tile
.proc disc_sprite_tile
    and #DISC_SPRITE_SLOTS - 1
    shift_left 6
    adc #DISC_SPRITE_TILE
    rts
.endproc
