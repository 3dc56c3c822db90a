#include "engine/reference/src/notation/description.hpp"

namespace xqref {
namespace {

// Every spelling of each value, in the order of its enumeration.
constexpr std::array<std::u32string_view, kind_count> kind_spellings{U"k帥帅將将",  U"a仕士",   U"eb相象", U"r車车俥伡",
                                                                     U"hn馬马傌㐷", U"c炮砲包", U"p兵卒"};
constexpr std::array<std::u32string_view, 3> action_spellings{U"+進进", U"-−退", U"=.平"};
constexpr std::array<std::u32string_view, 4> place_spellings{U"", U"+前", U"=.中", U"-−後后"};
constexpr std::array<std::u32string_view, 10> number_spellings{U"",    U"1一", U"2二", U"3三", U"4四",
                                                               U"5五", U"6六", U"7七", U"8八", U"9九"};

template <typename Value, std::size_t Count>
std::optional<Value> spelled(const std::array<std::u32string_view, Count>& spellings, char32_t character) {
    for (std::size_t index = 0; index < Count; ++index) {
        if (spellings[index].find(character) != std::u32string_view::npos) {
            return static_cast<Value>(index);
        }
    }
    return std::nullopt;
}

/// Takes the first character off `text` if it spells a value.
template <typename Value, std::size_t Count>
std::optional<Value> take_spelled(const std::array<std::u32string_view, Count>& spellings, std::u32string_view& text) {
    const std::optional<Value> value = text.empty() ? std::nullopt : spelled<Value>(spellings, text[0]);
    text.remove_prefix(value ? 1 : 0);
    return value;
}

/// Reads which piece moves: 炮二, 前炮, C+, +C, 前炮二, and for soldiers 二兵, 前六 and 26.
bool parse_subject(std::u32string_view text, Description& description) {
    description.place = take_spelled<Place>(place_spellings, text).value_or(Place::any);
    if (description.place == Place::any) {
        description.count = take_spelled<int>(number_spellings, text).value_or(0);
        description.place = description.count == 0 ? Place::any : Place::counted;
    }
    const std::optional<Kind> kind = take_spelled<Kind>(kind_spellings, text);
    description.kind = kind.value_or(Kind::soldier);
    if (description.place == Place::any) {
        description.place = take_spelled<Place>(place_spellings, text).value_or(Place::any);
    }
    description.file = take_spelled<int>(number_spellings, text).value_or(0);
    return text.empty() && (kind || description.file != 0);
}

}  // namespace

std::vector<Square> stack_on_file(const Position& position, Kind kind, int number) {
    const bool red = position.turn() == Side::red;
    std::vector<Square> stack;
    for (int row = 0; row < rank_count; ++row) {
        const Square square =
            red ? make_square(file_count - number, rank_count - 1 - row) : make_square(number - 1, row);
        if (position.at(square) == make_piece(position.turn(), kind)) {
            stack.push_back(square);
        }
    }
    return stack;
}

std::vector<Square> stacked_pieces(const Position& position, Kind kind) {
    std::vector<Square> pieces;
    for (int number = 1; number <= file_count; ++number) {
        const std::vector<Square> stack = stack_on_file(position, kind, number);
        if (stack.size() > 1) {
            pieces.insert(pieces.end(), stack.begin(), stack.end());
        }
    }
    return pieces;
}

std::optional<Description> parse_description(std::u32string_view text) {
    if (text.size() < 3) {
        return std::nullopt;
    }
    const std::optional<Action> action = spelled<Action>(action_spellings, text[text.size() - 2]);
    const std::optional<int> number = spelled<int>(number_spellings, text.back());
    Description description;
    if (!action || !number || !parse_subject(text.substr(0, text.size() - 2), description)) {
        return std::nullopt;
    }
    description.action = *action;
    description.number = *number;
    return description;
}

}  // namespace xqref
