#include "pipeline/text/fonts/bitmap_charset.hpp"

#include <fmt/core.h>
#include <ft2build.h>
#include <unicode/unistr.h>
#include FT_BDF_H
#include FT_FREETYPE_H

#include <string>

#include "pipeline/base/unicode.hpp"

namespace xq {
namespace {

// As ICU names it, or "" for Unicode. Pixel editors often name none, and number by Unicode.
std::string encoding_of(FT_FaceRec_& face) {
    const char* part = nullptr;
    const char* registry = nullptr;
    if (face.charmap->encoding == FT_ENCODING_UNICODE || FT_Get_BDF_Charset_ID(&face, &part, &registry) != 0 ||
        part == nullptr || registry == nullptr) {
        return "";
    }
    const auto name = without_case(registry);
    if (name.empty() || name == "fontspecific" || name == "unicode" || name == "misc") {
        return "";
    }
    return name == "microsoft" || name == "ibm" ? part : fmt::format("{}-{}", name, part);
}

}  // namespace

GlyphIndices read_charset(FT_FaceRec_& face) {
    GlyphIndices indices;
    if (face.charmap == nullptr && (face.num_charmaps == 0 || FT_Set_Charmap(&face, face.charmaps[0]) != 0)) {
        return indices;
    }
    const auto encoding = encoding_of(face);
    FT_UInt index = 0;
    for (auto code = FT_Get_First_Char(&face, &index); index != 0; code = FT_Get_Next_Char(&face, code, &index)) {
        if (encoding.empty()) {
            indices[code] = index;
        } else if (code <= 0xFF) {
            const auto byte = static_cast<char>(code);
            if (const icu::UnicodeString text(&byte, 1, encoding.c_str()); text.length() == 1 && text[0] != u'\uFFFD') {
                indices[text[0]] = index;
            }
        }
    }
    return indices;
}

}  // namespace xq
