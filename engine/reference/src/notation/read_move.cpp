#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "engine/reference/src/notation/algebraic.hpp"
#include "engine/reference/src/notation/description.hpp"
#include "engine/reference/src/notation/text.hpp"
#include "engine/reference/src/xiangqi/names.hpp"
#include "xqref/notation.hpp"

namespace xqref {
namespace {

bool holds_place(const Description& description, std::size_t index, std::size_t stack) {
    switch (description.place) {
        case Place::any:
            return true;
        case Place::front:
            return stack > 1 && index == 0;
        case Place::middle:
            return stack > 2 && stack == 2 * index + 1;
        case Place::rear:
            return stack > 1 && index + 1 == stack;
        default:
            return stack > 1 && index + 1 == static_cast<std::size_t>(description.count);
    }
}

std::vector<Square> described_pieces(const Position& position, const Description& description) {
    std::vector<Square> pieces;
    const auto pick_from = [&](const std::vector<Square>& stack) {
        for (std::size_t index = 0; index < stack.size(); ++index) {
            if (holds_place(description, index, stack.size())) {
                pieces.push_back(stack[index]);
            }
        }
    };
    if (description.place == Place::counted && description.file == 0) {
        pick_from(stacked_pieces(position, description.kind));
        return pieces;
    }
    for (int number = 1; number <= file_count; ++number) {
        if (description.file == 0 || description.file == number) {
            pick_from(stack_on_file(position, description.kind, number));
        }
    }
    return pieces;
}

std::optional<Square> described_destination(Side side, Square from, const Description& description) {
    const int named_file = side == Side::red ? file_count - description.number : description.number - 1;
    if (description.action == Action::traverse) {
        return make_square(named_file, rank_of(from));
    }
    const int file = moves_aslant(description.kind) ? named_file : file_of(from);
    int steps = description.number;
    if (description.kind == Kind::horse) {
        steps = std::abs(file - file_of(from)) == 2 ? 1 : 2;
    } else if (moves_aslant(description.kind)) {
        steps = description.kind == Kind::advisor ? 1 : 2;
    }
    const bool upward = (description.action == Action::advance) == (side == Side::red);
    const int rank = rank_of(from) + (upward ? steps : -steps);
    return on_board(file, rank) ? std::optional(make_square(file, rank)) : std::nullopt;
}

Refusal no_such_piece(const Position& position, const Description& description, std::string_view text) {
    constexpr std::array<std::string_view, 5> places{"", "front ", "middle ", "rear ", "such "};
    return {RefusalCode::no_piece,
            fmt::format("{} names no piece: {} has no {}{}{}.", quoted_text(text), side_name(position.turn()),
                        places[static_cast<int>(description.place)], kind_name(description.kind),
                        description.file == 0 ? "" : fmt::format(" on file {}", description.file))};
}

Refusal ambiguous_move(const Position& position, const std::vector<Move>& moves, std::string_view text) {
    const Notation spelling = plain_move(text)[0] > U'~' ? Notation::chinese : Notation::wxf;
    std::string choices;
    for (const Move move : moves) {
        choices += fmt::format("{}{} ({})", choices.empty() ? "" : " or ", write_move(position, move, spelling),
                               to_iccs(move));
    }
    return {RefusalCode::bad_move, fmt::format("{} is ambiguous: it fits {} {}s. Write {}.", quoted_text(text),
                                               moves.size(), kind_name(kind_of(position.at(moves[0].from))), choices)};
}

/// The one legal move among those that the text could mean.
std::variant<Move, Refusal> only_legal(const Position& position, const std::vector<Move>& meant,
                                       std::string_view text) {
    std::vector<Move> legal;
    Refusal refusal{RefusalCode::not_legal, fmt::format("{} would leave the board.", quoted_text(text))};
    // A piece that fails only by exposing its general is the one that was meant. Next is one that breaks a named rule.
    const auto nearness = [](RefusalCode code) {
        const bool exposes = code == RefusalCode::in_check || code == RefusalCode::generals_face;
        return exposes ? 2 : static_cast<int>(code != RefusalCode::not_legal);
    };
    for (const Move move : meant) {
        const std::optional<Refusal> broken = refusal_of(position, move);
        if (!broken) {
            legal.push_back(move);
        } else if (nearness(broken->code) >= nearness(refusal.code)) {
            refusal = *broken;
        }
    }
    if (legal.size() == 1) {
        return legal[0];
    }
    return legal.empty() ? refusal : ambiguous_move(position, legal, text);
}

std::variant<Move, Refusal> resolve(const Position& position, const Description& description, std::string_view text) {
    const std::vector<Square> pieces = described_pieces(position, description);
    if (pieces.empty()) {
        return no_such_piece(position, description, text);
    }
    std::vector<Move> meant;
    for (const Square from : pieces) {
        if (const std::optional<Square> to = described_destination(position.turn(), from, description)) {
            meant.push_back({from, *to});
        }
    }
    return only_legal(position, meant, text);
}

std::variant<Move, Refusal> read_from_rank_0(const Position& position, const std::optional<Algebraic>& written,
                                             std::string_view text) {
    const std::vector<Move> meant = written ? moves_fitting(position, *written, 0) : std::vector<Move>{};
    // Before ICCS, since R0a1 and C4e4 name a piece and its rank.
    if (std::ranges::any_of(meant, [&](Move move) { return position.is_legal(move); })) {
        return only_legal(position, meant, text);
    }
    if (const std::optional<Move> move = from_iccs(text)) {
        return only_legal(position, {*move}, text);
    }
    if (const std::optional<Description> description = parse_description(plain_move(text))) {
        return resolve(position, *description, text);
    }
    // A bare point that no soldier can reach is more likely half of a move.
    if (written && written->kind && written->kind != Kind::soldier) {
        return meant.empty() && written->rank < rank_count
                   ? no_such_piece(position, {.kind = *written->kind, .place = Place::counted}, text)
                   : only_legal(position, meant, text);
    }
    return Refusal{RefusalCode::bad_move,
                   fmt::format("{} is not a move. Write one like h2e2 (files a-i, ranks 0-9), C2=5 or 炮二平五.",
                               quoted_text(text))};
}

}  // namespace

std::variant<Move, Refusal> read_move(const Position& position, std::string_view text) {
    const std::optional<Algebraic> written = parse_algebraic(text);
    std::variant<Move, Refusal> reading = read_from_rank_0(position, written, text);
    if (Refusal* refusal = std::get_if<Refusal>(&reading); refusal != nullptr && written) {
        const std::variant<Move, Refusal> from_rank_1 =
            only_legal(position, moves_fitting(position, *written, 1), text);
        if (const Move* move = std::get_if<Move>(&from_rank_1)) {
            refusal->message += fmt::format(
                " It would be legal with ranks from 1 to 10, as Fairy-Stockfish writes them, but here they run from 0 "
                "to 9: that move is {}.",
                to_iccs(*move));
        }
    }
    return reading;
}

}  // namespace xqref
