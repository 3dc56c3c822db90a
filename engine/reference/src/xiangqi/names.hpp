// The English words that messages use.
#pragma once

#include <string>
#include <string_view>

#include "xqref/board.hpp"

namespace xqref {

[[nodiscard]] constexpr std::string_view side_name(Side side) {
    return side == Side::red ? "Red" : "Black";
}

[[nodiscard]] constexpr std::string_view kind_name(Kind kind) {
    constexpr std::array<std::string_view, kind_count> names{"general", "advisor", "elephant", "chariot",
                                                             "horse",   "cannon",  "soldier"};
    return names[static_cast<int>(kind)];
}

[[nodiscard]] inline std::string square_name(Square square) {
    return {static_cast<char>('a' + file_of(square)), static_cast<char>('0' + rank_of(square))};
}

}  // namespace xqref
