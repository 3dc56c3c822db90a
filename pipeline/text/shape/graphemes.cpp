#include "pipeline/text/shape/graphemes.hpp"

#include <unicode/ubidi.h>
#include <unicode/uchar.h>
#include <unicode/utext.h>

#include <algorithm>
#include <numeric>

namespace xq {
namespace {

bool may_turn_direction(char16_t unit) {
    const auto direction = u_charDirection(unit);
    return U16_IS_SURROGATE(unit) || direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC ||
           direction == U_RIGHT_TO_LEFT_EMBEDDING || direction == U_RIGHT_TO_LEFT_OVERRIDE ||
           direction == U_RIGHT_TO_LEFT_ISOLATE;
}

}  // namespace

bool stands_alone(char16_t unit) {
    const auto kind = u_getIntPropertyValue(unit, UCHAR_GRAPHEME_CLUSTER_BREAK);
    return !U16_IS_SURROGATE(unit) &&
           (kind == U_GCB_OTHER || kind == U_GCB_LV || kind == U_GCB_LVT || kind == U_GCB_LF || kind == U_GCB_CONTROL);
}

std::vector<int> boundaries(icu::BreakIterator& iterator, std::u16string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    UText view = UTEXT_INITIALIZER;
    utext_openUChars(&view, text.data(), static_cast<std::int64_t>(text.size()), &status);
    iterator.setText(&view, status);
    std::vector<int> found;
    for (int at = iterator.next(); at != icu::BreakIterator::DONE; at = iterator.next()) {
        found.push_back(at);
    }
    utext_close(&view);
    return found;
}

std::vector<int> Graphemes::ends(std::u16string_view text) {
    if (std::ranges::all_of(text, stands_alone)) {
        std::vector<int> each_unit(text.size());
        std::iota(each_unit.begin(), each_unit.end(), 1);
        return each_unit;
    }
    if (!iterator_) {
        UErrorCode status = U_ZERO_ERROR;
        iterator_.reset(icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), status));
    }
    return boundaries(*iterator_, text);
}

std::vector<std::uint8_t> bidi_levels(std::u16string_view text, bool right_to_left) {
    std::vector<std::uint8_t> levels(text.size());
    if (!text.empty() && (right_to_left || std::ranges::any_of(text, may_turn_direction))) {
        UErrorCode status = U_ZERO_ERROR;
        const icu::LocalUBiDiPointer bidi(ubidi_open());
        ubidi_setPara(bidi.getAlias(), text.data(), static_cast<int>(text.size()), right_to_left ? 1 : 0, nullptr,
                      &status);
        std::copy_n(ubidi_getLevels(bidi.getAlias(), &status), text.size(), levels.begin());
    }
    return levels;
}

}  // namespace xq
