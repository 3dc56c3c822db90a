// The numbers of the bank format that docs/text-banks.md describes. The engine gets them as text_format.inc.
#pragma once

#include <cstddef>

#include "pipeline/snes/assembly.hpp"
#include "pipeline/snes/colour.hpp"
#include "pipeline/snes/window_styles.hpp"
#include "pipeline/text/load/conventions.hpp"

namespace xq::bank {

inline constexpr int format_version = 1;
inline constexpr std::size_t size = 0x10000;
inline constexpr Display display = {.width = 256,
                                    .height = 224,
                                    .cell_size = 8,
                                    .colour_bits = colour_bits,
                                    .tiles = 512,
                                    .inks = 4,
                                    .longest_side = 255,
                                    .margin = 8,
                                    .window_styles = window_styles};
/// A tag, a record's offset and an argument's index have to fit their fields in the text bank.
inline constexpr TextLimits limits = {
    .languages = 26, .tag_length = 15, .strings = 30'000, .arguments = 64, .values = 255};

// The text bank.
inline constexpr int version_offset = 0x00;
inline constexpr int tiles_offset = 0x02;
inline constexpr int overflow_offset = 0x04;
inline constexpr int tag_offset = 0x10;
inline constexpr int records_offset = 0x20;
inline constexpr int record_size = 2;

[[nodiscard]] constexpr int record_offset(int string) {
    return records_offset + string * record_size;
}

inline constexpr int node_page = 0;
inline constexpr int node_select = 1;
inline constexpr int node_number = 2;

inline constexpr int code_end = 0;
inline constexpr int code_next_page = 1;
inline constexpr int code_move = 2;
inline constexpr int code_pen = 3;
inline constexpr int code_number = 4;
inline constexpr int code_call = 5;
inline constexpr int code_return = 6;
inline constexpr int code_long = 0x10;
inline constexpr int code_short = 0x20;
inline constexpr int short_code_count = 0x100 - code_short;
inline constexpr int max_glyphs = (code_short - code_long) * 0x100;

// The font bank.
inline constexpr int short_codes_offset = 0;
inline constexpr int digits_offset = short_codes_offset + short_code_count * 4;
inline constexpr int glyph_count_offset = digits_offset + 10 * 2;
inline constexpr int glyphs_offset = glyph_count_offset + 2;

[[nodiscard]] Constants format_constants();

}  // namespace xq::bank
