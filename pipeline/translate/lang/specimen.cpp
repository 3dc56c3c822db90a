#include "pipeline/translate/lang/specimen.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <limits>

#include "pipeline/base/unicode.hpp"
#include "pipeline/text/load/alphabet.hpp"
#include "pipeline/text/typesetter.hpp"

namespace xq::workbench {
namespace {

int syllabic_category(char32_t character) {
    return u_getIntPropertyValue(static_cast<UChar32>(character), UCHAR_INDIC_SYLLABIC_CATEGORY);
}

// In the scripts that came from India, only a consonant does.
bool takes_marks(char32_t letter, const std::u32string& alphabet) {
    const auto is_consonant = [](char32_t each) { return syllabic_category(each) == U_INSC_CONSONANT; };
    return is_consonant(letter) || std::ranges::none_of(alphabet, is_consonant);
}

// Thai and Lao put a tone mark on top of a vowel sign.
bool stacks_on(char32_t upper, char32_t lower) {
    constexpr int thai_tone = 107;
    constexpr int lao_tone = 122;
    const int position = u_getCombiningClass(static_cast<UChar32>(upper));
    return (position == thai_tone || position == lao_tone) && syllabic_category(lower) == U_INSC_VOWEL_DEPENDENT;
}

// The letter with each of the marks, and each stack of them. A virama joins it to another like it.
std::u32string with_marks(char32_t letter, const std::u32string& marks) {
    std::u32string sample;
    for (const char32_t mark : marks) {
        sample += {U' ', letter, mark};
        if (syllabic_category(mark) == U_INSC_VIRAMA || syllabic_category(mark) == U_INSC_INVISIBLE_STACKER) {
            sample += letter;
        }
        for (const char32_t upper : marks) {
            sample += stacks_on(upper, mark) ? std::u32string{U' ', letter, mark, upper} : U"";
        }
    }
    return sample;
}

}  // namespace

Specimen set_specimen(const Language& language, std::u32string letters, const FontLibrary& fonts) {
    auto marks = filtered(letters, is_mark);
    std::erase_if(letters, is_mark);

    const Project no_arguments;
    Typesetter typesetter(no_arguments, fonts, language);
    Specimen specimen;
    const auto set = [&](const std::u32string& sample, Rect& ink) {
        const Box roomy{.width = std::numeric_limits<short>::max(), .height = any_height};
        Findings findings;
        for (const auto& in_case : typesetter.set({to_nfc(to_utf8(sample))}, nullptr, roomy, findings).cases) {
            for (const auto& line : in_case.pages.front().lines) {
                ink = ink.joined(line.ink.moved(0, -line.baseline));
            }
        }
        for (const auto& finding : findings.list()) {
            if (finding.kind == "shaping") {
                specimen.unshaped.insert(finding.message);
            } else if (finding.kind == "look-alike" || finding.kind == "lost-mark") {
                specimen.illegible.insert(finding.message);
            }
        }
    };
    const auto script = script_of_language(language.tag);
    Rect& marked_ink = script == "Arab" || script == "Hebr" ? specimen.ink : specimen.usual_ink;
    set(U"Hgjy0", specimen.usual_ink);
    for (const char32_t letter : letters) {
        set({letter, U' ', letter, letter, letter}, specimen.usual_ink);
        if (!marks.empty() && takes_marks(letter, letters)) {
            set(with_marks(letter, marks), marked_ink);
        }
    }
    specimen.ink = specimen.ink.joined(specimen.usual_ink);
    return specimen;
}

}  // namespace xq::workbench
