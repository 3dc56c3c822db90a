// The letters of a text as a font has to draw them: each with its marks, and in the form that its neighbours ask for.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace xq {

struct LetterForm {
    std::u32string characters;  ///< A grapheme, without what is invisible.
    bool joins_before = false;
    bool joins_after = false;

    /// A text that shows just this.
    [[nodiscard]] std::u16string alone() const;
    auto operator<=>(const LetterForm&) const = default;
};

/// The grapheme from `begin` to `end` of the text.
[[nodiscard]] LetterForm letter_form_at(std::u16string_view text, int begin, int end);

/// The letter alone, and in each way that it can join.
[[nodiscard]] std::vector<LetterForm> forms_of(char32_t letter);

/// For a Hangul syllable that is not among the 2,350 common ones, those that differ from it in one jamo. A font has
/// too many syllables to compare them all, and takes the least care over the rare ones.
[[nodiscard]] std::u32string neighbours_of_rare_syllable(char32_t character);

}  // namespace xq
