#include <algorithm>

#include "../tabletop/box.hpp"
#include "../tabletop/log.hpp"
#include "xqref/jieqi.hpp"
#include "xqref/notation.hpp"

namespace xqref::jieqi {

Game::Game(std::uint32_t seed) : Game(tabletop::shuffled_deal(seed)) {}

Game::Game(const tabletop::Deal& deal)
    : judge_(Position::from_fen(start_fen, Variant::jieqi)), dealt_(position().board()) {
    for (const Side side : {Side::red, Side::black}) {
        Square square = 0;
        for (const Piece piece : tabletop::checked(deal)) {
            if (side_of(piece) != side || kind_of(piece) == Kind::general) {
                continue;
            }
            while (!position().is_covered(square) || side_of(position().at(square)) != side) {
                ++square;
            }
            dealt_[square++] = piece;
        }
    }
}

Game Game::replay(std::string_view log) {
    const tabletop::Log record = tabletop::read_log("jieqi", {}, log);
    return tabletop::replayed(Game(record.deal), record, from_iccs);
}

std::optional<Refusal> Game::play(Move move) {
    if (judge_.verdict()) {
        return Refusal{RefusalCode::game_over, "The game is over."};
    }
    std::optional<Refusal> refusal = refusal_of(position(), move);
    if (!refusal) {
        judge_.play(move, kind_of(dealt_[move.from]));
    }
    return refusal;
}

std::string Game::log() const {
    tabletop::Log record;
    std::ranges::remove_copy(dealt_, record.deal.begin(), no_piece);
    for (const Move move : judge_.moves()) {
        record.actions.push_back(to_iccs(move));
    }
    return tabletop::write_log("jieqi", {}, record);
}

}  // namespace xqref::jieqi
