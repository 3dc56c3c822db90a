#include "engine/reference/src/arena/match.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "engine/reference/src/search/book.hpp"
#include "engine/reference/src/search/manners.hpp"

namespace xqref::arena {
namespace {

Judge draw_opening(Random& random) {
    Judge game;
    for (int plies = 2 + random.below(7); plies > 0; --plies) {
        if (const std::optional<Move> move = search::book_move(game.position(), random)) {
            game.play(*move);
        }
    }
    play_at_random(game, 4, random);
    return game;
}

/// Gives the first contender's half points.
int play_game(Judge game, const std::array<Contender*, 2>& contenders, Side first_side, MatchResult& result) {
    while (!game.verdict()) {
        const int seat = game.position().turn() == first_side ? 0 : 1;
        const search::Choice choice = contenders[seat]->choose(game);
        result.moves[seat] += choice.nodes > 0 ? 1 : 0;
        result.nodes[seat] += choice.nodes;
        const Piece piece = game.position().at(choice.move.from);
        game.play(choice.move);
        const Ply& ply = game.plies().back();
        result.habits[seat].add(search::traits_of(piece, ply.taken != no_piece, ply.checks) |
                                (choice.depth >= 5 ? far_sighted : 0));
    }
    const Verdict& verdict = *game.verdict();
    const int half_points = !verdict.winner ? 1 : (verdict.winner == first_side ? 2 : 0);
    ++result.games[half_points];
    ++result.endings[verdict.reason];
    if (verdict.reason == Reason::perpetual_check || verdict.reason == Reason::perpetual_chase) {
        ++result.forfeits[half_points / 2];
    }
    return half_points;
}

}  // namespace

void play_at_random(Judge& game, int plies, Random& random) {
    for (; plies > 0 && !game.verdict(); --plies) {
        game.play(random.pick(game.position().legal_moves()));
    }
}

Judge random_opening(Random& random, Purpose purpose) {
    constexpr int clear_lead = 100;
    constexpr int nodes = 1000;
    while (true) {
        Judge game = draw_opening(random);
        if (!game.verdict() && game.position().key() % 2 == static_cast<unsigned>(purpose) &&
            std::abs(search::Player().choose(game, Level::hard, nodes).score) < clear_lead) {
            return game;
        }
    }
}

// Wilson's interval with the observed variance, which stays sound when nearly every result is the same.
Estimate estimate(const std::vector<int>& counts) {
    double trials = 0;
    double sum = 0;
    double squares = 0;
    for (std::size_t index = 0; index < counts.size(); ++index) {
        const double value = static_cast<double>(index) / static_cast<double>(counts.size() - 1);
        trials += counts[index];
        sum += counts[index] * value;
        squares += counts[index] * value * value;
    }
    const double mean = sum / trials;
    const double variance = std::max(squares / trials - mean * mean, 0.0);
    const double weight = 1.96 * 1.96 / trials;
    const double centre = (mean + weight / 2) / (1 + weight);
    const double spread = std::sqrt(weight * variance + weight * weight / 4) / (1 + weight);
    return {mean, std::clamp(centre - spread, 0.0, mean), std::clamp(centre + spread, mean, 1.0)};
}

double elo(double score) {
    return 400 * (std::log10(score) - std::log10(1 - score));
}

MatchResult play_match(Contender& first, Contender& second, int openings, std::uint32_t seed, Purpose purpose) {
    MatchResult result;
    Random random(seed);
    for (int pair = 0; pair < openings; ++pair) {
        const Judge opening = random_opening(random, purpose);
        int half_points = 0;
        for (const Side first_side : {Side::red, Side::black}) {
            first.new_game(random.next());
            second.new_game(random.next());
            half_points += play_game(opening, {&first, &second}, first_side, result);
        }
        ++result.pairs[half_points];
    }
    return result;
}

}  // namespace xqref::arena
