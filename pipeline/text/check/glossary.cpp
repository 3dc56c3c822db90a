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

}  // namespace

GlossaryCheck::GlossaryCheck(const Script& script, const Language& language) {
    for (const auto& source : script.terms) {
        Term term{source.text};
        const auto* translation = language.find(source.text);
        if (const auto* wording = translation != nullptr ? translation->wording_for(source) : nullptr) {
            term.translation = wording->text;
            term.stems.push_back(stem_of(wording->text));
            for (const auto& [name, form] : translation->forms) {
                term.stems.push_back(stem_of(form.text));
            }
        }
        terms_.push_back(std::move(term));
        for (const auto& word : source.except) {
            terms_.push_back({word});
        }
    }
    std::erase_if(terms_, [](const Term& term) { return term.source.empty(); });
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
        auto at = present[static_cast<unsigned char>(term.source.back())] ? rest.find(term.source) : std::string::npos;
        if (at == std::string::npos) {
            continue;
        }
        for (; at != std::string::npos; at = rest.find(term.source, at)) {
            rest.replace(at, term.source.size(), " ");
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
