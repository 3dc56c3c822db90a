// strings/boxes.yaml: the boxes that text goes in, and the screens that show them.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/base/image.hpp"
#include "pipeline/base/yaml.hpp"
#include "pipeline/text/load/conventions.hpp"

namespace xq {

inline constexpr const char* boxes_file = "strings/boxes.yaml";

/// Right and bottom are exclusive.
struct Rect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    [[nodiscard]] int width() const { return right - left; }
    [[nodiscard]] int height() const { return bottom - top; }
    [[nodiscard]] bool empty() const { return right <= left || bottom <= top; }
    [[nodiscard]] Rect moved(int x, int y) const { return {left + x, top + y, right + x, bottom + y}; }
    [[nodiscard]] Rect joined(const Rect& other) const;
    [[nodiscard]] bool overlaps(const Rect& other) const;
    /// The screen cells that these pixels touch.
    [[nodiscard]] Rect cells(int cell_size) const;
    bool operator==(const Rect&) const = default;
};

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
};

/// A box at one place on one screen.
struct Slot {
    int screen = 0;
    int box = 0;
    int x = 0;
    int y = 0;
    bool shares_tiles = false;  ///< With the slot before it, which never shows at the same time.
};

struct Screen {
    std::string name;
    int tile_budget = 0;
    int first_slot = 0;
    int slot_count = 0;
    Location where;
};

struct BoxSet {
    Display display;
    std::vector<Ink> inks;
    std::vector<Box> boxes;
    std::vector<Screen> screens;
    std::vector<Slot> slots;

    [[nodiscard]] std::vector<std::string> box_names() const;
    [[nodiscard]] std::optional<int> first_slot_of(int box) const;
};

[[nodiscard]] BoxSet read_boxes(const yaml::Node& root, const Display& display, Findings& findings);

}  // namespace xq
