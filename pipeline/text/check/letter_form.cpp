#include "pipeline/text/check/letter_form.hpp"

#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/uniset.h>

#include <algorithm>

#include "pipeline/base/unicode.hpp"
#include "pipeline/text/load/font_chain.hpp"

namespace xq {
namespace {

int joining_type(char32_t character) {
    return u_getIntPropertyValue(static_cast<UChar32>(character), UCHAR_JOINING_TYPE);
}

bool joins_next(char32_t character) {
    const int type = joining_type(character);
    return type == U_JT_DUAL_JOINING || type == U_JT_JOIN_CAUSING || type == U_JT_LEFT_JOINING;
}

bool joins_previous(char32_t character) {
    const int type = joining_type(character);
    return type == U_JT_DUAL_JOINING || type == U_JT_JOIN_CAUSING || type == U_JT_RIGHT_JOINING;
}

// Joining looks past marks.
char32_t first_opaque(const auto& begin, const auto& end) {
    const auto found = std::find_if(begin, end, [](char16_t unit) { return joining_type(unit) != U_JT_TRANSPARENT; });
    return found == end ? U' ' : static_cast<char32_t>(*found);
}

const icu::UnicodeSet& common_korean() {
    static const icu::UnicodeSet characters = [] {
        UErrorCode status = U_ZERO_ERROR;
        const icu::LocalUConverterPointer ks_x_1001(ucnv_open("ibm-970", &status));
        icu::UnicodeSet set;
        ucnv_getUnicodeSet(ks_x_1001.getAlias(), set.toUSet(), UCNV_ROUNDTRIP_SET, &status);
        return set;
    }();
    return characters;
}

}  // namespace

std::u16string LetterForm::alone() const {
    return to_utf16(to_utf8((joins_before ? U"\u200D" : U"") + characters + (joins_after ? U"\u200D" : U"")));
}

LetterForm letter_form_at(std::u16string_view text, int begin, int end) {
    LetterForm form{to_utf32(to_utf8(text.substr(begin, end - begin)))};
    const char32_t letter = form.characters[0];
    form.joins_before = joins_previous(letter) && joins_next(first_opaque(text.rend() - begin, text.rend()));
    form.joins_after = joins_next(letter) && joins_previous(first_opaque(text.begin() + begin + 1, text.end()));
    std::erase_if(form.characters, is_invisible);
    return form;
}

std::vector<LetterForm> forms_of(char32_t letter) {
    std::vector<LetterForm> forms;
    for (const bool before : {false, true}) {
        for (const bool after : {false, true}) {
            if ((!before || joins_previous(letter)) && (!after || joins_next(letter))) {
                forms.push_back({{letter}, before, after});
            }
        }
    }
    return forms;
}

std::u32string neighbours_of_rare_syllable(char32_t character) {
    std::u32string neighbours;
    if (character < U'가' || character > U'힣' || common_korean().contains(static_cast<UChar32>(character)) != 0) {
        return neighbours;
    }
    // A syllable's number has its final, its vowel and its initial as digits.
    char32_t step = 1;
    for (const char32_t jamo : {28, 21, 19}) {
        const char32_t first = character - (character - U'가') / step % jamo * step;
        for (char32_t other = 0; other < jamo; ++other) {
            neighbours += static_cast<char32_t>(first + other * step);
        }
        step *= jamo;
    }
    return neighbours;
}

}  // namespace xq
