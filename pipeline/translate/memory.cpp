#include "pipeline/translate/memory.hpp"

#include <fmt/core.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <bitset>
#include <tuple>

#include "pipeline/base/suggest.hpp"
#include "pipeline/base/unicode.hpp"
#include "pipeline/translate/pieces.hpp"

namespace xq::workbench {
namespace {

constexpr int least_offered_likeness = 60;
constexpr std::size_t most_offered = 3;
// Comparing takes quadratic time, and the start of a long text tells enough.
constexpr std::size_t most_letters = 200;
constexpr std::string_view set_aside_mark = " (set aside";

struct Letters {
    std::u32string text;
    std::bitset<256> has;

    explicit Letters(std::string_view sentence) {
        for (const char32_t c : to_utf32(words_of(sentence))) {
            if (u_isalnum(static_cast<UChar32>(c)) != 0 && text.size() < most_letters) {
                text += static_cast<char32_t>(u_tolower(static_cast<UChar32>(c)));
                has.set(text.back() % has.size());
            }
        }
    }

    [[nodiscard]] int likeness(const Letters& other) const {
        const auto longer = std::max(text.size(), other.text.size());
        const auto after = [&](std::size_t edits) { return static_cast<int>(100 * (longer - edits) / longer); };
        // Each letter that one has and the other lacks takes an edit, which rules out most pairs at little cost.
        if (longer == 0 || after((has & ~other.has).count()) < least_offered_likeness) {
            return 0;
        }
        return after(edit_distance(text, other.text));
    }
};

struct Remembered {
    Suggestion suggestion;
    Letters letters;
    bool is_live = false;
};

void remember(const Language& language, bool is_live, std::vector<Remembered>& memory) {
    for (const auto& [key, translation] : language.dictionary) {
        // A text that waits for review may not say what its key does.
        if (is_live && !translation.was.text.empty()) {
            continue;
        }
        const auto source = is_live ? key : key.substr(0, key.rfind(set_aside_mark));
        const auto add = [&](const Wording& wording) {
            if (!wording.text.empty()) {
                memory.push_back({{source, wording.text}, Letters(source), is_live});
            }
        };
        add(translation.wording);
        for (const auto& [context, wording] : translation.contexts) {
            add(wording);
        }
    }
}

std::vector<Suggestion> best_of(const std::vector<Remembered>& memory, const std::string& sentence) {
    const Letters letters(sentence);
    std::vector<Suggestion> near;
    for (const auto& [suggestion, known, is_live] : memory) {
        const int likeness = is_live && suggestion.source == sentence ? 0 : letters.likeness(known);
        if (likeness >= least_offered_likeness) {
            near.push_back({suggestion.source, suggestion.text, likeness});
        }
    }
    std::ranges::sort(near, [](const Suggestion& a, const Suggestion& b) {
        return std::tie(b.likeness, a.source, a.text) < std::tie(a.likeness, b.source, b.text);
    });
    std::vector<Suggestion> best;
    for (const auto& suggestion : near) {
        if (best.size() < most_offered && std::ranges::count(best, suggestion.text, &Suggestion::text) == 0) {
            best.push_back(suggestion);
        }
    }
    return best;
}

}  // namespace

std::string set_aside_key(const std::string& source, int number) {
    return fmt::format("{}{}{})", source, set_aside_mark, number > 1 ? fmt::format(" {}", number) : "");
}

Language read_obsolete(const Project& project, const Language& language, const Files& strings) {
    Language obsolete;
    Findings ignored;
    const auto* file = find_file(strings, language.folder() + "/obsolete.yaml");
    if (const auto root = file != nullptr ? yaml::parse(*file, ignored) : std::nullopt) {
        read_translations(*root, project.conventions, obsolete, ignored);
    }
    return obsolete;
}

std::vector<std::vector<Suggestion>> recall(const std::vector<std::string>& sentences, const Project& project,
                                            const Language& language, const Files& strings) {
    std::vector<Remembered> memory;
    remember(language, true, memory);
    remember(read_obsolete(project, language, strings), false, memory);
    return mapped(sentences, [&](const std::string& sentence) { return best_of(memory, sentence); });
}

}  // namespace xq::workbench
