// Where a language lets a line, or a page, end.
#pragma once

#include <unicode/brkiter.h>

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "pipeline/text/load/language.hpp"

namespace xq {

/// How good a place is for a break, from worst to best.
enum class Opportunity : std::uint8_t {
    none,
    last_resort,    ///< Before a dash. Taken only if the text would have too many lines for its box.
    poor,           ///< Inside a Japanese word, or behind a word of one letter. Taken only if nothing better fits.
    within_phrase,  ///< Inside a Japanese phrase, or where patterns hyphenate. Taken only if the whole does not fit.
    word,
    clause,    ///< Behind a comma or the like. Known only to `with_sentences`.
    sentence,  ///< Likewise.
};

/// ICU's iterators with our tailoring, for one thread at a time. Each is made on first use, since most labels need
/// none.
class BreakRules {
public:
    explicit BreakRules(const Language& language);

    /// The opportunity before each unit of the text, and at its end.
    [[nodiscard]] std::vector<Opportunity> find(std::u16string_view text, bool with_sentences);

private:
    void mark_phrases(std::u16string_view text, std::vector<Opportunity>& found);
    void mark_sentences(std::u16string_view text, std::vector<Opportunity>& found);

    icu::Locale locale_;
    Breaking breaking_;
    bool binds_short_words_;
    std::unique_ptr<icu::BreakIterator> strict_;
    std::unique_ptr<icu::BreakIterator> phrases_;
    std::unique_ptr<icu::BreakIterator> words_;
    std::unique_ptr<icu::BreakIterator> sentences_;
};

}  // namespace xq
