// What stands on a screen beside its text: an icon, an arrow, a portrait, a picture, or the pieces of a game.
#pragma once

#include <string_view>
#include <vector>

#include "pipeline/base/fields.hpp"

namespace xq {

enum class Sway { none, left, right, up, down };

/// How a figure looks, and the room that it takes.
struct Look {
    /// `room` is kept free for what the engine draws by itself.
    enum class Kind { room, sprite, portrait, picture, pieces };

    Kind kind = Kind::room;
    /// Where the engine chooses among several, the figure's places show them in turn. Pieces have a row of letters
    /// each.
    std::vector<yaml::Node> art;
    yaml::Node face;  ///< A portrait's; empty for the usual one.
    int width = 0;
    int height = 0;
    int piece_size = 0;
    int pitch = 0;  ///< From one piece to the next, or of a sprite that repeats along the room.
    Sway sway = Sway::none;
    bool mirrored = false;
    bool points = false;    ///< To one side, so that it turns round on a mirrored screen.
    bool cursor = false;    ///< It shows at one of its places at a time.
    bool ornament = false;  ///< It may reach beyond what a television shows.
    Location where;
};

/// The keys that `read_look` reads, and these.
[[nodiscard]] std::vector<std::string_view> look_keys_and(std::initializer_list<std::string_view> more);

[[nodiscard]] Look read_look(const yaml::Fields& fields, const Location& where, Findings& findings);

}  // namespace xq
