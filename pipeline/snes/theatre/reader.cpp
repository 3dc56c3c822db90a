// Reads a scene's lines, directions, choices and conditions.
#include <fmt/format.h>

#include <algorithm>

#include "pipeline/base/ranges.hpp"
#include "pipeline/snes/theatre/scene.hpp"

namespace xq::theatre {
namespace {

using Keys = std::vector<std::string_view>;
using Kind = Step::Kind;

const Keys wording_keys = {"text", "id", "box", "context", "note", "speaker", "face", "allow"};
const Keys stage_keys = {"enter", "leave", "faces", "hop", "shake", "backdrop", "music", "sound", "picture", "board"};
const Keys other_keys = {"offstage", "choice", "remember", "forget", "stop"};
const Keys condition_keys = {"if", "then", "else"};

bool has_any(const yaml::Node& node, const Keys& keys) {
    return std::ranges::any_of(keys, [&](std::string_view key) { return node.find(key) != nullptr; });
}

Keys line_keys() {
    Keys keys = wording_keys;
    keys.insert(keys.end(), stage_keys.begin(), stage_keys.end());
    keys.insert(keys.end(), other_keys.begin(), other_keys.end());
    return keys;
}

// What ScriptBuilder reads of an item, whose words stand under `text_key`.
yaml::Node wording_of(yaml::Node item, std::string_view text_key, const Keys& keys) {
    std::erase_if(item.entries,
                  [&](const yaml::Entry& entry) { return std::ranges::count(keys, entry.key.text) == 0; });
    for (auto& entry : item.entries) {
        entry.key.text = entry.key.text == text_key ? "text" : entry.key.text;
    }
    return item;
}

class SceneReader {
public:
    SceneReader(const Premise& premise, ScriptBuilder& builder)
        : premise_(premise), builder_(builder), findings_(builder.findings()), scene_{.names = premise.names} {}

    Scene read(const yaml::Node& lines) && {
        Director director;
        director.stage.backdrop =
            premise_.backdrop.is_empty() ? "" : mention(Mention::Kind::backdrop, premise_.backdrop);
        director.stage.music = premise_.music.is_empty() ? "" : mention(Mention::Kind::song, premise_.music);
        if (lines.is_empty() || (lines.is_list() && lines.items.empty())) {
            findings_.error("missing-field", lines.where, "this scene has no lines",
                            "add at least one, such as `- text: …`");
        }
        read_lines(yaml::as_list(lines, findings_), director);
        add({Kind::end});
        return std::move(scene_);
    }

private:
    int add(Step step) {
        scene_.steps.push_back(std::move(step));
        return static_cast<int>(scene_.steps.size()) - 1;
    }

    void lead_here(int step) { scene_.steps[step].target = static_cast<int>(scene_.steps.size()); }

    std::string mention(Mention::Kind kind, const yaml::Node& name) {
        // One that nobody wrote is the engine's, whose own check knows it.
        if (name.is_scalar() && name.where.line > 0) {
            scene_.mentions.push_back({kind, name});
        }
        return yaml::as_text(name, findings_);
    }

    // These three say whether the scene can go on behind what they read.
    bool read_lines(const std::vector<yaml::Node>& items, Director& director) {
        bool goes_on = true;
        for (const auto& item : items) {
            const bool passes =
                has_any(item, condition_keys) ? read_condition(item, director) : read_line(item, director);
            goes_on = goes_on && passes;
        }
        return goes_on;
    }

    bool read_condition(const yaml::Node& item, Director& director) {
        const yaml::Fields fields(item, condition_keys, findings_);
        const auto* mark = fields.require("if");
        if (fields.list("then").empty() && fields.list("else").empty()) {
            findings_.error("missing-field", item.where, "no lines depend on this mark",
                            "list them under `then:`, or under `else:` for when it is not set");
        }
        const int test = add({.kind = Kind::unless,
                              .where = mark != nullptr ? mark->where : item.where,
                              .mark = mark != nullptr ? yaml::as_id(*mark, findings_) : ""});
        Branches branches;
        read_branch(fields.list("then"), director, branches);
        lead_here(test);
        read_branch(fields.list("else"), director, branches);
        return join(branches, director);
    }

