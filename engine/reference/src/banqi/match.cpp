#include "xqref/banqi_player.hpp"

namespace xqref::banqi {

MatchResult play_match(Level first, Level second, Options options, int games, std::uint32_t seed) {
    MatchResult match;
    for (int index = 0; index < games; ++index) {
        const int first_seat = index % 2;
        const std::uint32_t game_seed = tabletop::match_seed(seed, index / 2);
        Game game(game_seed, options);
        Random random(tabletop::players_seed(game_seed));
        const Position& position = game.position();
        while (!position.result()) {
            game.play(choose(position, position.seat == first_seat ? first : second, random));
            ++match.turns;
        }
        const std::optional<int> winner = position.result()->winner;
        ++(!winner ? match.draws : *winner == first_seat ? match.wins : match.losses);
    }
    return match;
}

}  // namespace xqref::banqi
