#include "pipeline/text/linebreak/break_rules.hpp"

#include <unicode/uchar.h>

#include <set>

#include "pipeline/base/findings.hpp"
#include "pipeline/text/expand/rich_text.hpp"
#include "pipeline/text/shape/graphemes.hpp"

namespace xq {
namespace {

std::unique_ptr<icu::BreakIterator> checked(icu::BreakIterator* iterator) {
    if (iterator == nullptr) {
        throw CannotRun("ICU has no rules for breaking lines", "reinstall ICU");
    }
    return std::unique_ptr<icu::BreakIterator>(iterator);
}

std::unique_ptr<icu::BreakIterator> line_iterator(icu::Locale locale, bool phrases) {
    UErrorCode status = U_ZERO_ERROR;
    locale.setKeywordValue("lb", "strict", status);
    if (phrases) {
        locale.setKeywordValue("lw", "phrase", status);
    }
    return checked(icu::BreakIterator::createLineInstance(locale, status));
}

bool is_one_of(char16_t unit, std::u16string_view units) {
    return units.find(unit) != std::u16string_view::npos;
}

// The last unit before `at` that is no space, or 0.
char16_t before_spaces(std::u16string_view text, std::size_t at) {
    const auto last = text.substr(0, at).find_last_not_of(u' ');
    return last == std::u16string_view::npos ? u'\0' : text[last];
}

// French sets its guillemets off with spaces, which people type as plain ones. German turns them round and sets
// them tight (»so«), and has to break as usual.
bool splits_spaced_guillemets(std::u16string_view text, std::size_t at) {
    if (text[at - 1] != u' ') {
        return false;
    }
    if (is_one_of(text[at], u"»›")) {
        return at + 1 == text.size() || u_isalnum(text[at + 1]) == 0;
    }
    const auto mark = text.substr(0, at).find_last_not_of(u' ');
    return mark != std::u16string_view::npos && is_one_of(text[mark], u"«‹") &&
           (mark == 0 || is_one_of(text[mark - 1], u" \n\f('’"));
}

// ICU 72 ignores lw-keepall, so for Korean only a space, a hyphen or an invisible break lets a line end.
bool follows_word_end(std::u16string_view text, std::size_t at) {
    return u_isWhitespace(text[at - 1]) != 0 || is_one_of(text[at - 1], u"-\u00AD\u200B—");
}

// Unicode lets a line start with these, but a reader expects them behind their word.
bool is_trailing_mark(char16_t unit) {
    return is_one_of(unit, u"～〜…‥");
}

bool is_space(char16_t unit) {
    return u_isUWhiteSpace(unit) != 0;
}

// A dash stays with what it follows, unless it is set like an opening bracket: Spanish —así—, or –5.
bool strands_dash(std::u16string_view text, std::size_t at) {
    constexpr std::u16string_view dashes = u"-‒–—―─⸺⸻";
    const auto opens = [&](std::size_t dash) {
        const auto behind = text.find_first_not_of(dashes, dash);
        return (dash == 0 || is_space(text[dash - 1])) && behind < text.size() && !is_space(text[behind]);
    };
    if (is_one_of(text[at], dashes)) {
        return !opens(at);
    }
    return is_one_of(text[at - 1], dashes) && opens(at - 1);
}

// The prepositions and conjunctions of one letter, which the West Slavic languages never leave at a line's end.
bool strands_short_word(std::u16string_view text, std::size_t at) {
    const auto word = text.substr(0, at).find_last_not_of(u' ');
    return word < at - 1 && is_one_of(static_cast<char16_t>(u_tolower(text[word])), u"aikosuvwz") &&
           (word == 0 || is_space(text[word - 1]) || is_one_of(text[word - 1], u"([„‚«»\"…—–"));
}

bool is_in(char16_t unit, UBlockCode block) {
    return ublock_getCode(unit) == block;
}

// ICU's dictionary knows few words in the kana spellings that suit children, and cuts them: お|城, やっ|たね, 小|さい.
// It also parts a kanji from its reading in brackets, and a button or a number from what follows it.
bool splits_japanese_word(std::u16string_view text, std::size_t at) {
    const char16_t before = text[at - 1];
    const bool behind_kanji = is_in(before, UBLOCK_CJK_UNIFIED_IDEOGRAPHS);
    const bool is_prefix = is_one_of(before, u"おご") && is_in(text[at], UBLOCK_CJK_UNIFIED_IDEOGRAPHS);
    const bool is_ending =
        behind_kanji && is_in(text[at], UBLOCK_HIRAGANA) && !is_one_of(text[at], u"はがをにへとでものだ");
    return is_prefix || is_ending || (behind_kanji && text[at] == u'（') || is_one_of(before, u"っッ") ||
           before == RichText::icon_character || u_isdigit(before) != 0;
}

// A particle belongs to the phrase of the word before it.
bool strands_particle(std::u16string_view text, std::size_t at) {
    return is_in(text[at], UBLOCK_HIRAGANA) &&
           (is_in(text[at - 1], UBLOCK_CJK_UNIFIED_IDEOGRAPHS) || is_in(text[at - 1], UBLOCK_KATAKANA));
}

// In Chinese a button belongs to the verb before it: 按<a/>.
bool strands_button(std::u16string_view text, std::size_t at) {
    return text[at] == RichText::icon_character && text[at - 1] == u'按';
}

}  // namespace

BreakRules::BreakRules(const Language& language) : breaking_(language.breaking) {
    UErrorCode status = U_ZERO_ERROR;
    locale_ = icu::Locale::forLanguageTag(language.tag, status);
    binds_short_words_ =
        std::set<std::string_view>{"pl", "cs", "sk", "csb", "szl", "dsb", "hsb"}.contains(locale_.getLanguage());
}

std::vector<Opportunity> BreakRules::find(std::u16string_view text, bool with_sentences) {
    if (!strict_) {
        strict_ = line_iterator(locale_, false);
    }
    const bool by_phrase = breaking_ == Breaking::phrases;
    std::vector<Opportunity> found(text.size() + 1, Opportunity::none);
    for (const std::size_t at : boundaries(*strict_, text)) {
        if (at == text.size() || is_one_of(text[at - 1], u"\n\f")) {
            found[at] = Opportunity::word;
        } else if (splits_spaced_guillemets(text, at) || strands_button(text, at) ||
                   (is_trailing_mark(text[at]) && text[at - 1] != u' ') ||
                   (breaking_ == Breaking::words && !follows_word_end(text, at))) {
            found[at] = Opportunity::none;
        } else if (strands_dash(text, at)) {
            found[at] = Opportunity::last_resort;
        } else {
            const bool is_poor = by_phrase || (binds_short_words_ && strands_short_word(text, at));
            found[at] = is_poor ? Opportunity::poor : Opportunity::word;
        }
    }
    if (by_phrase) {
        mark_phrases(text, found);
    }
    if (with_sentences) {
        mark_sentences(text, found);
    }
    return found;
}

void BreakRules::mark_phrases(std::u16string_view text, std::vector<Opportunity>& found) {
    if (!phrases_) {
        UErrorCode status = U_ZERO_ERROR;
        phrases_ = line_iterator(icu::Locale::getJapanese(), true);
        words_ = checked(icu::BreakIterator::createWordInstance(icu::Locale::getJapanese(), status));
    }
    const auto is_between_words = [&](std::size_t at) {
        return at < text.size() && found[at] == Opportunity::poor && !splits_japanese_word(text, at);
    };
    for (const std::size_t at : boundaries(*phrases_, text)) {
        if (is_between_words(at) && !strands_particle(text, at)) {
            found[at] = Opportunity::word;
        }
    }
    for (const std::size_t at : boundaries(*words_, text)) {
        if (is_between_words(at)) {
            found[at] = Opportunity::within_phrase;
        }
    }
}

void BreakRules::mark_sentences(std::u16string_view text, std::vector<Opportunity>& found) {
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (found[at] > Opportunity::last_resort && is_one_of(before_spaces(text, at), u",;:，、；：،؛…")) {
            found[at] = Opportunity::clause;
        }
    }
    if (!sentences_) {
        UErrorCode status = U_ZERO_ERROR;
        sentences_ = checked(icu::BreakIterator::createSentenceInstance(locale_, status));
    }
    for (std::size_t at : boundaries(*sentences_, text)) {
        // ICU counts an opening bracket to the sentence before it, where no space parts them.
        while (at > 1 && at < text.size() && u_charType(text[at - 1]) == U_START_PUNCTUATION) {
            --at;
        }
        found[at] = found[at] > Opportunity::last_resort ? Opportunity::sentence : found[at];
    }
}

}  // namespace xq