    bool read_line(const yaml::Node& item, Director& director) {
        // A sentence by itself; or one with a colon, which the builder explains.
        const bool is_bare = !item.is_map() || (item.entries.size() == 1 && !has_any(item, line_keys()) &&
                                                !could_be_a_key(item.entries.front().key.text));
        const yaml::Node nothing{.kind = yaml::Node::Kind::map};
        const yaml::Fields fields(is_bare ? nothing : item, line_keys(), findings_);
        for (const auto& [key, kind] : {std::pair("forget", Kind::forget), {"remember", Kind::remember}}) {
            for (const auto* mark : each(fields, key)) {
                add({.kind = kind, .where = mark->where, .mark = yaml::as_id(*mark, findings_)});
            }
        }
        const bool wants_words = has_any(item, wording_keys) || has_any(item, {"offstage", "choice"});
        const bool has_words = is_bare || (wants_words && fields.require("text") != nullptr);
        Step step{has_words ? Kind::line : Kind::beat, item.where};
        set_scenery(fields, director.stage);
        if (has_words) {
            step.string = builder_.add_string(is_bare ? item : wording_of(item, "text", wording_keys),
                                              defaults(line_box, "line", director.stage, item.where));
            step.speaker = builder_.string(step.string).speaker;
        }
        direct(fields, director, step);
        if (has_words || has_any(item, stage_keys)) {
            add(step);
        }
        const auto* choice = fields.find("choice");
        const bool goes_on = choice == nullptr || read_choice(*choice, director);
        if (fields.flag("stop")) {
            add({Kind::end});
            return false;
        }
        return goes_on;
    }

    [[nodiscard]] static bool could_be_a_key(std::string_view key) {
        return key.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == std::string_view::npos;
    }

    [[nodiscard]] StringDefaults defaults(const std::string& box, std::string_view role, const StageState& stage,
                                          const Location& where) const {
        return {.box = box,
                .group = premise_.group,
                .where = where,
                .role = fmt::format("{}/{}", stage.picture.empty() ? "scene" : "picture-scene", role),
                .backdrop = stage.backdrop,
                .setting = {.part = premise_.part}};
    }

    [[nodiscard]] static std::vector<const yaml::Node*> each(const yaml::Fields& fields, std::string_view key) {
        const auto* node = fields.find(key);
        return node == nullptr    ? std::vector<const yaml::Node*>()
               : node->is_empty() ? std::vector{node}
                                  : yaml::one_or_many(*node);
    }

    void set_scenery(const yaml::Fields& fields, StageState& stage) {
        if (const auto* backdrop = fields.find("backdrop")) {
            stage.backdrop = mention(Mention::Kind::backdrop, *backdrop);
            stage.picture.clear();
        }
        if (const auto* music = fields.find("music")) {
            stage.music = mention(Mention::Kind::song, *music);
        }
        const auto* picture = fields.find("picture");
        const auto* board = fields.find("board");
        if (picture != nullptr && board != nullptr) {
            findings_.error("bad-value", picture->where, "this line has both a board and a picture", "keep one");
        } else if (picture != nullptr) {
            stage.picture = picture->text == "none" ? "" : mention(Mention::Kind::picture, *picture);
        } else if (board != nullptr && premise_.draw_board) {
            stage.picture = premise_.draw_board(*board);
        } else if (board != nullptr) {
            findings_.error("bad-value", board->where, "this project draws no boards", "show a `picture` in its place");
        }
    }

    std::optional<int> spot_of(const yaml::Node& who, const StageState& stage) {
        const auto speaker = builder_.read_speaker(who);
        const auto spot = stage.spot_of(speaker);
        if (!spot && !speaker.empty()) {
            findings_.warning("staging", who.where, fmt::format("\"{}\" is not on the stage here", speaker),
                              fmt::format("remove this, or first write `enter: {{{}: left}}`", speaker));
        }
        return spot;
    }

    // Says whether the line's speaker is among those who go.
    bool send_off(const yaml::Fields& fields, Director& director, const std::string& speaker) {
        bool takes_speaker = false;
        for (const auto* who : each(fields, "leave")) {
            if (who->text == "everyone") {
                director.stage.spots = {};
            } else if (spot_of(*who, director.stage)) {
                director.leave(who->text);
                takes_speaker = takes_speaker || who->text == speaker;
            }
        }
        return takes_speaker;
    }

    void bring_on(const yaml::Fields& fields, Director& director) {
        std::array<const yaml::Node*, spot_count> taken{};
        for (const auto& [who, where] : fields.map("enter")) {
            const auto speaker = builder_.read_speaker(who);
            const auto spot = yaml::as_choice(where, "spot", spot_names, findings_);
            if (spot && taken.at(*spot) != nullptr) {
                findings_.error("duplicate-key", where.where,
                                fmt::format("\"{}\" comes to this spot too", taken.at(*spot)->text),
                                "give each its own");
            } else if (spot && !speaker.empty()) {
                taken.at(*spot) = &who;
                director.enter({speaker, premise_.faces.front()}, *spot);
            }
        }
    }

