#include "tests/support/music/listening.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numbers>
#include <utility>

namespace xq::test {
namespace {

constexpr double full_scale = 32768;

}  // namespace

Recording::Recording(std::vector<std::int16_t> stereo, double rate) : stereo_(std::move(stereo)), rate_(rate) {}

double Recording::seconds() const {
    return static_cast<double>(stereo_.size()) / 2 / rate_;
}

std::size_t Recording::frame_at(double time) const {
    assert(time >= 0 && time <= seconds());
    return static_cast<std::size_t>(time * rate_);
}

double Recording::peak() const {
    const auto [lowest, highest] = std::minmax_element(stereo_.begin(), stereo_.end());
    return std::max<int>(-*lowest, *highest) / full_scale;
}

double Recording::side_loudness(int side, double from, double to) const {
    double power = 0;
    for (std::size_t frame = frame_at(from), end = frame_at(to); frame < end; ++frame) {
        power += stereo_[2 * frame + side] * stereo_[2 * frame + side];
    }
    return std::sqrt(power / ((to - from) * rate_)) / full_scale;
}

double Recording::loudness(double from, double to) const {
    return (side_loudness(0, from, to) + side_loudness(1, from, to)) / 2;
}

// Goertzel's filter under a parabolic window.
double Recording::level_of(double hertz, double from, double to) const {
    const double coefficient = 2 * std::cos(2 * std::numbers::pi * hertz / rate_);
    const std::size_t start = frame_at(from);
    const std::size_t count = frame_at(to) - start;
    double last = 0;
    double before_last = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const double place = static_cast<double>(index) / static_cast<double>(count);
        const double sample = (stereo_[2 * (start + index)] + stereo_[2 * (start + index) + 1]) / 2.0;
        const double next = sample * 6 * place * (1 - place) + coefficient * last - before_last;
        before_last = std::exchange(last, next);
    }
    const double power = last * last + before_last * before_last - coefficient * last * before_last;
    return 2 * std::sqrt(std::max(power, 0.0)) / static_cast<double>(count) / full_scale;
}

int Recording::cents_off(int note, double from, double to) const {
    std::pair<double, int> strongest = {0, 100};
    for (int cents = -100; cents <= 100; ++cents) {
        strongest = std::max(strongest, {level_of(note_hertz(note + cents / 100.0), from, to), cents});
    }
    return strongest.second;
}

std::vector<double> Recording::onsets() const {
    constexpr int audible = 200;
    std::vector<double> times;
    double last_heard = -1;
    for (std::size_t index = 0; index < stereo_.size(); ++index) {
        if (std::abs(stereo_[index]) > audible) {
            const double time = static_cast<double>(index) / 2 / rate_;
            if (time - std::exchange(last_heard, time) > 0.03) {
                times.push_back(time);
            }
        }
    }
    return times;
}

double Recording::likeness(double first, double second) const {
    constexpr double window = 0.1;
    double shared = 0;
    double first_power = 0;
    double second_power = 0;
    for (int step = 0; step < 30; ++step) {
        for (int note = 48; note < 90; ++note) {
            const double a = level_of(note_hertz(note), first + step * window, first + (step + 1) * window);
            const double b = level_of(note_hertz(note), second + step * window, second + (step + 1) * window);
            shared += a * b;
            first_power += a * a;
            second_power += b * b;
        }
    }
    return shared / std::sqrt(first_power * second_power);
}

double note_hertz(double note) {
    return 440 * std::exp2((note - 69) / 12);
}

}  // namespace xq::test
