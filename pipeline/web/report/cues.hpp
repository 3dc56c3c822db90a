// A scene as a reader follows it: from top to bottom, with each branch set in, and with what happens on the stage.
#pragma once

#include "pipeline/snes/theatre/scene.hpp"

namespace xq {

struct Direction {
    /// One of backdrop, music, sound, picture, enter, leave, hop, shake, remember and forget.
    std::string_view verb;
    std::string name;  ///< Of the art, sound, speaker or mark. Empty for a picture that goes.

    bool operator==(const Direction&) const = default;
};

struct Cue {
    /// A line or a beat; an answer; the two heads `if` and `else` of a mark; or a stop.
    std::string_view kind;
    int depth = 0;  ///< In how many branches it lies.
    int string = no_string;
    int follows = no_string;  ///< What the player has read last, whichever way they came.
    std::string mark;
    std::vector<Direction> directions;
};

[[nodiscard]] std::vector<Cue> cues_of(const theatre::Scene& scene);

}  // namespace xq
