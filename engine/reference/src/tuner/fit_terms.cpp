// Logistic regression by Adam. A weight is its prior plus some factors, most of which it shares with others (all
// horses on one rank, say), so that a few thousand games are enough for a few thousand weights.
#include <cmath>
#include <map>

#include "engine/reference/src/tuner/adam.hpp"
#include "engine/reference/src/tuner/stages.hpp"

namespace xqref::tuner {
namespace {

namespace term = search::term;

// The weights in one row: the three layers of terms, then the matchups.
constexpr int opening_layer = term::count;
constexpr int exposed_layer = 2 * term::count;
constexpr int matchup_layer = 3 * term::count;
constexpr int weight_count = matchup_layer + search::matchup_count;

/// The pull of a factor toward 0, as the error in one sample that costs as much as a factor of 1.
constexpr float stiffness = 1e-3F;
constexpr std::size_t term_passes = 6;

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

SideFeatures features_of(const Position& position, Side side) {
    const search::Setting setting = search::setting_of(position.board(), side);
    SideFeatures features{.phase = static_cast<float>(setting.phase) / (search::phase_count - 1),
                          .exposure = static_cast<float>(setting.exposure) / (search::exposure_count - 1),
                          .matchup = search::matchup_of(position.board(), side)};
    for_each_term(position, side, [&](int index) { features.terms.push_back(static_cast<std::int16_t>(index)); });
    return features;
}

Example example_of(const Sample& sample) {
    const Position& position = sample.position;
    return {{features_of(position, position.turn()), features_of(position, other(position.turn()))}, sample.outlook};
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

struct Factor {
    std::vector<int> weights;
    /// How far it may be expected to move, compared with the others.
    float freedom = 1;
    float value = 0;
    Adam adam;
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
        const Example& example = examples[draw_index(random, examples.size())];
        const float chance = predict(weights, example);
        const float slope = 2 * (chance - example.target) * chance * (1 - chance) / score_scale / batch_size;
        for_each_input(example, [&](int index, float amount) { gradient[index] += slope * amount; });
    }
    return gradient;
}

void descend(Row& weights, Factors& factors, std::span<const Example> examples) {
    Random random;
    const float pull = 2 * stiffness / static_cast<float>(examples.size());
    const int steps = steps_for(term_passes, examples.size());
    for (int step = 0; step < steps; ++step) {
        const Row gradient = batch_gradient(weights, examples, random);
        for (auto& [name, factor] : factors) {
            float slope = pull * factor.value / (factor.freedom * factor.freedom);
            for (const int index : factor.weights) {
                slope += gradient[index];
            }
            const float change = factor.adam.stride(slope, step, steps);
            factor.value += change;
            for (const int index : factor.weights) {
                weights[index] += change;
            }
        }
    }
}

}  // namespace

search::Weights fit_terms(std::span<const Sample> samples) {
    std::vector<Example> examples(samples.size());
    std::ranges::transform(samples, examples.begin(), example_of);
    Factors factors;
    for (int index = 0; index < term::count; ++index) {
        link_term(factors, index);
    }
    for (int matchup = 0; matchup < search::matchup_count; ++matchup) {
        link_matchup(factors, matchup);
    }
    Row weights = row_of(prior_weights());
    descend(weights, factors, examples);
    return weights_of(weights);
}

}  // namespace xqref::tuner
