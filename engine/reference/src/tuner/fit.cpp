#include <stdexcept>

#include "engine/reference/src/tuner/stages.hpp"

namespace xqref::tuner {
namespace {

/// Without the network.
std::vector<int> scores_of(const search::Weights& weights, std::span<const Sample> samples) {
    const auto blends = weights.all_blends();
    std::vector<int> scores;
    scores.reserve(samples.size());
    for (const Sample& sample : samples) {
        const Position& position = sample.position;
        const auto score_of = [&](Side side) {
            const search::Terms& terms = blends[search::setting_of(position.board(), side).number()];
            int score = weights.matchups[search::matchup_of(position.board(), side)];
            for_each_term(position, side, [&](int term) { score += terms[term]; });
            return score;
        };
        scores.push_back(score_of(position.turn()) - score_of(other(position.turn())));
    }
    return scores;
}

double mean_error(const std::vector<int>& scores, const search::Networks& added, std::span<const Sample> samples) {
    const std::vector<search::PackedNetwork> networks(added.begin(), added.end());
    double sum = 0;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const Position& position = samples[index].position;
        const auto& network = networks[search::network_number(search::force_of(position.board()))];
        const int score = scores[index] + network.opinion(network.levels_of(position.board()), position.turn());
        sum += std::pow(win_chance(static_cast<float>(score)) - samples[index].outlook, 2);
    }
    return sum / static_cast<double>(samples.size());
}

}  // namespace

Fit fit(const std::vector<Sample>& samples) {
    if (samples.size() < 100) {
        throw std::invalid_argument("fitting needs at least 100 samples; play more games");
    }
    // Samples are held back in long runs, as those of one game are alike.
    const std::size_t run = std::min<std::size_t>(samples.size() / 10, 2000);
    std::vector<Sample> seen;
    std::vector<Sample> unseen;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        (index / run % 10 == 0 ? unseen : seen).push_back(samples[index]);
    }
    const search::Weights prior = prior_weights();
    Fit result{.weights = fit_terms(seen), .prior_error = mean_error(scores_of(prior, unseen), prior.networks, unseen)};
    const std::vector<int> scores = scores_of(result.weights, unseen);
    result.terms_error = mean_error(scores, result.weights.networks, unseen);
    result.weights.networks = fit_networks(seen, scores_of(result.weights, seen));
    result.fitted_error = mean_error(scores, result.weights.networks, unseen);
    return result;
}

}  // namespace xqref::tuner