    void direct(const yaml::Fields& fields, Director& director, Step& step) {
        const bool has_left = send_off(fields, director, step.speaker);
        bring_on(fields, director);
        if (fields.flag("offstage") || has_left) {
            director.leave(step.speaker);
        } else if (!step.speaker.empty()) {
            director.call({step.speaker, builder_.string(step.string).face});
        }
        director.arrange(step.speaker);
        for (const auto& [who, face] : fields.map("faces")) {
            const auto spot = spot_of(who, director.stage);
            if (yaml::as_choice(face, "face", premise_.faces, findings_) && spot) {
                director.stage.spots.at(*spot).face = face.text;
            }
        }
        for (const auto& [key, spots] : {std::pair("hop", &step.hopping), {"shake", &step.shaking}}) {
            for (const auto* who : each(fields, key)) {
                const auto spot = spot_of(*who, director.stage);
                *spots |= spot ? 1 << *spot : 0;
            }
        }
        const auto* sound = fields.find("sound");
        step.sound = sound != nullptr ? mention(Mention::Kind::effect, *sound) : "";
        step.stage = director.stage;
    }

    struct Branches {
        std::vector<Director> ends;  ///< Of those that do not stop the scene.
        std::vector<int> jumps;
    };

    void read_branch(const std::vector<yaml::Node>& items, Director director, Branches& branches) {
        if (read_lines(items, director)) {
            branches.ends.push_back(std::move(director));
        }
        branches.jumps.push_back(add({Kind::jump}));
    }

    bool join(const Branches& branches, Director& director) {
        for (const int jump : branches.jumps) {
            lead_here(jump);
        }
        director.join(branches.ends);
        return !branches.ends.empty();
    }

    struct Answer {
        int step = 0;
        std::string mark;
        Location where;
        const std::vector<yaml::Node>* lines = nullptr;
    };

    Answer read_answer(const yaml::Node& item, const StageState& stage) {
        const yaml::Fields fields(item, {"answer", "note", "context", "allow", "remember", "lines"}, findings_);
        Step step{.kind = Kind::answer, .where = item.where, .stage = stage};
        if (fields.require("answer") != nullptr) {
            auto asked = defaults(answer_box, "answer", stage, item.where);
            asked.note = "An answer that the player can choose.";
            step.string =
                builder_.add_string(wording_of(item, "answer", {"answer", "note", "context", "allow"}), asked);
        }
        const auto* mark = fields.find("remember");
        return {add(step), mark != nullptr ? yaml::as_id(*mark, findings_) : "",
                mark != nullptr ? mark->where : item.where, &fields.list("lines")};
    }

    // An answer takes back the others' marks, as a scene may be played again.
    bool read_choice(const yaml::Node& choice, Director& director) {
        auto answers = mapped(yaml::as_list(choice, findings_),
                              [&](const auto& item) { return read_answer(item, director.stage); });
        if (answers.size() < 2 || answers.size() > most_answers) {
            findings_.error("bad-value", choice.where,
                            fmt::format("a choice has two or three answers; this one has {}", answers.size()),
                            answers.size() < 2 ? "add one, as `- answer: …`" : "remove one, or ask twice");
        }
        Branches branches;
        for (const Answer& answer : answers) {
            lead_here(answer.step);
            const auto rivals = filtered(mapped(answers, &Answer::mark),
                                         [&](const std::string& mark) { return !mark.empty() && mark != answer.mark; });
            if (!answer.mark.empty()) {
                add({.kind = Kind::remember, .where = answer.where, .mark = answer.mark, .rivals = rivals});
            }
            for (const auto& rival : rivals) {
                add({.kind = Kind::forget, .where = answer.where, .mark = rival});
            }
            read_branch(*answer.lines, director, branches);
        }
        return join(branches, director) || answers.empty();
    }

    const Premise& premise_;
    ScriptBuilder& builder_;
    Findings& findings_;
    Scene scene_;
};

}  // namespace

Scene read_scene(const yaml::Node& lines, const Premise& premise, ScriptBuilder& builder) {
    return SceneReader(premise, builder).read(lines);
}

}  // namespace xq::theatre
