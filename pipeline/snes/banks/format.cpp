#include "pipeline/snes/banks/format.hpp"

#include "pipeline/text/expand/plurals.hpp"
#include "pipeline/text/expand/rich_text.hpp"

namespace xq::bank {

Constants format_constants() {
    return {
        {"TEXT_FORMAT", format_version},
        {"TEXT_BANK_VERSION", version_offset},
        {"TEXT_BANK_TILES", tiles_offset},
        {"TEXT_BANK_OVERFLOW", overflow_offset},
        {"TEXT_BANK_TAG", tag_offset},
        {"TEXT_BANK_RECORDS", records_offset},
        {"NODE_PAGE", node_page},
        {"NODE_SELECT", node_select},
        {"NODE_NUMBER", node_number},
        {"CLASS_TABLE_SIZE", class_table_size},
        {"CODE_END", code_end},
        {"CODE_NEXT_PAGE", code_next_page},
        {"CODE_MOVE", code_move},
        {"CODE_PEN", code_pen},
        {"CODE_NUMBER", code_number},
        {"CODE_CALL", code_call},
        {"CODE_RETURN", code_return},
        {"CODE_LONG", code_long},
        {"CODE_SHORT", code_short},
        {"PEN_PLAIN", static_cast<int>(Pen::plain)},
        {"FONT_BANK_SHORT_CODES", short_codes_offset},
        {"FONT_BANK_DIGITS", digits_offset},
        {"FONT_BANK_GLYPH_COUNT", glyph_count_offset},
        {"FONT_BANK_GLYPHS", glyphs_offset},
    };
}

}  // namespace xq::bank
