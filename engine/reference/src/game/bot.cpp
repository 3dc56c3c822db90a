#include "xqref/bot.hpp"

#include "xqref/notation.hpp"

namespace xqref {

std::optional<std::string> Bot::choose(const Game& game) {
    if (game.status() == Status::finished) {
        return std::nullopt;
    }
    return to_iccs(player_.choose(game.judge(), level_).move);
}

}  // namespace xqref
