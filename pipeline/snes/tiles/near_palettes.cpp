// The k-means method, with tiles as points and palettes as centres, restarted one palette at a time.
#include <algorithm>
#include <limits>
#include <map>
#include <numeric>
#include <random>
#include <unordered_map>
#include <utility>

#include "pipeline/base/hash.hpp"
#include "pipeline/base/ranges.hpp"
#include "pipeline/base/records.hpp"
#include "pipeline/snes/tiles/palettes.hpp"

namespace xq::tiles {
namespace {

constexpr int restarts = 120;
constexpr int rounds_per_restart = 3;

/// Colours by their place in the picture's list of colours.
using Indices = std::vector<int>;

/// The tiles that have the same colours, taken as one.
struct TileGroup {
    Indices colours;
    std::vector<long> pixels;
};

struct Solution {
    std::vector<Indices> palettes;
    std::vector<int> choices;  ///< By group, as are the errors.
    std::vector<long> errors;
    long error = 0;
};

class NearSearch {
public:
    explicit NearSearch(const std::vector<ColourCounts>& tiles) {
        std::map<Indices, int> group_numbers;
        for (const ColourCounts& tile : tiles) {
            auto colours = mapped(tile, [&](const auto& entry) { return index_of(entry.first); });
            const auto [number, is_new] = group_numbers.emplace(colours, static_cast<int>(groups_.size()));
            if (is_new) {
                groups_.push_back({colours, std::vector<long>(colours.size())});
            }
            auto pixels = groups_[number->second].pixels.begin();
            for (const auto& entry : tile) {
                *pixels++ += entry.second;
            }
            tile_groups_.push_back(number->second);
        }
        distances_ = {static_cast<int>(colours_.size()), static_cast<int>(colours_.size())};
        for (int a = 0; a < distances_.height; ++a) {
            for (int b = 0; b < distances_.width; ++b) {
                distances_.at(b, a) = colour_distance(colours_[a], colours_[b]);
            }
        }
    }

    [[nodiscard]] PaletteFit solve(int palette_count) {
        // The standard fixes this generator's numbers, so the result is the same everywhere.
        std::minstd_rand random;
        Solution best{.palettes = std::vector<Indices>(palette_count)};
        choose_palettes(best);
        for (int restart = 0; restart < restarts && best.error > 0; ++restart) {
            Solution next = best;
            const bool is_filling = restart < palette_count;
            const TileGroup& seed = groups_[pick_by_error(best, static_cast<long>(random()))];
            next.palettes[restart % palette_count] = seed.colours;
            settle(next);
            if (is_filling || next.error <= best.error) {
                best = std::move(next);
            }
        }
        return to_fit(best);
    }

private:
    int index_of(int colour) {
        if (std::find(colours_.begin(), colours_.end(), colour) == colours_.end()) {
            colours_.push_back(colour);
        }
        return static_cast<int>(std::find(colours_.begin(), colours_.end(), colour) - colours_.begin());
    }

    static std::size_t pick_by_error(const Solution& solution, long random) {
        long left = random % solution.error;
        std::size_t group = 0;
        while ((left -= solution.errors[group]) >= 0) {
            ++group;
        }
        return group;
    }

    void settle(Solution& solution) {
        choose_palettes(solution);
        for (int round = 0; round < rounds_per_restart; ++round) {
            const auto before = solution.choices;
            rebuild_palettes(solution);
            choose_palettes(solution);
            if (solution.choices == before) {
                return;
            }
        }
    }

    void choose_palettes(Solution& solution) {
        solution.choices.assign(groups_.size(), 0);
        solution.errors.assign(groups_.size(), std::numeric_limits<long>::max());
        for (int number = 0; number < std::ssize(solution.palettes); ++number) {
            const auto& errors = errors_with(solution.palettes[number]);
            for (std::size_t group = 0; group < groups_.size(); ++group) {
                if (errors[group] < solution.errors[group]) {
                    solution.errors[group] = errors[group];
                    solution.choices[group] = number;
                }
            }
        }
        solution.error = std::accumulate(solution.errors.begin(), solution.errors.end(), 0L);
    }

