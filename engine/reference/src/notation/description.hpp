// What WXF and Chinese notation both say, apart from their spelling.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "xqref/position.hpp"

namespace xqref {

enum class Action : std::uint8_t { advance, retreat, traverse };

/// Which of several like pieces on a file.
enum class Place : std::uint8_t { any, front, middle, rear, counted };

/// Files are numbered 1 to 9 from the mover's right.
struct Description {
    Kind kind = Kind::soldier;
    /// 0 when left out.
    int file = 0;
    Place place = Place::any;
    /// With Place::counted: from 1, front to back. With no file, it runs through the stacked files from the right.
    int count = 0;
    Action action = Action::advance;
    /// A file, or for a move along one, the number of steps.
    int number = 0;
};

[[nodiscard]] constexpr int file_number(Side side, int file) {
    return side == Side::red ? file_count - file : file + 1;
}

/// The mover's pieces of a kind on a numbered file, from front to back.
[[nodiscard]] std::vector<Square> stack_on_file(const Position& position, Kind kind, int number);

/// Those that share their file with a like piece: from the right, and from front to back.
[[nodiscard]] std::vector<Square> stacked_pieces(const Position& position, Kind kind);

/// Whether the number after an advance or a retreat is a file, and not a count of steps.
[[nodiscard]] constexpr bool moves_aslant(Kind kind) {
    return kind == Kind::advisor || kind == Kind::elephant || kind == Kind::horse;
}

/// Reads the result of plain_move in either spelling, or a mixture.
[[nodiscard]] std::optional<Description> parse_description(std::u32string_view text);

}  // namespace xqref
