#include "pipeline/snes/tiles/palettes.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <limits>

#include "pipeline/base/ranges.hpp"

namespace xq::tiles {
namespace {

/// One bit for each of a picture's colours.
using ColourSet = std::uint64_t;

int size_of(ColourSet set) {
    return std::popcount(set);
}

bool holds(ColourSet palette, ColourSet set) {
    return (set & ~palette) == 0;
}

/// Depth first, always placing the set that has the fewest palettes left to go in.
class ExactSearch {
public:
    ExactSearch(std::vector<ColourSet> sets, int palette_count, int attempts)
        : sets_(std::move(sets)), palettes_(palette_count), attempts_(attempts) {
        std::sort(sets_.begin(), sets_.end());
        sets_.erase(std::unique(sets_.begin(), sets_.end()), sets_.end());
    }

    bool solve() {
        const ColourSet set = tightest_set();
        if (set == 0) {
            return true;
        }
        for (const int index : palettes_for(set)) {
            const ColourSet before = palettes_[index];
            palettes_[index] |= set;
            if (--attempts_ > 0 && solve()) {
                return true;
            }
            palettes_[index] = before;
        }
        first_misfit_ = first_misfit_ != 0 ? first_misfit_ : set;
        return false;
    }

    [[nodiscard]] const std::vector<ColourSet>& palettes() const { return palettes_; }
    [[nodiscard]] ColourSet first_misfit() const { return first_misfit_; }

private:
    [[nodiscard]] ColourSet tightest_set() const {
        ColourSet tightest = 0;
        int best_score = std::numeric_limits<int>::max();
        for (const ColourSet set : sets_) {
            if (std::ranges::any_of(palettes_, [&](ColourSet palette) { return holds(palette, set); })) {
                continue;
            }
            int options = 0;
            for (const ColourSet palette : palettes_) {
                options += size_of(palette | set) <= palette_colours ? 1 : 0;
            }
            const int score = options * 64 - size_of(set);
            if (score < best_score) {
                best_score = score;
                tightest = set;
            }
        }
        return tightest;
    }

    /// Those with room, the one that it adds least to first. Equal palettes are tried once.
    [[nodiscard]] std::vector<int> palettes_for(ColourSet set) const {
        std::vector<int> indices;
        for (auto palette = palettes_.begin(); palette != palettes_.end(); ++palette) {
            if (size_of(*palette | set) <= palette_colours &&
                std::find(palettes_.begin(), palette, *palette) == palette) {
                indices.push_back(static_cast<int>(palette - palettes_.begin()));
            }
        }
        std::stable_sort(indices.begin(), indices.end(),
                         [&](int a, int b) { return size_of(set & ~palettes_[a]) < size_of(set & ~palettes_[b]); });
        return indices;
    }

    std::vector<ColourSet> sets_;
    std::vector<ColourSet> palettes_;
    int attempts_;
    ColourSet first_misfit_ = 0;
};

Palette palette_of_set(ColourSet set, const Palette& colours) {
    Palette palette;
    for (; set != 0; set &= set - 1) {
        palette.push_back(colours[std::countr_zero(set)]);
    }
    return palette;
}

}  // namespace

ColourCounts count_colours(const Image& image, int x, int y, int width, int height) {
    ColourCounts counts;
    counts.reserve(palette_colours);
    for (int row = y; row < std::min(y + height, image.height); ++row) {
        const int end = std::min(x + width, image.width);
        for (int column = x; column < end;) {
            const int start = column;
            const Rgba pixel = image.at(start, row);
            while (++column < end && image.at(column, row) == pixel) {
            }
            if (is_opaque(pixel)) {
                const int colour = to_bgr15(pixel);
                const auto at = std::ranges::lower_bound(counts, colour, {}, &ColourCounts::value_type::first);
                (at != counts.end() && at->first == colour ? at : counts.emplace(at, colour, 0))->second +=
                    column - start;
            }
        }
    }
    return counts;
}

PaletteFit fit_exactly(const std::vector<ColourCounts>& tiles, int palette_count, int attempts) {
    assert(palette_count * palette_colours <= std::numeric_limits<ColourSet>::digits);
    Palette colours;
    std::vector<ColourSet> sets;
    for (const ColourCounts& tile : tiles) {
        ColourSet set = 0;
        for (const auto& entry : tile) {
            const auto bit = std::find(colours.begin(), colours.end(), entry.first) - colours.begin();
            if (bit == palette_count * palette_colours) {
                return {.misfit = static_cast<int>(sets.size())};
            }
            if (bit == std::ssize(colours)) {
                colours.push_back(entry.first);
            }
            set |= ColourSet{1} << bit;
        }
        sets.push_back(set);
    }
    ExactSearch search(sets, palette_count, attempts);
    if (!search.solve()) {
        return {.misfit = static_cast<int>(std::find(sets.begin(), sets.end(), search.first_misfit()) - sets.begin())};
    }
    const auto& solved = search.palettes();
    PaletteFit fit;
    fit.palettes = mapped(solved, [&](const ColourSet palette) { return palette_of_set(palette, colours); });
    for (const ColourSet set : sets) {
        const auto holds_set = [&](ColourSet palette) { return holds(palette, set); };
        fit.choices.push_back(static_cast<int>(std::find_if(solved.begin(), solved.end(), holds_set) - solved.begin()));
    }
    return fit;
}

}  // namespace xq::tiles
