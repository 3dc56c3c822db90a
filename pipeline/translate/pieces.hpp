// Tells a text's words from its tags and placeholders. It takes any text, however faulty its message syntax is.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace xq::workbench {

struct Piece {
    enum class Kind {
        words,
        code,    ///< A tag, a placeholder or the frame of a `select`, which a translation keeps as it is.
        syntax,  ///< An entity or the frame of a `plural`, which each language writes in its own way.
    };

    Kind kind = Kind::words;
    std::string_view text;
};

/// Together, the pieces are the whole text.
[[nodiscard]] std::vector<Piece> split_into_pieces(std::string_view text);

/// The text with a space in place of all that is not words.
[[nodiscard]] std::string words_of(std::string_view text);

}  // namespace xq::workbench
