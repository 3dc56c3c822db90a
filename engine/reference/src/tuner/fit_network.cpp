// Trains the networks by Adam. Each is a common network plus a difference of its own, so that one learns from the
// other's samples too. In either, an input is a sum of four parts, three of which it shares with others: the piece's,
// and the piece's on that rank and on that file.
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
constexpr float straightening = 0.004F;
constexpr float input_rate = 0.07F;
constexpr float knot_rate = 0.15F;

constexpr int shared_parts = rank_count + file_count + 1;

using Layer = std::array<float, neuron_count>;

/// A number for each of a network's.
struct Shape {
    std::array<Layer, input_count> inputs;
    std::array<std::array<float, knot_count>, curve_count> knots;
};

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

/// The common network, or a difference from it.
class Numbers {
public:
    /// A stiffer one moves slower, and is pulled harder toward 0.
    explicit Numbers(float stiffness) : stiffness_(stiffness) {}

    void start_at_random(Random& random) {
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

    void add_values_to(Shape& sum) const {
        for_each_share(*this, sum, [](const Number& number, float& whole) { whole += number.value; });
    }

    void add_slopes(const Shape& slopes) {
        for_each_share(*this, slopes, [](Number& number, float slope) { number.slope += slope; });
    }

    void descend(int step, int steps) {
        for (std::size_t part = 0; part < parts_.size(); ++part) {
            for (Number& number : parts_[part]) {
                number.slope += stiffness_ * (part < input_count ? own_pull : shared_pull) * number.value;
                number.descend(input_rate / stiffness_, step, steps);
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
                knot.descend(knot_rate, step, steps);
            }
        }
    }

private:
    /// Calls visit(number, whole) for each of the shape's, with each of the numbers that add up to it.
    static void for_each_share(auto& numbers, auto& shape, auto visit) {
        for (int input = 0; input < input_count; ++input) {
            for (const int part : parts_of(input)) {
                for (int neuron = 0; neuron < neuron_count; ++neuron) {
                    visit(numbers.parts_[part][neuron], shape.inputs[input][neuron]);
                }
            }
        }
        for (int curve = 0; curve < curve_count; ++curve) {
            for (int knot = 0; knot < knot_count; ++knot) {
                visit(numbers.knots_[curve][knot], shape.knots[curve][knot]);
            }
        }
    }

    float stiffness_;
    std::vector<std::array<Number, neuron_count>> parts_{input_count + piece_count * shared_parts};
    std::array<std::array<Number, knot_count>, curve_count> knots_{};
};

/// One whole network, and what a batch has shown of its slopes.
class Pupil {
public:
    void start_batch(const Numbers& common, bool rounded) {
        values_ = {};
        slopes_ = {};
        common.add_values_to(values_);
        difference_.add_values_to(values_);
        for (int input = 0; input < input_count; ++input) {
            for (float& value : values_.inputs[input]) {
                // Its own general is always there, and so carries a neuron's bias.
                value += input < square_count ? middle_level : 0;
                value = rounded ? std::round(value) : value;
            }
        }
        for (auto& curve : values_.knots) {
            for (float& knot : curve) {
                knot = std::clamp<float>(knot, -search::knot_limit, search::knot_limit);
            }
        }
    }

    void learn(const Sample& sample, int terms_score, bool mirrored) {
        const std::array views{view_of(sample.position, sample.position.turn(), mirrored),
                               view_of(sample.position, other(sample.position.turn()), mirrored)};
        std::array<Segment, curve_count> segments{};
        auto score = static_cast<float>(terms_score);
        for (int curve = 0; curve < curve_count; ++curve) {
            segments[curve] = segment_at(curve, views[curve / neuron_count].levels[curve % neuron_count]);
            score += segments[curve].start + segments[curve].rise * segments[curve].share;
        }
        const float chance = win_chance(score);
        const float slope = (chance - sample.outlook) * chance * (1 - chance);
        for (int viewer = 0; viewer < 2; ++viewer) {
            Layer slopes{};
            for (int neuron = 0; neuron < neuron_count; ++neuron) {
                const int curve = viewer * neuron_count + neuron;
                const Segment& segment = segments[curve];
                slopes_.knots[curve][segment.below] += slope * (1 - segment.share);
                slopes_.knots[curve][segment.above] += slope * segment.share;
                const float reach = views[viewer].levels[neuron] - middle_level;
                slopes[neuron] = slope * segment.rise / knot_spacing +
                                 (std::abs(reach) > safe_reach ? std::copysign(push, reach) : 0);
            }
            for (int index = 0; index < views[viewer].count; ++index) {
                add_layer(slopes_.inputs[views[viewer].inputs[index]], slopes);
            }
        }
    }

