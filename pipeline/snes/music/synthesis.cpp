#include "pipeline/snes/music/synthesis.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

#include "pipeline/base/ranges.hpp"

namespace xq::music {
namespace {

/// Leaves room for the error of BRR, which wraps round if it passes full scale.
constexpr double peak_level = 28'000;

/// std::sin differs between libraries in its last bits.
double sine_of_turns(double turns) {
    const double angle = (turns - std::floor(turns + 0.5)) * 2 * std::numbers::pi;
    double term = angle;
    double sum = angle;
    for (int power = 3; power <= 17; power += 2) {
        term *= angle * angle * (-1.0 / (power * (power - 1)));
        sum += term;
    }
    return sum;
}

/// The level comes to rest where the head ends, so the loop joins it without a step.
double level_at(const Fade& fade, std::size_t sample, int head_samples) {
    double factor = std::max(0.0, 1 - static_cast<double>(sample) / head_samples);
    double remaining = 1;
    for (int power = fade.speed; power > 0; power /= 2, factor *= factor) {
        remaining *= power % 2 == 1 ? factor : 1;
    }
    return fade.end + (fade.start - fade.end) * remaining;
}

void add_partials(const Instrument& instrument, std::vector<double>& wave) {
    double phase = 0;
    for (const Partial& partial : instrument.partials) {
        // One that lasts into the loop must fit it a whole number of times.
        const bool looped = instrument.loop > 0 && partial.level.end > 0;
        const double ratio = looped ? std::round(partial.ratio * instrument.loop) / instrument.loop : partial.ratio;
        for (std::size_t sample = 0; sample < wave.size(); ++sample) {
            wave[sample] += level_at(partial.level, sample, instrument.head * instrument.period) *
                            sine_of_turns(phase + ratio * static_cast<double>(sample) / instrument.period);
        }
        phase += ratio * (std::numbers::phi - 1) / 2;  // Scattered phases keep the peaks low.
    }
}

void add_noise(const Instrument& instrument, std::vector<double>& wave) {
    std::mt19937 random(1);
    double once = 0;
    double twice = 0;
    for (std::size_t sample = 0; sample < wave.size(); ++sample) {
        const double white = static_cast<double>(random()) / std::mt19937::max() * 2 - 1;
        once += (white - once) * instrument.noise_brightness;
        twice += (once - twice) * instrument.noise_brightness;
        wave[sample] += twice * level_at(instrument.noise, sample, instrument.head * instrument.period);
    }
}

}  // namespace

std::vector<int> synthesise(const Instrument& instrument) {
    std::vector<double> wave(static_cast<std::size_t>(instrument.head + instrument.loop) * instrument.period);
    add_partials(instrument, wave);
    add_noise(instrument, wave);

    const double onset_samples = std::min<double>(instrument.onset, instrument.head) * instrument.period;
    double peak = 1e-9;
    for (std::size_t sample = 0; sample < wave.size(); ++sample) {
        wave[sample] *= std::min(1.0, static_cast<double>(sample) / onset_samples);
        peak = std::max(peak, std::abs(wave[sample]));
    }
    return mapped(wave, [&](const double value) { return static_cast<int>(std::lround(value / peak * peak_level)); });
}

}  // namespace xq::music
