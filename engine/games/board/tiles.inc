; What discs.s and disc_tiles.s share. They are the tenant of gfx/.
.include "gfx/internal.inc"
.include "games/board/discs.inc"

DISC_SPRITE_BYTES    = 16 * TILE_BYTES
DISC_RING_BYTES      = 128 * TILE_BYTES         ; a tile for each entry of the upload queue
SCRATCH_DISC_RING    = 0
SCRATCH_DISC_SPRITES = SCRATCH_DISC_RING + DISC_RING_BYTES
.assert SCRATCH_DISC_SPRITES + DISC_SPRITE_SLOTS * DISC_SPRITE_BYTES <= SCRATCH_PORTRAITS, error, "the scratch buffer is full"

; cell_quads has the four quads of each cell of the screen.
CELL_QUADS_SIZE = 8                 ; top left, top right, bottom left, bottom right
QUADS_ROW_SIZE  = 32 * CELL_QUADS_SIZE
SPRITE_CELLS    = 4                 ; a disc's sprite is this many cells square, and is laid out below the screen
DISC_SPRITE_TILE = SHEET_TILES + 2 * PORTRAIT_SIZE / 8

.global cell_quads: far, lay_quads, make_tile, load_disc_palette, load_disc_quarters
