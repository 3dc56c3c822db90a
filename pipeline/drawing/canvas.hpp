// A picture being drawn. Each pixel remembers its ramp, so later steps can lighten or darken it.
#pragma once

#include "pipeline/drawing/mask.hpp"
#include "pipeline/drawing/recipe.hpp"

namespace xq::recipes {

/// A level of a ramp. Without a ramp it is transparent.
struct Ink {
    const Ramp* ramp = nullptr;
    int level = 0;
};

enum class Edges { included, left_out };

class Canvas {
public:
    Canvas(int width, int height) : cells_(width, height) {}

    [[nodiscard]] Rect area() const { return {0, 0, cells_.width, cells_.height}; }

    /// Paints the pixels of `shape` that are also in `clip`, if one is given. Without an ink, shifts what is there.
    void paint(const Mask& shape, const Mask* clip, std::optional<Ink> ink, const Paint& paint, const Transform& place);

    void paint_edge(const Mask& border, const Mask* clip, Ink ink);

    /// Counts the calls that have painted.
    [[nodiscard]] int strokes() const { return static_cast<int>(stroke_areas_.size()); }
    /// The pixels that were given a colour after strokes() was `stroke`.
    [[nodiscard]] Mask painted_since(int stroke, Edges edges) const;

    [[nodiscard]] Image image() const;

private:
    struct Cell {
        const Ramp* ramp = nullptr;
        int stroke = 0;
        std::int16_t level = 0;
        bool is_edge = false;
    };

    Grid<Cell> cells_;
    std::vector<Rect> stroke_areas_;
};

}  // namespace xq::recipes
