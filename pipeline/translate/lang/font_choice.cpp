#include "pipeline/translate/lang/font_choice.hpp"

#include <fmt/core.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <limits>
#include <tuple>

#include "pipeline/base/unicode.hpp"
#include "pipeline/text/shape/font_chain.hpp"
#include "pipeline/text/typesetter.hpp"

namespace xq::workbench {
namespace {

// What the shipped languages keep, so that a new one sits on the same baseline.
constexpr int least_ascent = 12;
constexpr int least_descent = 2;
constexpr int least_line_height = 16;

bool lies_on_pixels(const Face& face) {
    const auto glyphs = hb_face_get_glyph_count(hb_font_get_face(face.shaper_font()));
    int whole = 0;
    int sampled = 0;
    for (unsigned index = 1; index < glyphs; index += 1 + glyphs / 100) {
        hb_glyph_extents_t ink{};
        if (hb_font_get_glyph_extents(face.shaper_font(), index, &ink) != 0 && ink.width != 0) {
            const auto is_whole = [](int units) {
                return std::abs(units - to_pixels(units) * Face::units_per_pixel) < 4;
            };
            whole += is_whole(ink.width) && is_whole(ink.height) ? 1 : 0;
            ++sampled;
        }
    }
    return whole * 10 > sampled * 9;
}

int natural_size(const std::string& bytes) {
    constexpr int smallest = 8;
    constexpr int largest = 16;
    for (int size = smallest; size <= largest; ++size) {
        if (const auto face = Face::open(bytes, size); face && lies_on_pixels(*face)) {
            return size;
        }
    }
    return default_font_size;
}

// The fewer letters it lacks, the better; then the narrower, since boxes are tight.
std::tuple<int, int> shortfall(const Font& font, const std::u32string& letters) {
    int lacking = 0;
    int width = 0;
    for (const char32_t letter : letters) {
        const auto* glyph = font.find(letter);
        lacking += glyph == nullptr ? 1 : 0;
        width += glyph != nullptr ? glyph->advance : 0;
    }
    return {lacking, width};
}

// A listed font's offset lines up its ideographs. An alphabet wants the Latin baselines lined up instead.
int offset_for(const Font& font, const LocaleFacts& facts) {
    const auto* letter = font.find(U'H');
    return facts.uses_ideographs || letter == nullptr ? font.offset : -(letter->top + letter->ink.height);
}

std::vector<ChainLink> rank_fonts(const LocaleFacts& facts, const Font* own, const FontLibrary& fonts) {
    std::vector<ChainLink> chain;
    for (const auto& font : fonts.fonts()) {
        // Only a font that is named by its file has a dot in its id.
        if (font.id.find('.') == std::string::npos) {
            chain.push_back({&font, U"", offset_for(font, facts)});
        }
    }
    std::stable_sort(chain.begin(), chain.end(), [&](const ChainLink& a, const ChainLink& b) {
        return shortfall(*a.font, facts.letters) < shortfall(*b.font, facts.letters);
    });
    if (own != nullptr) {
        chain.insert(chain.begin(), {own, U"", 0});
    }
    return chain;
}

bool is_mark(char32_t character) {
    return u_charType(static_cast<UChar32>(character)) == U_NON_SPACING_MARK;
}

// Thai and Lao put a tone mark on top of a vowel sign.
bool stacks_on(char32_t upper, char32_t lower) {
    constexpr int thai_tone = 107;
    constexpr int lao_tone = 122;
    const int position = u_getCombiningClass(static_cast<UChar32>(upper));
    return (position == thai_tone || position == lao_tone) &&
           u_getIntPropertyValue(static_cast<UChar32>(lower), UCHAR_INDIC_SYLLABIC_CATEGORY) == U_INSC_VOWEL_DEPENDENT;
}

// Every letter alone and joined, and every mark and stack of marks on a letter, in a few texts.
std::vector<std::string> samples_of(std::u32string letters) {
    std::u32string marks;
    std::ranges::copy_if(letters, std::back_inserter(marks), is_mark);
    std::erase_if(letters, is_mark);
    std::vector<std::string> samples = {"Hgjy0"};
    for (const char32_t letter : letters) {
        std::u32string sample = {letter, U' ', letter, letter, letter};
        for (const char32_t mark : marks) {
            sample += {U' ', letter, mark};
            for (const char32_t upper : marks) {
                sample += stacks_on(upper, mark) ? std::u32string{U' ', letter, mark, upper} : U"";
            }
        }
        samples.push_back(to_utf8(sample));
    }
    return samples;
}

// From the baseline.
Rect measure_ink(const Language& language, const std::u32string& letters, const FontLibrary& fonts) {
    const Project no_arguments;
    Typesetter typesetter(no_arguments, fonts, language);
    const Box roomy{.width = std::numeric_limits<short>::max(), .height = any_height};
    Rect ink;
    for (const auto& sample : samples_of(letters)) {
        Findings ignored;
        for (const auto& in_case : typesetter.set({sample}, nullptr, roomy, ignored).cases) {
            for (const auto& line : in_case.pages.front().lines) {
                ink = ink.joined(line.ink.moved(0, -line.baseline));
            }
        }
    }
    return ink;
}

}  // namespace

const Font& open_own_font(const std::filesystem::path& file, int size, FontLibrary& fonts) {
    const auto bytes = read_file(file);
    if (!bytes) {
        throw CannotRun("cannot read the font " + file.string(), "give the path of a .ttf or .otf file");
    }
    Findings findings;
    const auto path = std::filesystem::absolute(file);
    const auto* font =
        path.has_extension() ? fonts.use(path.string(), size > 0 ? size : natural_size(*bytes), {}, findings) : nullptr;
    if (font == nullptr) {
        throw CannotRun(fmt::format("{} is damaged, or is not a font with outlines", file.string()),
                        "use a whole TrueType (.ttf) or OpenType (.otf) file");
    }
    return *font;
}

void FontChoice::use_narrowest_digits() {
    const auto digits_of = [](const ChainLink& link) { return shortfall(*link.font, U"0123456789"); };
    const auto narrowest = *std::ranges::min_element(chain, {}, digits_of);
    if (narrowest.font != chain.front().font) {
        chain.insert(chain.begin(), {narrowest.font, U" 0123456789", narrowest.offset});
    }
}

FontChoice choose_fonts(const LocaleFacts& facts, const Font* own, const FontLibrary& fonts) {
    FontChoice choice{rank_fonts(facts, own, fonts), U"", least_ascent, least_descent, least_line_height};
    FontChain chain(choice.chain);
    std::u32string present;
    for (const char32_t letter : facts.letters) {
        (chain.origin_of({&letter, 1}).found() ? present : choice.missing) += letter;
    }
    const auto ink = measure_ink(choice.as_language(facts.tag), present, fonts);
    choice.ascent = std::max(least_ascent, -ink.top);
    choice.descent = std::max(least_descent, ink.bottom);
    // One row stays clear between the lowest ink of a line and the highest of the next.
    choice.line_height = std::max(least_line_height, ink.height() + 1);
    return choice;
}

}  // namespace xq::workbench
