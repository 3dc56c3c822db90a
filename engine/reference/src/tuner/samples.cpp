#include <fmt/core.h>

#include <cstdlib>
#include <istream>
#include <ostream>
#include <sstream>

#include "engine/reference/src/arena/match.hpp"
#include "engine/reference/src/search/parameters.hpp"
#include "engine/reference/src/tuner/tuner.hpp"

namespace xqref::tuner {
namespace {

constexpr std::string_view samples_header = "xqref samples 1";

/// Ends a game early when playing on would teach little.
class Adjudicator {
public:
    /// Red's points, if the game is as good as over.
    std::optional<float> hear(const Judge& game, int score) {
        constexpr int winning = 1500;
        constexpr int level = 150;
        constexpr int winning_plies = 6;
        constexpr int idle_plies = 36;
        lopsided_plies_ = std::abs(score) > winning ? lopsided_plies_ + 1 : 0;
        if (lopsided_plies_ == winning_plies) {
            return (score > 0) == (game.position().turn() == Side::red) ? 1.0F : 0.0F;
        }
        return game.counters().progress >= idle_plies && std::abs(score) < level ? std::optional(0.5F) : std::nullopt;
    }

private:
    int lopsided_plies_ = 0;
};

/// Mixes into each outlook those that came after it, the nearer the more, and last the result.
void look_back(std::vector<Sample>& samples, float red_points) {
    constexpr float patience = 0.9F;
    constexpr float own_share = 0.3F;
    float red_future = red_points;
    for (auto sample = samples.rbegin(); sample != samples.rend(); ++sample) {
        const auto turned = [&](float chance) { return sample->position.turn() == Side::red ? chance : 1 - chance; };
        red_future = patience * red_future + (1 - patience) * turned(sample->outlook);
        sample->outlook = own_share * sample->outlook + (1 - own_share) * turned(red_future);
    }
}

std::vector<Sample> self_play_game(Random& random, int nodes) {
    // Shuffling toward a draw would fill the samples with near copies.
    constexpr int shuffling = 24;
    Judge game = arena::random_opening(random, arena::Purpose::tuning);
    // Up to four random moves make games lopsided, as games against people are.
    arena::play_at_random(game, random.below(5), random);
    search::Player player(random.next());
    Adjudicator adjudicator;
    std::vector<Sample> samples;
    std::optional<float> red_points;
    while (!game.verdict() && !red_points) {
        const search::Choice choice = player.choose(game, Level::hard, nodes);
        const Position& position = game.position();
        if (choice.depth > 0 && std::abs(choice.score) < search::decisive && game.counters().progress < shuffling &&
            position.at(choice.move.to) == no_piece && !position.in_check()) {
            samples.push_back({position, win_chance(static_cast<float>(choice.score))});
        }
        red_points = adjudicator.hear(game, choice.score);
        game.play(choice.move);
    }
    if (const auto& verdict = game.verdict()) {
        red_points = !verdict->winner ? 0.5F : (verdict->winner == Side::red ? 1.0F : 0.0F);
    }
    look_back(samples, *red_points);
    return samples;
}

Sample parse_sample(const std::string& line) {
    std::istringstream fields(line);
    Sample sample;
    std::string fen;
    if (!(fields >> sample.outlook >> std::ws) || !std::getline(fields, fen) || sample.outlook < 0 ||
        sample.outlook > 1) {
        throw std::invalid_argument("expected a chance of winning (0 to 1) and a FEN");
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
            out << fmt::format("{:.4f} {}\n", sample.outlook, sample.position.fen());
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
