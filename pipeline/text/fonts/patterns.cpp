#include "pipeline/text/fonts/patterns.hpp"

#include <hyphen.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "pipeline/base/unicode.hpp"

namespace xq {
namespace {

constexpr int least_letters = 2;

std::string encoding_named_in(std::string_view patterns) {
    std::string name(trim(patterns.substr(0, std::min<std::size_t>(patterns.find('\n'), MAX_NAME))));
    name.erase(0, name.starts_with("microsoft-") ? name.find('-') + 1 : 0);
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(name.c_str(), &status));
    return U_SUCCESS(status) != 0 && (name == "UTF-8" || ucnv_getMaxCharSize(converter.getAlias()) == 1) ? name : "";
}

std::u16string decoded(std::string_view bytes, const std::string& encoding) {
    const icu::UnicodeString text(bytes.data(), static_cast<int>(bytes.size()), encoding.c_str());
    return {text.getBuffer(), static_cast<std::size_t>(text.length())};
}

std::string encoded(const std::u16string& text, const std::string& encoding) {
    const icu::UnicodeString units(text.data(), static_cast<int>(text.size()));
    std::string bytes(3 * text.size(), '\0');
    bytes.resize(units.extract(0, units.length(), bytes.data(), bytes.size(), encoding.c_str()));
    return bytes;
}

// At each letter libhyphen applies only the longest match, and expects a file in which that holds all the shorter ones.
// Half of Debian's files are not so prepared, and would get too few breaks, and wrong ones. A state's fallback is its
// next shorter match, and both sets of digits end at the same letter.
void merge_shorter_matches(HyphenDict& level, int number, std::vector<bool>& is_merged) {
    HyphenState& state = level.states[number];
    if (is_merged[number] || state.fallback_state < 0) {
        return;
    }
    is_merged[number] = true;
    merge_shorter_matches(level, state.fallback_state, is_merged);
    const HyphenState& shorter = level.states[state.fallback_state];
    if (shorter.match == nullptr || shorter.repl != nullptr || state.repl != nullptr) {
        return;
    }
    const std::string_view more = shorter.match;
    std::string digits = state.match != nullptr ? state.match : "";
    digits.insert(0, more.size() - std::min(more.size(), digits.size()), '0');
    std::transform(more.rbegin(), more.rend(), digits.rbegin(), digits.rbegin(),
                   [](char a, char b) { return std::max(a, b); });
    std::free(state.match);
    state.match = strdup(digits.c_str());
}

using Dictionary = std::unique_ptr<HyphenDict, decltype(&hnj_hyphen_free)>;

// A file of two levels was written for libhyphen. To one of a single level, it adds a first of its own.
Dictionary compile(std::string patterns) {
    FILE* file = fmemopen(patterns.data(), patterns.size(), "r");
    Dictionary dictionary(hnj_hyphen_load_file(file), hnj_hyphen_free);
    std::fclose(file);
    if (auto* own = dictionary->nextlevel; own != nullptr && patterns.find("\nNEXTLEVEL") == std::string::npos) {
        std::vector<bool> is_merged(own->num_states);
        for (int state = 0; state < own->num_states; ++state) {
            merge_shorter_matches(*own, state, is_merged);
        }
    }
    return dictionary;
}

}  // namespace

Patterns::Patterns(std::string name, std::string sha256, std::string bytes)
    : name_(std::move(name)), sha256_(std::move(sha256)), bytes_(std::move(bytes)) {
    bytes_.erase(0, bytes_.starts_with("\uFEFF") ? 3 : 0);
    encoding_ = encoding_named_in(bytes_);
}

void Patterns::read_levels() const {
    levels_.resize(1);
    for (std::string_view rest = bytes_; !rest.empty();) {
        const auto line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        if (line.starts_with("NEXTLEVEL")) {
            levels_.emplace_back().settings = "NEXTLEVEL\n";
        } else if (line.data() == bytes_.data() || line.substr(0, line.find(' ')).ends_with("HYPHENMIN") ||
                   line.starts_with("NOHYPHEN")) {
            levels_.back().settings.append(line) += '\n';
        } else {
            std::string letters(line.begin(),
                                std::ranges::find_if(line, [](unsigned char c) { return c <= ' ' || c == '/'; }));
            std::erase_if(letters, [](char c) { return c >= '0' && c <= '9'; });
            levels_.back().patterns.push_back({std::move(letters), line});
        }
    }
    for (auto& level : levels_) {
        std::stable_sort(level.patterns.begin(), level.patterns.end(),
                         [](const Pattern& a, const Pattern& b) { return a.letters < b.letters; });
    }
}

bool Patterns::Level::copy(const std::string& letters, std::string& file) const {
    auto found = std::ranges::lower_bound(patterns, letters, {}, &Pattern::letters);
    if (found == patterns.end() || !found->letters.starts_with(letters)) {
        return false;
    }
    // The mere start of a pattern counts as a match too.
    file.append(letters) += '\n';
    for (; found != patterns.end() && found->letters == letters; ++found) {
        file.append(found->line) += '\n';
    }
    return true;
}

// A full stop stands for the edge of a word, and any part of a compound counts as one.
std::string Patterns::excerpt_for(std::string_view word) const {
    std::call_once(reading_, [&] { read_levels(); });
    std::string file;
    for (const auto& level : levels_) {
        file += level.settings;
        for (std::size_t start = 0; start < word.size(); ++start) {
            for (std::string letters : {"", "."}) {
                for (auto next = start; next < word.size() && level.copy(letters += word[next], file); ++next) {
                    level.copy(letters + '.', file);
                }
            }
        }
    }
    return file;
}

std::vector<WordBreak> Patterns::breaks_in(std::u16string_view word) const {
    std::u16string lower;
    for (const char16_t unit : word) {
        lower += static_cast<char16_t>(u_tolower(unit));
    }
    const auto bytes = encoded(lower, encoding_);
    // A word with a letter that the patterns' encoding lacks is foreign.
    if (decoded(bytes, encoding_) != lower) {
        return {};
    }
    std::string marks(bytes.size() + 5, '\0');
    char** spellings = nullptr;
    int* starts = nullptr;
    int* lengths = nullptr;
    hnj_hyphen_hyphenate3(compile(excerpt_for(bytes)).get(), bytes.c_str(), static_cast<int>(bytes.size()),
                          marks.data(), nullptr, &spellings, &starts, &lengths, least_letters, least_letters,
                          least_letters, least_letters);
    std::vector<WordBreak> breaks;
    const int size = static_cast<int>(word.size());
    for (int at = least_letters; at + least_letters <= size; ++at) {
        if (marks[at - 1] % 2 == 0) {
            continue;
        }
        if (spellings == nullptr || spellings[at - 1] == nullptr) {
            breaks.push_back({at, 0, u"-"});
            continue;
        }
        const auto spelling = decoded(spellings[at - 1], encoding_);
        const auto hyphen = spelling.find(u'=');
        const int start = at - starts[at - 1];
        // The patterns spell in small letters only.
        if (hyphen != std::u16string::npos && start > 0 && start < size && start + lengths[at - 1] <= size &&
            word[start] == lower[start]) {
            breaks.push_back({start, lengths[at - 1], spelling.substr(0, hyphen) + u'-', spelling.substr(hyphen + 1)});
        }
    }
    for (std::size_t i = 0; spellings != nullptr && i < bytes.size(); ++i) {
        std::free(spellings[i]);
    }
    std::free(static_cast<void*>(spellings));
    std::free(starts);
    std::free(lengths);
    return breaks;
}

}  // namespace xq
