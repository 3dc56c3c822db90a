// Logistic regression by Adam. A weight is its prior plus some factors, most of which it shares with others (all
// horses on one rank, say), so that a few thousand games are enough for a few thousand weights.
#include <cmath>
#include <map>
#include <numeric>
#include <span>

#include "engine/reference/src/search/safety.hpp"
#include "engine/reference/src/tuner/tuner.hpp"
#include "xqref/random.hpp"

namespace xqref::tuner {
namespace {

namespace term = search::term;

// The weights in one row: the three layers of terms, then the matchups.
constexpr int opening_layer = term::count;
constexpr int exposed_layer = 2 * term::count;
constexpr int matchup_layer = 3 * term::count;
constexpr int weight_count = matchup_layer + search::matchup_count;

/// The lead at which the odds of winning are e to 1.
constexpr float score_scale = 350;
/// How much of a sample's target is its game's result; the rest is its search score.
constexpr float result_share = 0.25F;
/// The pull of a factor toward 0, as the error in one sample that costs as much as a factor of 1.
constexpr float stiffness = 1e-3F;
constexpr int steps = 1500;
constexpr int batch_size = 4096;

using Row = std::vector<float>;

struct SideFeatures {
    std::vector<std::int16_t> terms;
    float phase = 0;
    float exposure = 0;
    int matchup = 0;
};

struct Example {
    /// The mover's, then the other side's.
    std::array<SideFeatures, 2> sides;
    float target = 0;
};

float win_chance(float score) {
    return 1 / (1 + std::exp(-score / score_scale));
}

SideFeatures features_of(const Position& position, const search::Mailbox& mailbox, Side side) {
    const search::Setting setting = search::setting_of(position.board(), side);
    SideFeatures features{.phase = static_cast<float>(setting.phase) / (search::phase_count - 1),
                          .exposure = static_cast<float>(setting.exposure) / (search::exposure_count - 1),
                          .matchup = search::matchup_of(position.board(), side)};
    const auto add = [&features](int index) { features.terms.push_back(static_cast<std::int16_t>(index)); };
    for (Square square = 0; square < square_count; ++square) {
        if (const Piece piece = position.at(square); piece != no_piece && side_of(piece) == side) {
            add(search::placement_term(piece, square));
        }
    }
    search::for_each_safety_term(mailbox, search::side_bit(side), add);
    if (side == position.turn()) {
        add(term::tempo);
    }
    return features;
}

Example example_of(const Sample& sample) {
    const Position& position = sample.position;
    const search::Mailbox mailbox(position.board());
    return {{features_of(position, mailbox, position.turn()), features_of(position, mailbox, other(position.turn()))},
            result_share * static_cast<float>(sample.half_points) / 2 +
                (1 - result_share) * win_chance(static_cast<float>(sample.score))};
}

/// Calls visit(weight, amount) for each weight that the example's score depends on.
template <typename Visit>
void for_each_input(const Example& example, Visit visit) {
    float sign = 1;
    for (const SideFeatures& side : example.sides) {
        for (const int index : side.terms) {
            visit(index, sign * (1 - side.phase));
            visit(opening_layer + index, sign * side.phase);
            visit(exposed_layer + index, sign * side.exposure);
        }
        visit(matchup_layer + side.matchup, sign);
        sign = -sign;
    }
}

float predict(const Row& weights, const Example& example) {
    float score = 0;
    for_each_input(example, [&](int index, float amount) { score += weights[index] * amount; });
    return win_chance(score);
}

double mean_error(const Row& weights, std::span<const Example> examples) {
    double sum = 0;
    for (const Example& example : examples) {
        sum += std::pow(predict(weights, example) - example.target, 2);
    }
    return sum / static_cast<double>(examples.size());
}

struct Factor {
    std::vector<int> weights;
    /// How far it may be expected to move, compared with the others.
    float freedom = 1;
    float value = 0;
    float momentum = 0;
    float energy = 0;
};

/// Factors by a list of numbers that names them.
using Factors = std::map<std::vector<int>, Factor>;

void link_factor(Factors& factors, const std::vector<int>& name, int weight, float freedom) {
    factors[name].weights.push_back(weight);
    factors[name].freedom = freedom;
}

void link_term(Factors& factors, int index) {
    // Group -1 moves the ending and the opening together.
    for (const auto& [group, layer] :
         {std::pair{-1, 0}, {-1, opening_layer}, {0, 0}, {1, opening_layer}, {2, exposed_layer}}) {
        const float freedom = group == -1 ? 1 : 0.7F;
        link_factor(factors, {0, group, index}, layer + index, freedom);
        if (index < term::on_file) {
            const int kind = index / term::spot_count;
            link_factor(factors, {1, group, kind}, layer + index, group == 2 ? 1 : 10);
            link_factor(factors, {2, group, kind, index % term::spot_count / 5}, layer + index, freedom);
            link_factor(factors, {3, group, kind, index % 5}, layer + index, freedom);
        }
    }
}

void link_matchup(Factors& factors, int matchup) {
    const auto count = [matchup](int kind) {
        const int pieces = matchup / search::matchup_strides[kind];
        return kind == static_cast<int>(Kind::soldier) ? pieces : pieces % 3;
    };
    const int weight = matchup_layer + matchup;
    link_factor(factors, {4, matchup}, weight, 2);
    link_factor(factors, {5, matchup / 9}, weight, 2);
    for (int kind = 1; kind < kind_count; ++kind) {
        for (int second = kind + 1; second < kind_count; ++second) {
            link_factor(factors, {6, kind, count(kind), second, count(second)}, weight, 1);
        }
    }
}

Row row_of(const search::Weights& weights) {
    Row row;
    for (const search::Terms* layer : {&weights.ending, &weights.opening, &weights.exposed}) {
        row.insert(row.end(), layer->begin(), layer->end());
    }
    row.insert(row.end(), weights.matchups.begin(), weights.matchups.end());
    return row;
}

search::Weights weights_of(const Row& row) {
    search::Weights weights{};
    const auto fill = [&row](auto& numbers, int first) {
        for (auto& number : numbers) {
            number = static_cast<std::int16_t>(std::lround(row[first++]));
        }
    };
    fill(weights.ending, 0);
    fill(weights.opening, opening_layer);
    fill(weights.exposed, exposed_layer);
    fill(weights.matchups, matchup_layer);
    return weights;
}

/// The gradient of the mean squared error on a random batch.
Row batch_gradient(const Row& weights, std::span<const Example> examples, Random& random) {
    Row gradient(weight_count);
    for (int drawn = 0; drawn < batch_size; ++drawn) {
        const std::size_t high = random.next();
        const Example& example = examples[(high << 16 | random.next()) % examples.size()];
        const float chance = predict(weights, example);
        const float slope = 2 * (chance - example.target) * chance * (1 - chance) / score_scale / batch_size;
        for_each_input(example, [&](int index, float amount) { gradient[index] += slope * amount; });
    }
    return gradient;
}

void descend(Row& weights, Factors& factors, std::span<const Example> examples) {
    Random random;
    const float pull = 2 * stiffness / static_cast<float>(examples.size());
    for (int step = 0; step < steps; ++step) {
        const Row gradient = batch_gradient(weights, examples, random);
        const float rate = 1 - static_cast<float>(step) / steps;
        for (auto& [name, factor] : factors) {
            float slope = pull * factor.value / (factor.freedom * factor.freedom);
            for (const int index : factor.weights) {
                slope += gradient[index];
            }
            factor.momentum += 0.1F * (slope - factor.momentum);
            factor.energy += std::max(0.01F, 1 / static_cast<float>(step + 1)) * (slope * slope - factor.energy);
            const float change = -rate * factor.momentum / (std::sqrt(factor.energy) + 1e-12F);
            factor.value += change;
            for (const int index : factor.weights) {
                weights[index] += change;
            }
        }
    }
}

}  // namespace

Fit fit(const std::vector<Sample>& samples) {
    if (samples.size() < 100) {
        throw std::invalid_argument("fitting needs at least 100 samples; play more games");
    }
    // Samples are held back in long runs, as those of one game are alike.
    const std::size_t run = std::min<std::size_t>(samples.size() / 10, 2000);
    std::vector<Example> seen;
    std::vector<Example> unseen;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        (index / run % 10 == 0 ? unseen : seen).push_back(example_of(samples[index]));
    }
    Factors factors;
    for (int index = 0; index < term::count; ++index) {
        link_term(factors, index);
    }
    for (int matchup = 0; matchup < search::matchup_count; ++matchup) {
        link_matchup(factors, matchup);
    }
    Row weights = row_of(prior_weights());
    const double prior_error = mean_error(weights, unseen);
    descend(weights, factors, seen);
    return {weights_of(weights), prior_error, mean_error(weights, unseen)};
}

}  // namespace xqref::tuner
