// A language's hyphenation patterns, in libhyphen's format.
#pragma once

#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace xq {

/// A place where a line may end inside a word. Some languages respell the word there: asszony, but asz-szony.
struct WordBreak {
    int at = 0;             ///< In UTF-16 units.
    int replaced = 0;       ///< The units from there on that give way to the two texts below.
    std::u16string before;  ///< Ends the line.
    std::u16string after;   ///< Starts the next.
};

/// Safe to share between threads. The patterns are sorted on first use, as most builds need none of them.
class Patterns {
public:
    Patterns(std::string name, std::string sha256, std::string bytes);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& sha256() const { return sha256_; }
    [[nodiscard]] bool is_readable() const { return !encoding_.empty(); }

    /// In order, for one word of letters. At least two of them stay on either line.
    [[nodiscard]] std::vector<WordBreak> breaks_in(std::u16string_view word) const;

private:
    struct Pattern {
        std::string letters;
        std::string_view line;
    };
    /// A file may have two: for the parts of compounds, and for syllables.
    struct Level {
        std::string settings;
        std::vector<Pattern> patterns;  ///< By their letters.

        /// Adds the patterns of these letters to the file. False if none starts with them.
        bool copy(const std::string& letters, std::string& file) const;
    };

    void read_levels() const;
    /// A file that breaks this word just as the whole one does, which libhyphen may take seconds to load.
    [[nodiscard]] std::string excerpt_for(std::string_view word) const;

    std::string name_;
    std::string sha256_;
    std::string bytes_;
    std::string encoding_;  ///< As ICU names it.
    mutable std::once_flag reading_;
    mutable std::vector<Level> levels_;
};

}  // namespace xq