    /// By group. They are kept, as the restarts come back to the same palettes again and again.
    const std::vector<long>& errors_with(const Indices& palette) {
        auto& errors = known_errors_[palette];
        if (!errors.empty()) {
            return errors;
        }
        std::vector<int> misses(colours_.size(), colour_distance(0, 0x7FFF));
        for (const int kept : palette) {
            for (int colour = 0; colour < distances_.width; ++colour) {
                misses[colour] = std::min(misses[colour], distances_.at(colour, kept));
            }
        }
        errors.reserve(groups_.size());
        for (const TileGroup& group : groups_) {
            long error = 0;
            for (std::size_t i = 0; i < group.colours.size(); ++i) {
                error += group.pixels[i] * misses[group.colours[i]];
            }
            errors.push_back(error);
        }
        return errors;
    }

    void rebuild_palettes(Solution& solution) {
        std::vector<std::vector<long>> pixels(solution.palettes.size(), std::vector<long>(colours_.size()));
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            for (std::size_t i = 0; i < groups_[group].colours.size(); ++i) {
                pixels[solution.choices[group]][groups_[group].colours[i]] += groups_[group].pixels[i];
            }
        }
        for (std::size_t number = 0; number < pixels.size(); ++number) {
            const auto [known, is_new] = known_palettes_.try_emplace(digest_of(bytes_of(pixels[number])));
            known->second = is_new ? best_palette(std::move(pixels[number])) : known->second;
            solution.palettes[number] = known->second;
        }
    }

    /// Folds the cheapest colour into its nearest neighbour until the rest fit.
    [[nodiscard]] Indices best_palette(std::vector<long> pixels) const {
        Indices kept;
        for (int colour = 0; colour < std::ssize(pixels); ++colour) {
            if (pixels[colour] > 0) {
                kept.push_back(colour);
            }
        }
        Indices heirs(pixels.size(), -1);
        while (kept.size() > palette_colours) {
            for (const int colour : kept) {
                if (heirs[colour] < 0 || pixels[heirs[colour]] == 0) {
                    heirs[colour] = nearest_other(colour, kept);
                }
            }
            const auto cost = [&](int colour) { return pixels[colour] * distances_.at(colour, heirs[colour]); };
            const auto dropped =
                std::min_element(kept.begin(), kept.end(), [&](int a, int b) { return cost(a) < cost(b); });
            pixels[heirs[*dropped]] += std::exchange(pixels[*dropped], 0);
            kept.erase(dropped);
        }
        return kept;
    }

    [[nodiscard]] int nearest_other(int colour, const Indices& others) const {
        const auto distance = [&](int other) {
            return other == colour ? std::numeric_limits<int>::max() : distances_.at(other, colour);
        };
        return *std::min_element(others.begin(), others.end(), [&](int a, int b) { return distance(a) < distance(b); });
    }

    [[nodiscard]] PaletteFit to_fit(const Solution& solution) const {
        PaletteFit fit;
        for (const Indices& indices : solution.palettes) {
            Palette& palette = fit.palettes.emplace_back();
            for (const int index : indices) {
                palette.push_back(colours_[index]);
            }
        }
        fit.choices = mapped(tile_groups_, [&](const int group) { return solution.choices[group]; });
        return fit;
    }

    Palette colours_;
    Grid<int> distances_;
    std::vector<TileGroup> groups_;
    std::vector<int> tile_groups_;
    std::map<Indices, std::vector<long>> known_errors_;
    std::unordered_map<Digest, Indices, DigestHash> known_palettes_;  ///< By the pixels that they are for.
};

}  // namespace

PaletteFit fit_nearly(const std::vector<ColourCounts>& tiles, int palette_count) {
    return NearSearch(tiles).solve(palette_count);
}

}  // namespace xq::tiles
