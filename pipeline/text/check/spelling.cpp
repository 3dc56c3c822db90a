#include "pipeline/text/check/spelling.hpp"

#include <fmt/core.h>
#include <unicode/brkiter.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <nuspell/dictionary.hxx>
#include <nuspell/finder.hxx>
#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "pipeline/base/cache.hpp"
#include "pipeline/base/hash.hpp"
#include "pipeline/base/unicode.hpp"
#include "pipeline/text/check/readings.hpp"
#include "pipeline/text/load/alphabet.hpp"

namespace xq {
namespace {

// Its .aff file, or "". A region's spelling is never checked by another's: en-GB does not take en_US.
std::filesystem::path find_dictionary(const std::string& tag) {
    const auto locale = likely_locale(tag);
    const std::string spoken = locale.getLanguage();
    std::vector<std::string> names = {fmt::format("{}_{}_{}", spoken, locale.getScript(), locale.getCountry())};
    if (std::string_view(likely_locale(spoken).getScript()) == locale.getScript()) {
        names.insert(names.end(), {fmt::format("{}_{}", spoken, locale.getCountry()), spoken});
    }
    std::vector<std::filesystem::path> folders;
    nuspell::append_default_dir_paths(folders);
    for (const auto& name : names) {
        if (auto found = nuspell::search_dirs_for_one_dict(folders, name); !found.empty()) {
            return found;
        }
    }
    return {};
}

std::string identity_of(std::filesystem::path rules) {
    const auto first = file_identity(rules);
    return rules.empty() ? "" : first + file_identity(rules.replace_extension(".dic"));
}

}  // namespace

struct SpellingCheck::Speller {
    std::filesystem::path rules;
    std::string cache_key;
    std::vector<UScriptCode> scripts;
    std::unique_ptr<icu::BreakIterator> breaker;
    std::optional<nuspell::Dictionary> dictionary;
    bool is_damaged = false;
    std::unordered_map<std::string, bool> verdicts;
    std::unordered_set<std::string> accepted;
    Cache cache{user_cache_dir() / "spelling"};

    Speller(std::filesystem::path file, const std::string& tag)
        : rules(std::move(file)), cache_key(Hasher().add(rules.string()).digest()), scripts(4) {
        UErrorCode status = U_ZERO_ERROR;
        const auto locale = likely_locale(tag);
        scripts.resize(uscript_getCode(locale.getName(), scripts.data(), static_cast<int>(scripts.size()), &status));
        breaker.reset(icu::BreakIterator::createWordInstance(locale, status));
        const auto stored = cache.get(cache_key, identity_of(rules)).value_or("");
        const auto kept = from_record<std::vector<std::pair<std::string, bool>>>(stored);
        verdicts.insert(kept.begin(), kept.end());
    }

    // Only whole words in the language's own letters. One that touches a placeholder is not whole.
    [[nodiscard]] std::vector<std::string> words_in(std::u16string text) const {
        std::erase(text, u'\u00AD');
        std::ranges::replace(text, u'’', u'\'');
        const icu::UnicodeString unicode(text.data(), static_cast<int>(text.size()));
        breaker->setText(unicode);
        const auto is_foreign = [&](char16_t unit) {
            UErrorCode status = U_ZERO_ERROR;
            const auto script = uscript_getScript(unit, &status);
            return unit != u'\'' && script != USCRIPT_INHERITED && std::ranges::count(scripts, script) == 0;
        };
        std::vector<std::string> words;
        for (int start = 0, end = 0; (end = breaker->next()) != icu::BreakIterator::DONE; start = end) {
            const auto word = std::u16string_view(text).substr(start, end - start);
            if (word.size() > 1 && std::ranges::none_of(word, is_foreign) && unicode[start - 1] != filled_in &&
                unicode[end] != filled_in) {
                words.push_back(to_utf8(word));
            }
        }
        return words;
    }

    bool knows(const std::string& word) {
        if (const auto verdict = verdicts.find(word); verdict != verdicts.end()) {
            return verdict->second;
        }
        try {
            if (!dictionary) {
                dictionary.emplace().load_aff_dic(rules);
            }
        } catch (const nuspell::Dictionary_Loading_Error&) {
            is_damaged = true;
        }
        // A dictionary that cannot be read is as good as none.
        return verdicts[word] = is_damaged || dictionary->spell(word);
    }
};

std::string spelling_dictionary_identity(const std::string& tag) {
    return identity_of(find_dictionary(tag));
}

SpellingCheck::SpellingCheck(const std::string& tag) {
    if (auto rules = find_dictionary(tag); !rules.empty()) {
        speller_ = std::make_unique<Speller>(std::move(rules), tag);
    }
}

SpellingCheck::~SpellingCheck() = default;

void SpellingCheck::accept(const std::u16string& text) {
    for (const auto& word : speller_->words_in(text)) {
        speller_->accepted.insert(without_case(word));
    }
}

std::vector<std::string> SpellingCheck::unknown_words(const std::vector<std::u16string>& readings,
                                                      const std::string& source) {
    std::vector<std::string> unknown;
    if (!is_on()) {
        return unknown;
    }
    for (const auto& reading : readings) {
        for (const auto& word : speller_->words_in(reading)) {
            // In "l'Éléphant" or "Xiang's", the name is enough.
            const auto is_accepted = [&](const std::string& part) {
                return speller_->accepted.contains(without_case(part));
            };
            if (!speller_->knows(word) && !is_accepted(word) && !is_accepted(word.substr(0, word.find('\''))) &&
                !is_accepted(word.substr(word.find('\'') + 1)) && source.find(word) == std::string::npos &&
                std::ranges::count(unknown, word) == 0) {
                unknown.push_back(word);
            }
        }
    }
    return unknown;
}

void SpellingCheck::keep_verdicts() const {
    if (is_on() && speller_->dictionary) {
        speller_->cache.put(speller_->cache_key, to_record(speller_->verdicts), identity_of(speller_->rules));
    }
}

}  // namespace xq