    void end_batch(Numbers& common, int step, int steps) {
        common.add_slopes(slopes_);
        difference_.add_slopes(slopes_);
        difference_.descend(step, steps);
    }

    [[nodiscard]] search::Network finish(const Numbers& common) {
        start_batch(common, true);
        search::Network network{};
        for (int index = 0; index < std::ssize(network.inputs); ++index) {
            const int input = index / neuron_count;
            if (can_stand(input / square_count, input % square_count)) {
                network.inputs[index] = static_cast<std::int16_t>(values_.inputs[input][index % neuron_count]);
            }
        }
        for (int index = 0; index < std::ssize(network.knots); ++index) {
            network.knots[index] =
                static_cast<std::int16_t>(std::lround(values_.knots[index / knot_count][index % knot_count]));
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
        int below;
        int above;
        float share;
        float start;
        float rise;
    };

    [[nodiscard]] View view_of(const Position& position, Side viewer, bool mirrored) const {
        View view{};
        for (Square square = 0; square < square_count; ++square) {
            if (const Piece piece = position.at(square); piece != no_piece) {
                const int file = mirrored ? file_count - 1 - file_of(square) : file_of(square);
                const int input = search::input_of(viewer, piece, make_square(file, rank_of(square)));
                view.inputs[view.count++] = static_cast<std::int16_t>(input);
                add_layer(view.levels, values_.inputs[input]);
            }
        }
        return view;
    }

    [[nodiscard]] Segment segment_at(int curve, float level) const {
        const float place = std::floor(level / knot_spacing);
        const int below = static_cast<int>(place) & (knot_count - 1);
        const int above = (below + 1) % knot_count;
        const auto& knots = values_.knots[curve];
        return {below, above, level / knot_spacing - place, knots[below], knots[above] - knots[below]};
    }

    Numbers difference_{2};
    Shape values_{};
    Shape slopes_{};
};

/// A search's root, which chooses the network, often has a piece or two more than the positions that it scores.
int network_for(int force, Random& random) {
    constexpr std::array taken_forces{0, 0, 0, 0, 0, 1, 1, 2};
    return search::network_number(force + random.pick(taken_forces));
}

}  // namespace

search::Networks fit_networks(std::span<const Sample> samples, std::span<const int> scores) {
    Random random;
    Numbers common(1);
    common.start_at_random(random);
    std::vector<Pupil> pupils(search::network_count);
    std::vector<int> forces(samples.size());
    std::ranges::transform(samples, forces.begin(),
                           [](const Sample& sample) { return search::force_of(sample.position.board()); });
    const int steps = steps_for(passes, samples.size());
    for (int step = 0; step < steps; ++step) {
        for (Pupil& pupil : pupils) {
            pupil.start_batch(common, static_cast<float>(step) > rounding_from * static_cast<float>(steps));
        }
        for (int drawn = 0; drawn < batch_size; ++drawn) {
            const std::size_t index = draw_index(random, samples.size());
            pupils[network_for(forces[index], random)].learn(samples[index], scores[index], drawn % 2 == 1);
        }
        for (Pupil& pupil : pupils) {
            pupil.end_batch(common, step, steps);
        }
        common.descend(step, steps);
    }
    search::Networks networks{};
    std::ranges::transform(pupils, networks.begin(), [&](Pupil& pupil) { return pupil.finish(common); });
    return networks;
}

}  // namespace xqref::tuner
