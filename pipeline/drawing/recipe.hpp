// A drawing as a list of steps. docs/art.md describes the language.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/base/findings.hpp"
#include "pipeline/base/image.hpp"
#include "pipeline/drawing/geometry.hpp"

namespace xq {

/// A character's 11×11 pixels, from the fonts. Called from several threads at once.
using GlyphSource = std::function<std::optional<Bitmap>(char32_t)>;

}  // namespace xq

namespace xq::recipes {

/// What each $name stands for.
using Variables = std::map<std::string, std::string, std::less<>>;

/// Colours from dark to light. Shading moves a pixel along its ramp.
using Ramp = std::vector<Rgba>;

/// A change of level that varies over a shape. The two points mean what each use says.
struct Modulation {
    Point first;
    Point second;
    double levels = 0;
};

struct Paint {
    std::string ink;  ///< "ramp", "ramp.level" or "none". If empty, the colours already there are shifted.
    double tone = 0;
    Point shade;        ///< How far the darker rim reaches in from the right and the bottom.
    Point light;        ///< How far the lighter rim reaches in from the left and the top.
    Modulation fade;    ///< From nothing at the first point to all at the second.
    Modulation glow;    ///< All at the first point, and nothing at the radii in the second.
    Modulation grain;   ///< Noise in cells the size of the first point.
    double dither = 0;  ///< The share of each level that is mixed with its neighbour.
};

struct Step {
    enum class Kind { fill, line, pixels, glyph, part, group };

    Kind kind = Kind::group;
    Location where;
    Path path;
    std::vector<double> widths;  ///< A line's at its start and end. Empty for a line of single pixels.
    std::vector<std::string> rows;
    Variables key;     ///< The ink for each letter in `rows`.
    std::string name;  ///< The part, or the glyph's character.
    std::vector<Step> steps;

    Paint paint;
    std::string edge;     ///< The ink of an outline, if there is one.
    bool inside = false;  ///< Keeps to the shape drawn before.
    std::vector<Transform> placements{Transform{}};
    Variables with;
};

/// What the pictures of a project share.
struct Library {
    std::map<std::string, Ramp, std::less<>> ramps;
    std::map<std::string, std::vector<Step>, std::less<>> parts;
};

/// Replaces each $name, a run of lower-case letters. An unknown name is left as it is.
[[nodiscard]] std::string substitute(std::string_view text, const Variables& variables);

}  // namespace xq::recipes
