#include "pipeline/text/check/glossary.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <bitset>

#include "pipeline/base/unicode.hpp"

namespace xq {
namespace {

// Without case, soft hyphens or the difference between kinds of space.
std::u32string comparable(std::string text) {
    constexpr std::string_view shy = "&shy;";
    for (auto at = text.find(shy); at != std::string::npos; at = text.find(shy, at)) {
        text.erase(at, shy.size());
    }
    auto folded = to_utf32(text);
    std::erase(folded, U'\u00AD');
    for (auto& character : folded) {
        character = character == U'\u00A0'
                        ? U' '
                        : static_cast<char32_t>(u_foldCase(static_cast<UChar32>(character), U_FOLD_CASE_DEFAULT));
    }
    return folded;
}

// A long word may change its last letter as it inflects: "chase" is in "chasing", and "пешка" in "пешку".
std::u32string stem_of(const std::string& word) {
    constexpr std::size_t shortest_stem = 4;
    auto stem = comparable(word);
    if (stem.size() > shortest_stem && !is_wide(stem.back())) {
        stem.pop_back();
    }
    return stem;
}

bool is_cased(char32_t character) {
    return u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_CASED) != 0;
}

// Takes the term out wherever the text names it. In an alphabet, that is as a word of its own, in either case and
// perhaps with a short ending: "cat" is in "Cats", but not in "location", "catalogue" or "{cat}".
bool take_word(std::string& text, const std::string& term) {
    constexpr std::ptrdiff_t longest_ending = 2;
    auto rest = comparable(text);
    const auto word = comparable(term);
    bool is_named = false;
    for (auto at = rest.find(word); at != std::u32string::npos; at = rest.find(word, at + 1)) {
        const auto end = rest.begin() + static_cast<std::ptrdiff_t>(at + word.size());
        const char32_t before = at > 0 ? rest[at - 1] : U' ';
        const bool is_markup = before == U'{' || before == U'<' || before == U'/';
        if (!is_cased(before) && !is_markup && std::find_if_not(end, rest.end(), is_cased) - end <= longest_ending) {
            rest.replace(at, word.size(), 1, U' ');
            is_named = true;
        }
    }
    text = to_utf8(rest);
    return is_named;
}

// The same for a script whose words run together, or take prefixes.
bool take_characters(std::string& text, const std::string& term) {
    const auto first = text.find(term);
    for (auto at = first; at != std::string::npos; at = text.find(term, at)) {
        text.replace(at, term.size(), " ");
    }
    return first != std::string::npos;
}

}  // namespace

GlossaryCheck::GlossaryCheck(const Script& script, const Language& language) {
    for (const auto& source : script.terms) {
        Term term{source.text};
        if (const auto* wording = language.wording_for(source)) {
            term.translation = wording->text;
            term.stems.push_back(stem_of(wording->text));
            for (const auto& [name, form] : language.find(source.text)->forms) {
                term.stems.push_back(stem_of(form.text));
            }
        }
        terms_.push_back(std::move(term));
        for (const auto& word : source.except) {
            terms_.push_back({word});
        }
    }
    std::erase_if(terms_, [](const Term& term) { return term.source.empty(); });
    for (auto& term : terms_) {
        term.is_word = std::ranges::none_of(to_utf32(term.source), is_wide) && is_cased(to_utf32(term.source).front());
    }
    std::stable_sort(terms_.begin(), terms_.end(),
                     [](const Term& a, const Term& b) { return a.source.size() > b.source.size(); });
}

std::vector<GlossaryCheck::Term> GlossaryCheck::terms_missed(std::string_view source,
                                                             std::string_view translation) const {
    std::vector<Term> missed;
    std::string rest(source);
    std::u32string translated;
    // Searching is slow in Chinese, whose characters start with the same few bytes. Their last bytes rule most out.
    std::bitset<256> present;
    for (const unsigned char byte : source) {
        present[byte] = true;
    }
    for (const auto& term : terms_) {
        const bool may_be_there = present[static_cast<unsigned char>(term.source.back())];
        if (term.is_word ? !take_word(rest, term.source) : !may_be_there || !take_characters(rest, term.source)) {
            continue;
        }
        translated = translated.empty() ? comparable(std::string(translation)) : translated;
        const auto appears = [&](const std::u32string& stem) {
            return !stem.empty() && translated.find(stem) != std::u32string::npos;
        };
        if (!term.stems.empty() && std::ranges::none_of(term.stems, appears)) {
            missed.push_back(term);
        }
    }
    return missed;
}

}  // namespace xq
