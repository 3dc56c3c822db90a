#include "pipeline/text/load/font_chain.hpp"

#include <unicode/uchar.h>

#include <algorithm>

namespace xq {
namespace {

// HarfBuzz makes every kind of space from the plain one, and the no-break hyphen from the plain hyphen.
bool can_shape(const Face& face, char32_t character) {
    return face.has(character) || is_invisible(character) ||
           (u_charType(static_cast<UChar32>(character)) == U_SPACE_SEPARATOR && face.has(U' ')) ||
           (character == U'\u2011' && face.has(U'\u2010'));
}

}  // namespace

bool is_invisible(char32_t character) {
    return u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
}

GlyphOrigin FontChain::origin_of(std::u32string_view cluster) const {
    for (const auto& link : links_) {
        if (!link.only.empty() && link.only.find(cluster[0]) == std::u32string::npos) {
            continue;
        }
        const auto composed = link.font->composed.find(cluster[0]);
        if (composed != link.font->composed.end() && std::ranges::all_of(cluster.substr(1), is_invisible)) {
            return {nullptr, &composed->second, link.offset};
        }
        for (const auto& face : link.font->faces) {
            if (std::ranges::all_of(cluster, [&](char32_t character) { return can_shape(*face, character); })) {
                return {face.get(), nullptr, link.offset};
            }
        }
    }
    return {};
}

}  // namespace xq
