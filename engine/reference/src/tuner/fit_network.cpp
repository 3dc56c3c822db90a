// Trains the network by Adam. An input is a sum of four parts, three of which it shares with others: the piece's, and
// the piece's on that rank and on that file.
#include "engine/reference/src/search/geometry.hpp"
#include "engine/reference/src/tuner/adam.hpp"
#include "engine/reference/src/tuner/stages.hpp"

namespace xqref::tuner {
namespace {

using search::curve_count;
using search::input_count;
using search::knot_count;
using search::knot_spacing;
using search::level_count;
using search::neuron_count;

constexpr std::size_t passes = 14;
/// Inputs are whole numbers in the end, so they are rounded from this share of the steps on.
constexpr float rounding_from = 0.8F;
constexpr float middle_level = level_count / 2.0F;
/// A level further from the middle is pushed back, so that few ever wrap round.
constexpr float safe_reach = 48;
// The strength of that push, and of the pulls toward small inputs and straight curves. One sample's slope is about
// 0.01.
constexpr float push = 0.02F;
constexpr float own_pull = 0.02F;
constexpr float shared_pull = 0.006F;
constexpr float straightening = 0.001F;

constexpr int shared_parts = rank_count + file_count + 1;

using Layer = std::array<float, neuron_count>;

struct Number {
    float value = 0;
    float slope = 0;
    Adam adam;

    void descend(float rate, int step, int steps) {
        value += rate * adam.stride(slope, step, steps);
        slope = 0;
    }
};

std::array<int, 4> parts_of(int input) {
    const int shared = input_count + input / square_count * shared_parts;
    const auto square = static_cast<Square>(input % square_count);
    return {input, shared + rank_of(square), shared + rank_count + file_of(square), shared + shared_parts - 1};
}

void add_layer(Layer& sum, const Layer& more) {
    for (int neuron = 0; neuron < neuron_count; ++neuron) {
        sum[neuron] += more[neuron];
    }
}

class Trainer {
public:
    explicit Trainer(Random& random) {
        const auto noise = [&random] { return static_cast<float>(random.below(2001) - 1000) / 1000; };
        for (std::size_t part = input_count; part < parts_.size(); ++part) {
            for (Number& number : parts_[part]) {
                number.value = noise();
            }
        }
        for (auto& curve : knots_) {
            const float steepness = 4 * noise();
            for (int knot = 0; knot < knot_count; ++knot) {
                curve[knot].value = steepness * static_cast<float>(std::abs(knot - knot_count / 2) - 1);
            }
        }
    }

    void start_batch(bool rounded) {
        for (int input = 0; input < input_count; ++input) {
            for (int neuron = 0; neuron < neuron_count; ++neuron) {
                // Its own general is always there, and so carries a neuron's bias.
                float sum = input < square_count ? middle_level : 0;
                for (const int part : parts_of(input)) {
                    sum += parts_[part][neuron].value;
                }
                inputs_[input][neuron] = rounded ? std::round(sum) : sum;
            }
            input_slopes_[input] = {};
        }
    }

    void learn(const Sample& sample, int terms_score, bool mirrored) {
        const std::array views{view_of(sample.position, sample.position.turn(), mirrored),
                               view_of(sample.position, other(sample.position.turn()), mirrored)};
        std::array<Segment, curve_count> segments{};
        auto score = static_cast<float>(terms_score);
        for (int curve = 0; curve < curve_count; ++curve) {
            segments[curve] = segment_at(curve, views[curve / neuron_count].levels[curve % neuron_count]);
            score += segments[curve].below->value + segments[curve].rise() * segments[curve].share;
        }
        const float chance = win_chance(score);
        const float slope = (chance - sample.outlook) * chance * (1 - chance);
        for (int viewer = 0; viewer < 2; ++viewer) {
            Layer slopes{};
            for (int neuron = 0; neuron < neuron_count; ++neuron) {
                const Segment& segment = segments[viewer * neuron_count + neuron];
                segment.below->slope += slope * (1 - segment.share);
                segment.above->slope += slope * segment.share;
                const float reach = views[viewer].levels[neuron] - middle_level;
                slopes[neuron] = slope * segment.rise() / knot_spacing +
                                 (std::abs(reach) > safe_reach ? std::copysign(push, reach) : 0);
            }
            for (int index = 0; index < views[viewer].count; ++index) {
                add_layer(input_slopes_[views[viewer].inputs[index]], slopes);
            }
        }
    }

