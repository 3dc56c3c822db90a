#include "pipeline/text/check/letters.hpp"

#include <fmt/core.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <array>
#include <utility>

#include "pipeline/text/load/alphabet.hpp"

namespace xq {
namespace {

int property(char32_t character, UProperty which) {
    return u_getIntPropertyValue(static_cast<UChar32>(character), which);
}

// A virama shows only in what it does to the letters round it.
bool has_ink_of_its_own(char32_t character) {
    constexpr int virama = 9;
    return is_mark(character) && property(character, UCHAR_CANONICAL_COMBINING_CLASS) != virama;
}

// Of the scripts that came from India, only these are written in the order and the shapes in which they are typed.
bool needs_font_rules(const LetterForm& form) {
    constexpr std::array plain = {USCRIPT_THAI, USCRIPT_LAO, USCRIPT_TAI_LE, USCRIPT_NEW_TAI_LUE, USCRIPT_TAI_VIET};
    const char32_t letter = form.characters[0];
    return property(letter, UCHAR_INDIC_SYLLABIC_CATEGORY) != U_INSC_OTHER &&
           std::ranges::count(plain, property(letter, UCHAR_SCRIPT)) == 0 &&
           std::ranges::any_of(form.characters, is_mark);
}

// Whether a reader has to tell the two apart, and any good font lets them.
bool should_differ(const LetterForm& one, const LetterForm& other) {
    constexpr std::array<std::u32string_view, 10> alike_by_design = {U"Il",
                                                                     U"ÐĐƉ",
                                                                     U"ІӀӏ",
                                                                     U"\u064A\u06CC",
                                                                     U"\u0649\u06CC",
                                                                     U"\u0643\u06A9",
                                                                     U"\u0647\u06BE\u06C1\u06D5",
                                                                     U"\u0646\u06BA",
                                                                     U"\u0629\u06C3",
                                                                     U"\u06C0\u06C2"};
    const char32_t a = one.characters[0];
    const char32_t b = other.characters[0];
    const auto holds_both = [&](std::u32string_view group) {
        return group.find(a) != std::u32string_view::npos && group.find(b) != std::u32string_view::npos;
    };
    const auto is_variant = [](char32_t letter) { return property(letter, UCHAR_NFKC_QUICK_CHECK) == 0; };
    return one.characters != other.characters && one.joins_before == other.joins_before &&
           one.joins_after == other.joins_after && property(a, UCHAR_SCRIPT) == property(b, UCHAR_SCRIPT) &&
           !is_variant(a) && !is_variant(b) && (a == b || std::ranges::none_of(alike_by_design, holds_both));
}

}  // namespace

LetterCheck::LetterCheck(const Language& language, const std::vector<Icon>& icons, const Chain* chain, Memo* memo,
                         std::string settings)
    : language_(language),
      links_(chain != nullptr ? *chain : language.chain),
      memo_(memo),
      settings_(std::move(settings)),
      shaper_(language, icons, nullptr, chain),
      chain_(links_),
      is_sound_(0x10000) {}

void LetterCheck::check(const std::vector<ExpandedCase>& cases, const Location& where, Findings& findings) {
    std::vector<std::string> said;
    for (const auto& in_case : cases) {
        const auto& text = in_case.text.text;
        if (std::ranges::all_of(text, [&](char16_t unit) { return is_sound_[unit]; })) {
            continue;
        }
        int begin = 0;
        for (const int end : graphemes_.ends(text)) {
            const int first = std::exchange(begin, end);
            if (end == first + 1 && is_sound_[text[first]]) {
                continue;
            }
            const auto form = letter_form_at(text, first, end);
            const auto [known, is_new] = faults_.try_emplace(form);
            auto& fault = known->second;
            fault = is_new ? fault_of(form) : fault;
            if (!fault && end == first + 1) {
                is_sound_[text[first]] = stands_alone(text[first]) && forms_of(text[first]).size() == 1;
            } else if (fault && std::ranges::count(said, fault->message) == 0) {
                said.push_back(fault->message);
                findings.add(*fault).where = where;
            }
        }
    }
}

std::vector<ShapedGlyph> LetterCheck::glyphs_of(const LetterForm& form) {
    RichText text;
    text.append(form.alone(), {});
    return shaper_.shape(text).glyphs;
}

LetterCheck::Picture LetterCheck::picture_of(const LetterForm& form) {
    const auto draw = [&] {
        auto pixels = pixels_of(glyphs_of(form));
        const int left = pixels.empty() ? 0 : pixels.front().x;
        for (auto& pixel : pixels) {
            pixel.x -= left;
        }
        return digest_of(bytes_of(pixels));
    };
    return recall(memo_, to_record(settings_, form), draw);
}

const std::vector<LetterForm>& LetterCheck::remember(const LetterForm& form) {
    auto& alike = by_picture_[picture_of(form)];
    alike.push_back(form);
    return alike;
}

// Ideographs and Hangul syllables are too many to draw them all for each check.
void LetterCheck::remember_alphabet() {
    knows_alphabet_ = true;
    const auto spell = [&] { return alphabet_of(language_.tag); };
    for (const char32_t letter : recall(memo_, "alphabet " + language_.tag, spell)) {
        const int script = property(letter, UCHAR_SCRIPT);
        if (script != USCRIPT_HAN && script != USCRIPT_HANGUL && !is_mark(letter) &&
            chain_.origin_of({&letter, 1}).found()) {
            for (const auto& form : forms_of(letter)) {
                remember(form);
            }
        }
    }
}

std::optional<Finding> LetterCheck::fault_of(const LetterForm& form) {
    if (form.characters.empty() || u_isalpha(static_cast<UChar32>(form.characters[0])) == 0) {
        return std::nullopt;
    }
    // A character that no font has is reported with the layout.
    const auto origin = chain_.origin_of(form.characters);
    if (!origin.found()) {
        return std::nullopt;
    }
    auto fault = shaping_fault(form, origin);
    fault = fault ? fault : lost_mark(form, origin);
    return fault ? fault : look_alike(form, origin);
}

std::optional<Finding> LetterCheck::shaping_fault(const LetterForm& form, const GlyphOrigin& origin) {
    const bool joins = form.joins_before || form.joins_after;
    if (!joins && !needs_font_rules(form)) {
        return std::nullopt;
    }
    const char32_t letter = form.characters[0];
    const auto script = hb_unicode_script(hb_unicode_funcs_get_default(), letter);
    const bool has_rules = origin.face != nullptr && origin.face->has_rules_for(script);
    std::string cause;
    if (!joins && !has_rules) {
        cause =
            fmt::format("{} has no rules for {}, so its letters and their signs would not combine", font_name(origin),
                        uscript_getName(static_cast<UScriptCode>(property(letter, UCHAR_SCRIPT))));
    }
    // A font that has rules may still draw a letter at the edge of a word just as it does alone.
    if (joins && (!has_rules || (form.joins_before && form.joins_after)) &&
        property(letter, UCHAR_JOINING_TYPE) != U_JT_JOIN_CAUSING &&
        glyphs_of({{letter}, form.joins_before, form.joins_after}) == glyphs_of({{letter}})) {
        cause = fmt::format("{} cannot join {} ({}) to its neighbours", font_name(origin), to_utf8({&letter, 1}),
                            code_point_name(letter));
    }
    if (cause.empty()) {
        return std::nullopt;
    }
    return Finding{Severity::error,
                   "shaping",
                   {},
                   cause,
                   fmt::format("put a font that can ahead of it in {}/language.yaml; Debian's fonts-noto-core has one "
                               "for nearly every script",
                               language_.folder())};
}

std::optional<Finding> LetterCheck::lost_mark(const LetterForm& form, const GlyphOrigin& origin) {
    for (std::size_t i = 1; i < form.characters.size(); ++i) {
        auto without = form;
        without.characters.erase(i, 1);
        if (has_ink_of_its_own(form.characters[i]) && picture_of(without) == picture_of(form)) {
            return illegible("lost-mark",
                             fmt::format("in {}, the mark {} of {} leaves no ink of its own", font_name(origin),
                                         code_point_name(form.characters[i]), to_utf8(form.characters)));
        }
    }
    return std::nullopt;
}

std::optional<Finding> LetterCheck::look_alike(const LetterForm& form, const GlyphOrigin& origin) {
    if (!knows_alphabet_) {
        remember_alphabet();
    }
    for (const char32_t neighbour : neighbours_of_rare_syllable(form.characters[0])) {
        remember({{neighbour}});
    }
    const auto& alike = remember(form);
    const auto other = std::ranges::find_if(alike, [&](const LetterForm& each) { return should_differ(form, each); });
    if (other == alike.end()) {
        return std::nullopt;
    }
    return illegible("look-alike", fmt::format("{} draws {} just like {}{}", font_name(origin),
                                               to_utf8(form.characters), to_utf8(other->characters),
                                               form.joins_before || form.joins_after ? " where they are joined" : ""));
}

std::string LetterCheck::font_name(const GlyphOrigin& origin) const {
    const auto link = std::ranges::find_if(links_, [&](const ChainLink& each) {
        return std::ranges::count(each.font->faces, origin.face, &std::unique_ptr<Face>::get) > 0;
    });
    return link == links_.end() ? "fonts/glyphs.yaml" : fmt::format("{} at {} px", link->font->name, link->font->size);
}

Finding LetterCheck::illegible(std::string kind, std::string cause) const {
    auto fix = fmt::format(
        "use another size or font in {}/language.yaml, or another word; if readers will not mind, add "
        "`allow: [{}]`",
        language_.folder(), kind);
    return {Severity::warning, std::move(kind), {}, std::move(cause), std::move(fix)};
}

}  // namespace xq
