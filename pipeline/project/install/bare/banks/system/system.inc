; All that the text routines use of the runtime's system. port.s has the routines.
.ifndef SYSTEM_INC
SYSTEM_INC = 1
.include "system/idioms.inc"
.include "system/registers.inc"

; Word addresses. To move them, give ca65 -D.
.ifndef VRAM_TEXT_TILES
VRAM_TEXT_TILES = $6000             ; 513 tiles of 2 bits
.endif
.ifndef VRAM_TEXT_MAP
VRAM_TEXT_MAP = $7C00
.endif

TEXT_TILE_COUNT   = 512
TEXT_EMPTY_CELL   = TEXT_TILE_COUNT
MAP_ROW_SIZE      = 64
MAP_SIZE          = 28 * MAP_ROW_SIZE
MAP_PALETTE_SHIFT = 10
MAP_PRIORITY      = $2000
TOUCH_BG3         = 0
VRAM_FRAME_BUDGET = 4400
VRAM_ENTRY_COST   = 128

; Your engine may have a `player` or a `wait_vblank` too, so the linker knows each of these by another name.
.define bg3_clear text_own_bg3_clear
.define bg3_map text_own_bg3_map
.define cells text_own_cells
.define cells_cover text_own_cells_cover
.define cells_erase text_own_cells_erase
.define cells_fill text_own_cells_fill
.define check_box text_own_check_box
.define draw_glyph text_own_draw_glyph
.define find_page text_own_find_page
.define font_bank text_own_font_bank
.define inked_end text_own_inked_end
.define inked_start text_own_inked_start
.define locale_entry text_own_locale_entry
.define locale_switch text_own_locale_switch
.define map_touch text_own_map_touch
.define next_byte text_own_next_byte
.define next_word text_own_next_word
.define page_begin text_own_page_begin
.define page_map text_own_page_map
.define page_measure text_own_page_measure
.define page_queue text_own_page_queue
.define page_size text_own_page_size
.define palette_load text_own_palette_load
.define pixel_budget text_own_pixel_budget
.define play_codes text_own_play_codes
.define player text_own_player
.define read_text_bank text_own_read_text_bank
.define screen_brightness text_own_screen_brightness
.define slot_height text_own_slot_height
.define slot_ink text_own_slot_ink
.define slot_mirrored text_own_slot_mirrored
.define slot_width text_own_slot_width
.define slot_x text_own_slot_x
.define slot_y text_own_slot_y
.define switch_banks text_own_switch_banks
.define tile_table text_own_tile_table
.define tiles_queue text_own_tiles_queue
.define upload_source text_own_upload_source
.define vram_flush text_own_vram_flush
.define vram_load text_own_vram_load
.define vram_queue text_own_vram_queue
.define wait_vblank text_own_wait_vblank
.define wram_clear text_own_wram_clear

.globalzp upload_source
.global bg3_map, bg3_clear, map_touch, palette_load, screen_brightness
.global vram_flush, vram_load, vram_queue, wait_vblank, wram_clear

.macro set_upload_source address
.endmacro

.endif
