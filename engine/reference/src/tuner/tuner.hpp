// Fits the evaluation to self-play: each position should predict how its game went on.
#pragma once

#include <cmath>
#include <iosfwd>
#include <string>
#include <vector>

#include "engine/reference/src/search/weights.hpp"
#include "xqref/position.hpp"

namespace xqref::tuner {

/// The lead at which the odds of winning are e to 1.
inline constexpr float score_scale = 350;

[[nodiscard]] inline float win_chance(float score) {
    return 1 / (1 + std::exp(-score / score_scale));
}

struct Sample {
    /// A quiet one.
    Position position;
    /// The mover's chance of winning, with a draw as a half, by the searches that followed and the result.
    float outlook = 0;
};

/// Writes a header and then one sample a line.
void write_self_play(std::ostream& out, int games, int nodes, std::uint32_t seed);
/// Throws std::runtime_error, which names the line, if the text is not of that format.
[[nodiscard]] std::vector<Sample> read_samples(std::istream& in, const std::string& name);

/// Textbook values and rules of thumb. Fitting starts from these, and what the samples seldom show stays near them.
[[nodiscard]] search::Weights prior_weights();

struct Fit {
    search::Weights weights;
    /// Mean squared errors on the tenth of the samples that fitting did not see.
    double prior_error = 0;
    double terms_error = 0;
    double fitted_error = 0;
};

/// Throws std::invalid_argument if there are too few samples to hold any back.
[[nodiscard]] Fit fit(const std::vector<Sample>& samples);

/// The text of fitted_weights.inc.
[[nodiscard]] std::string weights_source(const search::Weights& weights);

}  // namespace xqref::tuner
