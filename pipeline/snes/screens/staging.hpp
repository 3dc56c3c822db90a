// Where each string shows, and with what round it. The proof viewer plays this, in this order.
#pragma once

#include <string>
#include <vector>

#include "pipeline/text/load/project.hpp"

namespace xq::screens {

struct StagedText {
    int slot = 0;
    int string = 0;

    auto operator<=>(const StagedText&) const = default;
};

struct StagedFigure {
    int figure = 0;
    FigureArt art;  ///< Without a name, it looks as it typically does.

    auto operator<=>(const StagedFigure&) const = default;
};

/// One state of a screen but for its words, without playing up to it. It holds no measures, and so suits any language.
struct Stage {
    int screen = 0;
    int moment = 0;
    std::string backdrop;
    std::vector<int> slots;    ///< Those that show a text.
    std::vector<int> windows;  ///< Those that are open.
    std::vector<StagedFigure> figures;
    int speech = no_slot;  ///< The slot beside which the speaker stands.
    bool narrated = false;

    auto operator<=>(const Stage&) const = default;
};

/// A string in a slot of a stage.
struct Place {
    int stage = 0;
    StagedText text;
    int company = 0;
    std::string speaker;  ///< Whose portrait shows; may be empty.
    std::string face;
    bool is_repeat = false;  ///< It only tries a string in one more slot of the same screen.
};

struct Staging {
    std::vector<Stage> stages;
    /// What all the slots of a stage show. A place's own string takes the turn of the one in its slot.
    std::vector<std::vector<StagedText>> companies;
    std::vector<Place> places;  ///< By stage. Each string has one on each screen that uses it.

    /// The numbers of the string's places, without repeats.
    [[nodiscard]] std::vector<int> places_of(int string) const;
};

[[nodiscard]] Staging stage_screens(const Project& project);

/// A window as it is drawn.
struct Frame {
    Rect area;
    int style = Window::painted;
    bool pop_up = false;
    // Which it is. Two that are alike in one language may differ in another.
    int window = no_window;
    int slot = no_slot;  ///< A menu's last, or the one that has no window.

    bool operator==(const Frame&) const = default;
};

[[nodiscard]] Frame frame_of(const BoxSet& set, int window, int last_slot = no_slot);

/// The slot's whole window. One that has none gets a pop-up in its ink's shade, with room for a portrait.
[[nodiscard]] Frame frame_round(const BoxSet& set, int slot);

/// The same, but a menu's ends below the stage's last item.
[[nodiscard]] Frame frame_round(const BoxSet& set, const Stage& stage, int slot);

/// All of the stage's, in the order in which they are drawn.
[[nodiscard]] std::vector<Frame> frames_of(const BoxSet& set, const Stage& stage);

/// Where the portrait of whoever speaks in the slot stands.
[[nodiscard]] Rect portrait_beside(const BoxSet& set, int slot);

/// Whether the engine shows there whoever speaks in the figure's slot.
[[nodiscard]] bool is_speaker(const Figure& figure);

/// Null if nobody speaks in the slot.
[[nodiscard]] const Figure* speaker_beside(const BoxSet& set, int slot);

}  // namespace xq::screens
