// Looks a language's words up in its Hunspell dictionary, if one is installed.
#pragma once

#include <memory>
#include <string>
#include <vector>

namespace xq {

/// Differs whenever the language's dictionary is installed, removed or changed.
[[nodiscard]] std::string spelling_dictionary_identity(const std::string& tag);

/// Loading a dictionary takes longer than a whole rebuild, so its verdicts are kept in the user's cache, and it is
/// loaded only for a word that it has never seen.
class SpellingCheck {
public:
    explicit SpellingCheck(const std::string& tag);
    ~SpellingCheck();
    SpellingCheck(const SpellingCheck&) = delete;
    SpellingCheck& operator=(const SpellingCheck&) = delete;

    [[nodiscard]] bool is_on() const { return speller_ != nullptr; }

    /// The text's words count as right from now on, in any case. The check must be on.
    void accept(const std::u16string& text);
    /// The unknown words of a text's readings, each once. Those that its source has too are names, and pass.
    [[nodiscard]] std::vector<std::string> unknown_words(const std::vector<std::u16string>& readings,
                                                         const std::string& source);
    void keep_verdicts() const;

private:
    struct Speller;

    std::unique_ptr<Speller> speller_;
};

}  // namespace xq
