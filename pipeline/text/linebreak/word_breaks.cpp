#include "pipeline/text/linebreak/word_breaks.hpp"

#include <unicode/uchar.h>

#include <algorithm>

namespace xq {
namespace {

constexpr std::size_t shortest_word = 5;
// With a soft hyphen or a word joiner, the translator has said how the word breaks.
constexpr std::u16string_view own_marks = u"\u00AD\u2060";

bool is_in_word(char16_t unit) {
    return (U_GET_GC_MASK(unit) & (U_GC_L_MASK | U_GC_M_MASK)) != 0 || unit == u'·' ||
           own_marks.find(unit) != std::u16string_view::npos;
}

void add_pattern_breaks(std::u16string_view text, const Patterns& patterns, std::vector<WordBreak>& breaks) {
    for (const auto* begin = text.begin(); begin != text.end();) {
        begin = std::find_if(begin, text.end(), is_in_word);
        const std::u16string_view word(begin, std::find_if_not(begin, text.end(), is_in_word));
        if (word.size() >= shortest_word && word.find_first_of(own_marks) == std::u16string_view::npos) {
            for (auto& found : patterns.breaks_in(word)) {
                // The hyphen takes the place of the dot in Catalan's l·l.
                if (found.replaced == 0 && (word[found.at - 1] == u'·' || word[found.at] == u'·')) {
                    found.at -= word[found.at] == u'·' ? 0 : 1;
                    found.replaced = 1;
                }
                found.at += static_cast<int>(begin - text.begin());
                breaks.push_back(std::move(found));
            }
        }
        begin += word.size();
    }
}

void add_repeated_hyphens(std::u16string_view text, std::vector<WordBreak>& breaks) {
    for (int at = 2; at < std::ssize(text); ++at) {
        if ((text[at - 1] == u'-' || text[at - 1] == u'‐') && u_isalpha(text[at - 2]) != 0 &&
            u_isalpha(text[at]) != 0) {
            breaks.push_back({at, 0, u"", {text[at - 1]}});
        }
    }
}

}  // namespace

std::vector<WordBreak> find_word_breaks(std::u16string_view text, const Language& language, Hyphens hyphens) {
    std::vector<WordBreak> breaks;
    if (hyphens == Hyphens::by_patterns) {
        add_pattern_breaks(text, *language.patterns, breaks);
    }
    if (language.repeats_hyphen) {
        add_repeated_hyphens(text, breaks);
    }
    return breaks;
}

}  // namespace xq