    void descend(int step, int steps) {
        for (int input = 0; input < input_count; ++input) {
            for (const int part : parts_of(input)) {
                for (int neuron = 0; neuron < neuron_count; ++neuron) {
                    parts_[part][neuron].slope += input_slopes_[input][neuron];
                }
            }
        }
        for (std::size_t part = 0; part < parts_.size(); ++part) {
            for (Number& number : parts_[part]) {
                number.slope += (part < input_count ? own_pull : shared_pull) * number.value;
                number.descend(0.05F, step, steps);
            }
        }
        for (auto& curve : knots_) {
            for (int knot = 1; knot < knot_count - 1; ++knot) {
                const float bend = curve[knot - 1].value - 2 * curve[knot].value + curve[knot + 1].value;
                curve[knot - 1].slope += straightening * bend;
                curve[knot].slope -= 2 * straightening * bend;
                curve[knot + 1].slope += straightening * bend;
            }
            for (Number& knot : curve) {
                knot.descend(0.5F, step, steps);
                knot.value = std::clamp<float>(knot.value, -search::knot_limit, search::knot_limit);
            }
        }
    }

    [[nodiscard]] search::Network finish() {
        start_batch(true);
        search::Network network{};
        for (int index = 0; index < std::ssize(network.inputs); ++index) {
            const int input = index / neuron_count;
            if (search::can_stand(input / square_count, input % square_count)) {
                network.inputs[index] = static_cast<std::int16_t>(inputs_[input][index % neuron_count]);
            }
        }
        for (int index = 0; index < std::ssize(network.knots); ++index) {
            network.knots[index] =
                static_cast<std::int16_t>(std::lround(knots_[index / knot_count][index % knot_count].value));
        }
        return network;
    }

private:
    struct View {
        std::array<std::int16_t, 2 * std::size_t{search::slot_count}> inputs;
        int count;
        Layer levels;
    };

    /// The two knots round a level, and how far it is from one to the other.
    struct Segment {
        Number* below;
        Number* above;
        float share;

        [[nodiscard]] float rise() const { return above->value - below->value; }
    };

    [[nodiscard]] View view_of(const Position& position, Side viewer, bool mirrored) const {
        View view{};
        for (Square square = 0; square < square_count; ++square) {
            if (const Piece piece = position.at(square); piece != no_piece) {
                const int file = mirrored ? file_count - 1 - file_of(square) : file_of(square);
                const int input = search::input_of(viewer, piece, make_square(file, rank_of(square)));
                view.inputs[view.count++] = static_cast<std::int16_t>(input);
                add_layer(view.levels, inputs_[input]);
            }
        }
        return view;
    }

    [[nodiscard]] Segment segment_at(int curve, float level) {
        const float place = std::floor(level / knot_spacing);
        const int knot = static_cast<int>(place) & (knot_count - 1);
        return {&knots_[curve][knot], &knots_[curve][(knot + 1) % knot_count], level / knot_spacing - place};
    }

    std::vector<std::array<Number, neuron_count>> parts_{input_count + piece_count * shared_parts};
    std::array<std::array<Number, knot_count>, curve_count> knots_{};
    std::vector<Layer> inputs_{input_count};
    std::vector<Layer> input_slopes_{input_count};
};

}  // namespace

search::Network fit_network(std::span<const Sample> samples, std::span<const int> scores) {
    Random random;
    Trainer trainer(random);
    const int steps = steps_for(passes, samples.size());
    for (int step = 0; step < steps; ++step) {
        trainer.start_batch(static_cast<float>(step) > rounding_from * static_cast<float>(steps));
        for (int drawn = 0; drawn < batch_size; ++drawn) {
            const std::size_t index = draw_index(random, samples.size());
            trainer.learn(samples[index], scores[index], drawn % 2 == 1);
        }
        trainer.descend(step, steps);
    }
    return trainer.finish();
}

}  // namespace xqref::tuner
