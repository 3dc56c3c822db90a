// What stands on the stage at a line, and how a line's directions change that.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace xq::theatre {

inline constexpr int spot_count = 4;
/// From left to right. The screen `scene` has a figure of each name.
inline const std::vector<std::string> spot_names = {"far-left", "left", "right", "far-right"};

struct Actor {
    std::string speaker;  ///< Empty if nobody stands there.
    std::string face;
    bool turned = false;  ///< Towards the left.

    bool operator==(const Actor&) const = default;
};

/// All of it, so that a scene can start at any line.
struct StageState {
    std::string backdrop;
    std::string music;    ///< Empty to leave whatever plays.
    std::string picture;  ///< Empty for none. It takes the room of the two inner spots.
    std::array<Actor, spot_count> spots;

    [[nodiscard]] std::optional<int> spot_of(std::string_view speaker) const;
    bool operator==(const StageState&) const = default;
};

/// Takes the stage from line to line.
class Director {
public:
    StageState stage;

    /// Whoever stands there leaves.
    void enter(const Actor& actor, int spot);
    void leave(std::string_view speaker);
    /// One who is not on the stage comes on, if need be in place of whoever has been silent longest.
    void call(const Actor& speaker);
    /// Makes room for the picture, and turns everyone towards the speaker, who may be nobody.
    void arrange(std::string_view speaker);
    /// After branches that all began here: what they agree on stays, and the rest is as it was before them.
    void join(const std::vector<Director>& branches);

private:
    void notice(const std::string& speaker);
    /// Higher for one who has spoken or entered later; -1 for an empty spot.
    [[nodiscard]] int recency(int spot) const;
    [[nodiscard]] std::optional<int> latest_but(int spot) const;

    std::vector<std::string> noticed_;  ///< The latest is last.
};

}  // namespace xq::theatre
