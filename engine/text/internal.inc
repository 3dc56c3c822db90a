; What the text engine's files share. Routines are called by JSR with A16 I16.
.include "text/text.inc"

.assert TEXT_FORMAT = 1, error, "this engine plays text banks of format 1: run `xqpack upgrade`"

TILE_SIZE = 16

; A page that is being played. Its tiles run down each column of cells in turn, so a column is one long strip.
.struct Player
    code        .faraddr            ; the next code
                .byte
    return_to   .word
    origin_x    .word               ; the box's corner, from that of the page's cells
    origin_y    .word
    pen_x       .word
    pen_y       .word
    pen         .word
    tiles       .word               ; in bank $7E
    rows        .word
    stride      .word               ; bytes in a column
.endstruct
.globalzp player
code = player + Player::code

; A rectangle of screen cells.
.struct Cells
    column  .word
    row     .word
    columns .word
    rows    .word
.endstruct

.global font_bank, tile_table, read_text_bank, switch_banks, locale_switch
.global find_page, next_byte, next_word
.global cells, cells_cover, cells_erase, check_box, cells_fill
.global page_measure, page_begin, page_map, page_queue, page_size, text_tiles, tiles_queue
.global play_codes, draw_glyph
.globalzp pixel_budget, inked_start, inked_end
