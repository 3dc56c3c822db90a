// strings/boxes.yaml: the boxes that text goes in, and the screens that show them.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/base/image.hpp"
#include "pipeline/base/rect.hpp"
#include "pipeline/base/yaml.hpp"
#include "pipeline/text/load/conventions.hpp"

namespace xq {

inline constexpr const char* boxes_file = "strings/boxes.yaml";

struct Ink {
    std::string name;
    std::array<Rgba, 4> colours;  ///< The paper, then each Pen's.
};

enum class Align { start, center, end };

struct Box {
    std::string name;
    int width = 0;
    int height = 0;
    Align align = Align::start;
    bool middle = false;  ///< Centred from top to bottom.
    bool pages = false;
    int max_lines = 0;  ///< 0 leaves it to the height.
    int ink = 0;
    Location where;
    bool mirrored = false;  ///< It starts at the right, whichever language its text falls back on.
};

/// A bit for each of a screen's moments in which something shows.
using Moments = unsigned;
inline constexpr Moments always = ~0U;
inline constexpr int no_window = -1;
inline constexpr int no_slot = -1;

/// A box at one place on one screen.
struct Slot {
    int screen = 0;
    int box = 0;
    int x = 0;
    int y = 0;
    bool shares_tiles = false;  ///< With the slot before it, which never shows at the same time.
    bool either = false;        ///< Set for that one too.
    int ink = 0;
    std::vector<int> other_inks;  ///< That the engine may give it.
    /// Without one, what stands round the slot is its scene's own affair, and is not checked.
    int window = no_window;
    Moments moments = always;
    Location where;
    bool mirrored = false;  ///< What stands before it is then at its right, and its speaker turns round.
};

/// A figure at one place on one screen.
struct Figure {
    std::string name;
    Look look;
    int screen = 0;
    int place = 0;       ///< Among those of this name.
    int slot = no_slot;  ///< That it stands beside, `gap` pixels away. Without one it stands at x, y.
    bool after = false;
    int gap = 0;
    int x = 0;
    int y = 0;
    int window = no_window;
    Moments moments = always;
    bool is_engines = false;  ///< The engine chooses when it shows. Any other is always there.
    bool is_fixed = false;    ///< The engine chooses where, too.
    Location where;
};

/// It is as small as the slots and figures in it allow.
struct Window {
    /// The style of a plate that is part of the backdrop, and so cannot grow beyond its area.
    static constexpr int painted = -1;

    std::string name;
    int screen = 0;
    int style = 0;
    Rect area;            ///< That it holds at least.
    bool pop_up = false;  ///< The engine opens it, over whatever is not in a window.
    bool menu = false;    ///< It ends below the last slot in use.
    bool lit = false;     ///< The engine may light it up; only then do its slots have their other inks.
    Moments moments = 0;
    Location where;
};

struct Moment {
    std::string name;     ///< Empty on a screen that has but one.
    yaml::Node backdrop;  ///< Empty if the screen does not say.
    int spare_tiles = 0;
};

/// What a right-to-left language mirrors of a screen.
enum class Mirror { all, pop_ups, none };

struct Screen {
    std::string name;
    int tile_budget = 0;
    int first_slot = 0;
    int slot_count = 0;
    Location where;
    std::vector<Moment> moments;
    std::optional<int> over;  ///< For a screen of pop-ups, a screen over which it is typically seen.
    Mirror mirror = Mirror::all;

    /// The bit of the moment with this name, and all for "".
    [[nodiscard]] Moments moments_named(std::string_view moment) const;
};

struct BoxSet {
    Display display;
    std::vector<Ink> inks;
    std::vector<Box> boxes;
    std::vector<Screen> screens;
    // Each by screen. A box's places on a screen follow each other.
    std::vector<Slot> slots;
    std::vector<Figure> figures;
    std::vector<Window> windows;
    bool mirrored = false;

    [[nodiscard]] std::vector<std::string> box_names() const;
    [[nodiscard]] std::vector<int> slots_of(const Screen& screen, int box) const;
    [[nodiscard]] std::vector<int> slots_of(const Screen& screen, std::string_view box) const;
};

[[nodiscard]] BoxSet read_boxes(const yaml::Node& root, const Conventions& conventions, Findings& findings);

}  // namespace xq
