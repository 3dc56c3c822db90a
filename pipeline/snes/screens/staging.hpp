// Each screen as it typically looks, and where on it each string shows. The proof viewer plays this, in this order.
#pragma once

#include <string>
#include <vector>

#include "pipeline/text/load/project.hpp"

namespace xq::screens {

struct StagedText {
    int slot = 0;
    int string = 0;
};

/// One moment of a screen, without playing up to it.
struct Stage {
    int screen = 0;
    std::string backdrop;
    std::vector<int> slots;    ///< Each with its window.
    std::vector<int> windows;  ///< Those that hold no slot.
    std::vector<int> figures;
    std::vector<StagedText> neighbours;  ///< What the slots show while another has the string that is looked at.
};

struct Place {
    int stage = 0;
    StagedText text;
};

struct Staging {
    std::vector<Stage> stages;
    std::vector<Place> places;  ///< By stage and slot. Each string has one on each screen that uses it.
};

[[nodiscard]] Staging stage_screens(const Project& project);

/// A window as it is drawn.
struct Frame {
    Rect area;
    int style = Window::painted;
    bool pop_up = false;

    bool operator==(const Frame&) const = default;
};

[[nodiscard]] Frame frame_of(const BoxSet& set, int window, int last_slot = no_slot);

/// The slot's whole window. One that has none gets a pop-up in its ink's shade, with room for a portrait.
[[nodiscard]] Frame frame_round(const BoxSet& set, int slot);

/// Where the portrait of whoever speaks in the slot stands.
[[nodiscard]] Rect portrait_beside(const BoxSet& set, int slot);

/// Whether the engine shows there whoever speaks in the figure's slot.
[[nodiscard]] bool is_speaker(const Figure& figure);

}  // namespace xq::screens
