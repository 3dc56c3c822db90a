#include "pipeline/text/linebreak/break_rules.hpp"

#include <unicode/uchar.h>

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

// ICU's dictionary knows few words in the kana spellings that suit children, and cuts them: お|城, やっ|たね, 小|さい.
// It also parts a kanji from its reading in brackets, and a button or a number from what follows it.
bool splits_phrase(std::u16string_view text, std::size_t at) {
    if (at == text.size()) {
        return false;
    }
    const char16_t before = text[at - 1];
    const auto is_in = [](char16_t unit, UBlockCode block) { return ublock_getCode(unit) == block; };
    const bool is_prefix = is_one_of(before, u"おご") && is_in(text[at], UBLOCK_CJK_UNIFIED_IDEOGRAPHS);
    const bool is_ending = is_in(text[at], UBLOCK_HIRAGANA) &&
                           (is_in(before, UBLOCK_CJK_UNIFIED_IDEOGRAPHS) || is_in(before, UBLOCK_KATAKANA));
    const bool is_reading = text[at] == u'（' && is_in(before, UBLOCK_CJK_UNIFIED_IDEOGRAPHS);
    return is_prefix || is_ending || is_reading || is_one_of(before, u"っッ") || before == RichText::icon_character ||
           u_isdigit(before) != 0;
}

// In Chinese a button belongs to the verb before it: 按<a/>.
bool strands_button(std::u16string_view text, std::size_t at) {
    return text[at] == RichText::icon_character && text[at - 1] == u'按';
}

}  // namespace

BreakRules::BreakRules(const Language& language) : breaking_(language.breaking) {
    UErrorCode status = U_ZERO_ERROR;
    locale_ = icu::Locale::forLanguageTag(language.tag, status);
}

std::vector<Opportunity> BreakRules::find(std::u16string_view text, bool with_sentences) {
    const bool by_phrase = breaking_ == Breaking::phrases;
    if (!strict_) {
        strict_ = line_iterator(locale_, false);
        phrases_ = by_phrase ? line_iterator(icu::Locale::getJapanese(), true) : nullptr;
    }
    std::vector<Opportunity> found(text.size() + 1, Opportunity::none);
    for (const std::size_t at : boundaries(*strict_, text)) {
        const bool barred = at < text.size() && (splits_spaced_guillemets(text, at) || strands_button(text, at) ||
                                                 (is_trailing_mark(text[at]) && text[at - 1] != u' ') ||
                                                 (breaking_ == Breaking::words && !follows_word_end(text, at)));
        found[at] = barred ? Opportunity::none : by_phrase ? Opportunity::within_phrase : Opportunity::word;
    }
    if (by_phrase) {
        for (const std::size_t at : boundaries(*phrases_, text)) {
            if (found[at] != Opportunity::none && !splits_phrase(text, at)) {
                found[at] = Opportunity::word;
            }
        }
    }
    if (with_sentences) {
        mark_sentences(text, found);
    }
    return found;
}

void BreakRules::mark_sentences(std::u16string_view text, std::vector<Opportunity>& found) {
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (found[at] != Opportunity::none && is_one_of(before_spaces(text, at), u",;:，、；：،؛…")) {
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
        found[at] = found[at] == Opportunity::none ? Opportunity::none : Opportunity::sentence;
    }
}

}  // namespace xq
