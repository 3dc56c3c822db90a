; What the files of gfx/ share with each other, and with a tenant: code that makes tiles of its own for BG1.
.include "system/system.inc"
.include "gfx/gfx.inc"

TILE_BYTES      = 32
TILE_WORDS      = TILE_BYTES / 2
PALETTE_COLOURS = 16
PALETTE_BYTES   = 2 * PALETTE_COLOURS

BG_TILE_COUNT   = 1024
FIRST_FREE_TILE = 32                ; behind the windows'

; Palettes 0-7 are the backgrounds', and 8-15 the sprites'.
INSET_PALETTE        = 2            ; two of them
BACKDROP_PALETTE     = 4            ; four
SPRITE_PALETTES      = 8
COMMON_PALETTES      = 3
TENANT_PALETTE       = 3            ; these two count from SPRITE_PALETTES
PORTRAIT_PALETTE     = 4

; Sprite tiles lie in rows of 16. The common sheet has the first 256.
SHEET_COLUMNS = 16
SHEET_TILES   = 256

; Loading a backdrop or an inset takes the whole scratch buffer. Otherwise it holds tiles on their way to VRAM.
SCRATCH_SIZE      = $4000
PORTRAIT_BYTES    = PALETTE_BYTES + PORTRAIT_SIZE * PORTRAIT_SIZE / 2
SCRATCH_PORTRAITS = SCRATCH_SIZE - PORTRAIT_SLOTS * 2 * PORTRAIT_BYTES      ; what lies before is the tenant's

.global gfx_scratch: far
.globalzp packed_source, gfx_x, gfx_y, gfx_columns, gfx_rows, gfx_count, gfx_value
.global unpack_block, skip_block, upload_from_scratch, upload_sprite_rows, draw_square
.global backdrop_first_tile

; A tenant may use the inset's palettes, and the tiles from FIRST_FREE_TILE to backdrop_first_tile. It puts here a
; routine of segment CODE that gives them back, which the next backdrop or inset calls once, by JSR.
.global tile_tenant

; Points packed_source at entry A of a table of long addresses. Clobbers A and X.
.macro find_packed table
    sta packed_source
    asl
    adc packed_source
    tax
    lda f:table,x
    sta packed_source
    lda f:table + 1,x
    sta packed_source + 1
.endmacro

; Loads palettes from the scratch buffer. Clobbers A, X and Y.
.macro load_palettes offset, first, count
    set_upload_source gfx_scratch + offset
    ldx #(first) * PALETTE_COLOURS
    ldy #(count) * PALETTE_COLOURS
    jsl palette_load
.endmacro
