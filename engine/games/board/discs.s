; Discs on BG1. Nine in a rank are more than a line of sprites can show, and a pitch of 20 pixels does not fit tiles,
; so tiles are made here from quads of 4×4 pixels, and a cell has one only while a disc covers it.
.include "games/board/tiles.inc"

.segment "BSS"
last_tile:      .res 2              ; the search for a free tile goes on from here, so none is reused while still shown
ring_offset:    .res 2

.segment "HIGH"
cell_quads:     .res (MAP_ROWS + SPRITE_CELLS) * QUADS_ROW_SIZE
cell_tiles:     .res MAP_SIZE
tile_is_used:   .res BG_TILE_COUNT / 2      ; a byte each; no backdrop leaves the discs more
DISC_STATE_SIZE = * - cell_quads
DISC_TILE_LIMIT = * - tile_is_used

.segment "CODE"

; Takes all discs off BG1, as a new backdrop or inset does.
; Entry:    A16 I16, by JSL
; Clobbers: A, X, Y
.proc clear_discs
    jsr remove_discs
    rtl
.endproc

.proc move_in
    lda #.loword(remove_discs)
    sta tile_tenant
    lda #FIRST_FREE_TILE
    sta last_tile
    ldx #INSET_PALETTE * PALETTE_COLOURS
    jmp load_disc_palette
.endproc

; Empties the cells that still show a disc, and frees all of their tiles.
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
    rts
.endproc

; Puts a disc in place of what was in its square. DISC_NONE empties the square.
; Entry:    A16 I16, by JSL
; In:       A = DISC_SMALL, _MEDIUM or _LARGE + a piece or another DISC_; X, Y = top left, multiples of 4, with the
;           whole disc on the screen
; Clobbers: A, X, Y
.proc place_disc
    jsr lay_disc
    .assert * = refresh_disc, error, "falls through"
.endproc

; In:       gfx_x and gfx_y, up to gfx_columns and gfx_rows
.proc refresh_disc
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
    add #8
    cmp gfx_columns
    bcc next_cell
    tya
    adc #8 - 1                      ; carry is set
    tay
    cpy gfx_rows
    bcc next_row

    lda gfx_y
    repeated 3, lsr
    tax
    ldy #SPRITE_CELLS
    lda #TOUCH_BG1
    jml map_touch
.endproc

; Places half of a large disc, for a caller that has only the end of a frame.
; Entry:    A16 I16, by JSL
; In:       as for place_disc; carry set for the lower half
; Clobbers: A, X, Y
.proc place_half_disc
    php
    jsr lay_disc
    lda gfx_y
    add #8 * SPRITE_CELLS / 2
    plp
    bcs lower
    sta gfx_rows
    bra refresh_disc
lower:
    sta gfx_y
    bra refresh_disc
.endproc

; In:       as for place_disc
; Out:      as lay_quads
.proc lay_disc
    stx gfx_x
    sty gfx_y
    ldx tile_tenant
    bne :+
    pha
    jsr move_in
    pla
:   jmp lay_quads
.endproc

; Gives a cell the tile that its quads make, or none.
; In:       X = the cell's offset in a map
.proc refresh_cell
    cpx #MAP_SIZE
    bcs done
    stx gfx_count
    txa
    repeated 2, asl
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
    repeated 4, asl
    tax
    ldy #TILE_BYTES
    lda ring_offset
    .assert SCRATCH_DISC_RING = 0, error, "ring_offset is used as an offset in the scratch buffer"
    jsr upload_from_scratch
    lda ring_offset
    add #TILE_BYTES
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
    a8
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
