#pragma once

#include <string_view>

#include "xqref/banqi.hpp"

namespace xq::test {

/// Rows 1 to 4 parted by spaces, with red to move: letters, '.' for empty and '#' for face down. What is left out is
/// empty. `unseen` has the letters of the face-down pieces.
[[nodiscard]] inline xqref::banqi::Position banqi_position(std::string_view rows, xqref::banqi::Options options = {},
                                                           std::string_view unseen = "") {
    namespace banqi = xqref::banqi;
    banqi::Position position(options);
    position.cells.fill(banqi::empty);
    position.unseen.fill(0);
    int row = 0;
    int column = 0;
    for (const char letter : rows) {
        if (letter == ' ') {
            ++row;
            column = 0;
        } else {
            position.cells.at(row * banqi::column_count + column++) =
                xqref::tabletop::piece_from_letter(letter).value_or(letter == '#' ? banqi::face_down : banqi::empty);
        }
    }
    for (const char letter : unseen) {
        ++position.unseen[xqref::tabletop::piece_from_letter(letter).value()];
    }
    return position;
}

[[nodiscard]] inline xqref::banqi::Options banqi_options(int bits) {
    return {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
}

}  // namespace xq::test
