#include "tests/support/xiangqi/random_games.hpp"

#include <functional>
#include <map>

namespace xq::test {
namespace {

using namespace xqref;

/// Plays the move after which `appeal` is greatest, with ties broken at random.
void play_best(Judge& game, Random& random, const std::function<int(const Judge&)>& appeal) {
    constexpr int tie_range = 256;
    std::optional<std::pair<int, Move>> best;
    for (const Move move : game.position().legal_moves()) {
        game.play(move);
        const int score = appeal(game) * tie_range + random.below(tie_range);
        game.undo();
        if (!best || score > best->first) {
            best = {score, move};
        }
    }
    game.play(best.value().second);
}

int appeal_toward(Reason reason, const Judge& game) {
    if (game.verdict()) {
        return game.verdict()->reason == reason ? 100 : -100;
    }
    const Ply& ply = game.plies().back();
    const int takes = ply.taken == no_piece ? 0 : 1;
    const int pesters = ply.checks || ply.chases ? 1 : 0;
    const int near_draw = ply.counters.progress > counter_limits.progress - 10 ? 1 : 0;
    switch (reason) {
        case Reason::progress:
            return ply.counters.progress == 0 ? -1 : 0;
        case Reason::effective:
            return -4 * near_draw - 2 * takes - pesters;
        case Reason::moves:
            return -4 * near_draw - 2 * takes + pesters;
        default:
            return game.position().turn() == Side::black ? takes : 0;
    }
}

/// Goes back on the mover's last move if it can. Else it prefers, by chance, a move that checks or chases.
void play_toward_loop(Judge& game, Random& random) {
    const std::span<const Move> moves = game.moves();
    if (moves.size() >= 2 && random.below(16) != 0) {
        const Move back{moves[moves.size() - 2].to, moves[moves.size() - 2].from};
        if (game.position().is_legal(back)) {
            game.play(back);
            return;
        }
    }
    const int check_appeal = random.below(3);
    const int chase_appeal = random.below(3);
    play_best(game, random, [&](const Judge& next) {
        const Ply& ply = next.plies().back();
        return ply.counters.progress == 0 ? -1 : check_appeal * ply.checks + chase_appeal * ply.chases;
    });
}

}  // namespace

Move random_move(const Position& position, Random& random) {
    const MoveList moves = position.legal_moves();
    return moves[random.below(static_cast<int>(moves.size()))];
}

Judge random_game(std::uint32_t seed, int max_plies) {
    Random random(seed);
    Judge game;
    while (!game.verdict() && game.counters().moves < max_plies) {
        game.play(random_move(game.position(), random));
    }
    return game;
}

Judge game_ending_in(Reason reason, std::uint32_t seed) {
    Random random(seed);
    for (int attempt = 0; attempt < 100; ++attempt) {
        Judge game;
        while (!game.verdict()) {
            play_best(game, random, [&](const Judge& next) { return appeal_toward(reason, next); });
        }
        if (game.verdict()->reason == reason) {
            return game;
        }
    }
    throw std::runtime_error("no game ends in " + std::string(name(reason)));
}

std::vector<Judge> random_loops(int tries, int each) {
    constexpr std::size_t longest = 20;
    std::vector<Judge> games;
    std::map<std::pair<Reason, int>, int> kept;
    for (int seed = 0; seed < tries; ++seed) {
        Random random(seed);
        Judge game(random_game(seed, 20 + random.below(120)).position());
        while (!game.verdict() && game.moves().size() < longest) {
            play_toward_loop(game, random);
        }
        const std::optional<Verdict>& verdict = game.verdict();
        if (verdict && !verdict->loop.empty() && kept[{verdict->reason, verdict->rule}]++ < each) {
            games.push_back(game);
        }
    }
    return games;
}

std::vector<Position> positions_of(const Judge& game) {
    std::vector<Position> positions{game.start()};
    for (const Move move : game.moves()) {
        Position next = positions.back();
        next.play(move);
        positions.push_back(next);
    }
    return positions;
}

}  // namespace xq::test
