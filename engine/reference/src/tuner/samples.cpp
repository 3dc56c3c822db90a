#include <fmt/core.h>

#include <cstdlib>
#include <istream>
#include <ostream>
#include <sstream>

#include "engine/reference/src/arena/match.hpp"
#include "engine/reference/src/tuner/tuner.hpp"

namespace xqref::tuner {
namespace {

constexpr std::string_view samples_header = "xqref samples 1";

/// Up to three random moves make games lopsided, as games against people are.
Judge unbalanced_opening(Random& random) {
    Judge game = arena::random_opening(random, arena::Purpose::tuning);
    for (int plies = random.below(4); plies > 0 && !game.verdict(); --plies) {
        const MoveList moves = game.position().legal_moves();
        game.play(moves[random.below(static_cast<int>(moves.size()))]);
    }
    return game;
}

std::vector<Sample> self_play_game(Random& random, int nodes) {
    constexpr int decisive = 2000;
    // Shuffling toward a draw would fill the samples with near copies.
    constexpr int shuffling = 24;
    Judge game = unbalanced_opening(random);
    search::Player player(random.next());
    std::vector<Sample> samples;
    while (!game.verdict()) {
        const search::Choice choice = player.choose(game, Level::hard, nodes);
        const Position& position = game.position();
        if (choice.depth > 0 && std::abs(choice.score) < decisive && game.counters().progress < shuffling &&
            position.at(choice.move.to) == no_piece && !position.in_check()) {
            samples.push_back({position, choice.score});
        }
        game.play(choice.move);
    }
    const std::optional<Side> winner = game.verdict()->winner;
    for (Sample& sample : samples) {
        sample.half_points = !winner ? 1 : (winner == sample.position.turn() ? 2 : 0);
    }
    return samples;
}

Sample parse_sample(const std::string& line) {
    std::istringstream fields(line);
    Sample sample;
    std::string fen;
    if (!(fields >> sample.half_points >> sample.score >> std::ws) || !std::getline(fields, fen) ||
        sample.half_points < 0 || sample.half_points > 2) {
        throw std::invalid_argument("expected half points (0 to 2), a score and a FEN");
    }
    sample.position = Position::from_fen(fen);
    return sample;
}

}  // namespace

void write_self_play(std::ostream& out, int games, int nodes, std::uint32_t seed) {
    Random random(seed);
    out << samples_header << '\n';
    for (int game = 0; game < games; ++game) {
        for (const Sample& sample : self_play_game(random, nodes)) {
            out << fmt::format("{} {} {}\n", sample.half_points, sample.score, sample.position.fen());
        }
        out.flush();
    }
}

std::vector<Sample> read_samples(std::istream& in, const std::string& name) {
    std::string line;
    if (!std::getline(in, line) || line != samples_header) {
        throw std::runtime_error(fmt::format("{}:1: not a file of samples; make one with `xqref tune play`", name));
    }
    std::vector<Sample> samples;
    try {
        while (std::getline(in, line)) {
            samples.push_back(parse_sample(line));
        }
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error(fmt::format("{}:{}: {}", name, samples.size() + 2, error.what()));
    }
    return samples;
}

}  // namespace xqref::tuner
