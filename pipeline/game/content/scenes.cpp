#include "pipeline/game/content/scenes.hpp"

#include <fmt/core.h>

#include "pipeline/game/cast.hpp"
#include "pipeline/snes/screens/art_index.hpp"
#include "pipeline/snes/theatre/tables.hpp"

namespace xq {
namespace {

std::map<std::string, int> numbers_with(std::string_view prefix, const StageOutput& stage) {
    const screens::ArtIndex index(stage);
    std::map<std::string, int> numbers;
    for (const auto& name : index.names(prefix)) {
        numbers[name] = index.value(prefix, name).value_or(0);
    }
    return numbers;
}

}  // namespace

int SceneReader::add(const yaml::Node& lines, theatre::Premise premise, ScriptBuilder& builder) {
    premise.faces = face_names;
    if (read_board_) {
        premise.draw_board = [&](const yaml::Node& board) { return read_board_(board, builder.findings()); };
    }
    scenes_.push_back(theatre::read_scene(lines, premise, builder));
    return theatre::start_of(scenes_, static_cast<int>(scenes_.size()) - 1);
}

void SceneReader::read(const yaml::Node& entry, ScriptBuilder& builder) {
    const yaml::Fields fields(entry, {"scene", "backdrop", "music", "lines"}, builder.findings());
    const auto id = builder.claim_id("scene", *fields.find("scene"));
    const auto* backdrop = fields.require("backdrop");
    const auto* music = fields.find("music");
    if (const auto* lines = fields.require("lines")) {
        const theatre::Premise premise{id, "", backdrop != nullptr ? *backdrop : yaml::Node(),
                                       music != nullptr ? *music : yaml::Node()};
        starts_.emplace_back(label_name("scene", id), add(*lines, premise, builder));
    }
}

void SceneReader::finish(Script& script, Findings& findings) {
    for (auto& scene : scenes_) {
        theatre::set_scene(scene, name_box_, script);
    }
    theatre::check_reach(scenes_, findings);
}

void SceneReader::generate(const ArtContext& art, Cache& /*cache*/, ContentTables& tables) const {
    using enum theatre::Mention::Kind;
    theatre::Repertoire repertoire{.boards = numbers_with("INSET", tables.output)};
    repertoire.key_of_mark = [&](const theatre::Step& step) {
        return tables.save_keys.claim("mark", step.mark, step.where, tables.output.findings);
    };
    if (!art.made.output.findings.has_errors()) {
        repertoire.numbers[backdrop] = numbers_with("BACKDROP", art.made.output);
        auto& pictures = repertoire.numbers[picture];
        for (int number = 0; number < std::ssize(art.made.card_pictures); ++number) {
            pictures[art.made.card_pictures[number]] = number;
        }
    }
    if (!art.music.constants.empty()) {
        repertoire.numbers[song] = numbers_with("SONG", art.music);
        repertoire.numbers[effect] = numbers_with("EFFECT", art.music);
    }
    tables.output.append(theatre::build_scenes(scenes_, art.project.conventions, repertoire));
    const BoxSet& set = art.project.boxes;
    const auto name_slot = std::ranges::find_if(set.slots, [&](const Slot& slot) {
        return set.screens[slot.screen].name == theatre::scene_screen && set.boxes[slot.box].name == name_box_;
    });
    tables.define({{"THEATRE_NAME_SLOT", static_cast<int>(name_slot - set.slots.begin())}});
    for (const auto& [label, start] : starts_) {
        tables.labels.push_back(label);
        tables.data += fmt::format("{}: .word {}\n", label, start);
    }
}

}  // namespace xq
