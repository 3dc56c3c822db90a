// A scene as the steps that engine/theatre plays. They only ever lead forward, so every scene ends.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "pipeline/snes/theatre/director.hpp"
#include "pipeline/text/load/script_builder.hpp"

namespace xq::theatre {

inline constexpr std::size_t most_answers = 3;

struct Step {
    /// A beat is directions without words. A question is a line with its answers straight behind it.
    enum class Kind { end, line, beat, answer, jump, unless, remember, forget };

    Kind kind = Kind::end;
    Location where;
    int target = 0;  ///< The step to which an answer or a jump leads, and `unless` if its mark is not set.
    std::string mark;
    std::vector<std::string> rivals;  ///< The marks of the other answers, if an answer sets this one.
    int string = no_string;
    std::string speaker;
    int name = no_string;
    StageState stage;  ///< Of a line, a beat or an answer.
    // A bit for each spot.
    int hopping = 0;
    int shaking = 0;
    std::string sound;
};

/// A name that only the art or the music can vouch for.
struct Mention {
    enum class Kind { backdrop, picture, song, effect };

    Kind kind = Kind::backdrop;
    yaml::Node name;
};

struct Scene {
    std::vector<Step> steps;  ///< The last is an end.
    std::vector<Mention> mentions;
    std::string names;  ///< The role of the strings that give some speakers other names here.
};

/// What the content round a scene says of it.
struct Premise {
    std::string group;
    std::string part;
    yaml::Node backdrop;
    yaml::Node music;  ///< May be empty.
    std::string names;
    std::vector<std::string> faces;  ///< The first is the usual one.
    /// Reads a line's `board`, and gives the name of its picture. Without it, no line can have one.
    std::function<std::string(const yaml::Node&)> draw_board;
};

/// `lines` is the list, and is reported if it is empty.
[[nodiscard]] Scene read_scene(const yaml::Node& lines, const Premise& premise, ScriptBuilder& builder);

/// Reports each mark that nothing sets, and each run of steps that no player can come to.
void check_reach(const std::vector<Scene>& scenes, Findings& findings);

/// Once all strings are read: gives each line its speaker's name, and its strings what shows with them, so that each is
/// pictured and verified on its own stage.
void set_scene(Scene& scene, const std::string& name_box, Script& script);

/// The string in the name plate: one with the role `names`, the character's own, or the one that has its id.
[[nodiscard]] int name_of(const std::string& speaker, const std::string& names, const Script& script);
inline constexpr const char* name_role = "character/name";
inline constexpr const char* scene_screen = "scene";
inline constexpr const char* line_box = "dialogue";
inline constexpr const char* answer_box = "scene-answer";

/// Which of the name's places is the speaker's: below its spot, or the middle one for a voice from elsewhere.
[[nodiscard]] int name_place(const Step& step);

}  // namespace xq::theatre
