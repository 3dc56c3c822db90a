#include "pipeline/text/load/pseudo.hpp"

#include <algorithm>

#include "pipeline/base/unicode.hpp"
#include "pipeline/text/load/markup_syntax.hpp"

namespace xq {
namespace {

void disguise(Wording& wording, bool bracketed) {
    if (!wording.text.empty()) {
        wording.text = bracketed ? "[" + pseudo_translate(wording.text) + "]" : pseudo_translate(wording.text);
    }
}

}  // namespace

std::string pseudo_translate(std::string_view text) {
    // All of Latin-1, which even the smallest fonts have.
    constexpr std::u32string_view plain = U"aeiouAEIOUcnyCNY";
    constexpr std::u32string_view accented = U"áéïöüÁÉÏÖÜçñýÇÑÝ";
    constexpr std::size_t vowels = 5;
    const auto characters = to_utf32(text);
    std::u32string result;
    int depth = 0;
    for (std::u32string_view rest = characters; !rest.empty();) {
        depth += rest[0] == U'{' ? 1 : rest[0] == U'}' ? -1 : 0;
        const auto length = std::max<std::size_t>(markup_length(rest), 1);
        const auto letter = depth % 2 == 0 ? plain.find(rest[0]) : std::u32string_view::npos;
        if (letter == std::u32string_view::npos) {
            result += rest.substr(0, length);
        } else {
            result += accented[letter];
            result += letter < 2 * vowels ? accented.substr(letter % vowels, 1) : U"";
        }
        rest.remove_prefix(length);
    }
    return to_utf8(result);
}

void add_pseudo_language(Project& project) {
    const auto* reference = project.reference();
    Language pseudo = reference != nullptr ? *reference : project.languages.front();
    pseudo.fallback.text = pseudo.tag;
    pseudo.tag = pseudo_tag;
    pseudo.name.text = "[Pséüdö]";
    pseudo.draft = true;
    for (const auto* string : project.script.translatable()) {
        auto& translation = pseudo.dictionary[string->text];
        if (translation.wording_for(*string) == nullptr) {
            translation.wording = {string->text, string->where};
        }
    }
    for (auto& [source, translation] : pseudo.dictionary) {
        // A term goes inside other sentences, which have their own brackets.
        const bool bracketed = std::ranges::count(project.script.terms, source, &SourceString::text) == 0;
        disguise(translation.wording, bracketed);
        disguise(translation.short_wording, bracketed);
        for (auto* wordings : {&translation.contexts, &translation.speakers, &translation.shorts, &translation.forms}) {
            for (auto& [name, wording] : *wordings) {
                disguise(wording, bracketed);
            }
        }
    }
    project.languages.push_back(std::move(pseudo));
}

}  // namespace xq
