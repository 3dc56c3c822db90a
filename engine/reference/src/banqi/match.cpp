#include "manners.hpp"

namespace xqref::banqi {

MatchResult play_match(Level first, Level second, Options options, int games, std::uint32_t seed) {
    return play_match(manner_of(first), manner_of(second), options, games, seed);
}

MatchResult play_match(const Manner& first, const Manner& second, Options options, int games, std::uint32_t seed,
                       const Watcher& watch) {
    MatchResult match;
    for (int index = 0; index < games; ++index) {
        const int first_seat = index % 2;
        const std::uint32_t game_seed = tabletop::match_seed(seed, index / 2);
        Game game(game_seed, options);
        Random random(tabletop::players_seed(game_seed));
        const Position& position = game.position();
        while (!position.result()) {
            const int player = position.seat == first_seat ? 0 : 1;
            const Action action = choose(position, player == 0 ? first : second, random);
            if (watch) {
                watch(player, position, action);
            }
            game.play(action);
            ++match.turns;
        }
        const std::optional<int> winner = position.result()->winner;
        ++(!winner ? match.draws : *winner == first_seat ? match.wins : match.losses);
    }
    return match;
}

}  // namespace xqref::banqi
