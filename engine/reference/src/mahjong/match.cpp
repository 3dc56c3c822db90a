#include "xqref/mahjong_player.hpp"

namespace xqref::mahjong {

MatchResult play_match(const std::array<Level, seat_count>& levels, Options options, int hands, std::uint32_t seed) {
    MatchResult match;
    for (int index = 0; index < hands; ++index) {
        const auto player_at = [&](int seat) { return (seat + index) % seat_count; };
        const std::uint32_t game_seed = tabletop::match_seed(seed, index / seat_count);
        Game game(game_seed, options);
        Random random(tabletop::players_seed(game_seed));
        while (!game.result()) {
            game.play(choose(game.view(), levels[player_at(game.seat())], random));
        }
        if (const std::optional<Win>& win = game.result()->win) {
            ++match.wins[player_at(win->seat)];
            ++(win->fed_by ? match.fed[player_at(*win->fed_by)] : match.self_drawn);
        } else {
            ++match.draws;
        }
    }
    return match;
}

}  // namespace xqref::mahjong
