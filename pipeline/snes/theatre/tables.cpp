#include "pipeline/snes/theatre/tables.hpp"

#include <fmt/core.h>

#include <utility>

#include "pipeline/base/bytes.hpp"
#include "pipeline/base/ranges.hpp"
#include "pipeline/snes/link/rom_map.hpp"

namespace xq::theatre {
namespace {

constexpr int step_size = 12;
constexpr int stage_size = 14;
constexpr int absent = 0xFFFF;
constexpr int nobody = 0xFF;
constexpr int turned_flag = 0x8000;
const std::vector<std::string> step_kinds = {"end", "line", "beat", "answer", "jump", "unless", "remember", "forget"};

class SceneWriter {
public:
    SceneWriter(const Conventions& conventions, const Repertoire& repertoire)
        : conventions_(conventions), repertoire_(repertoire) {}

    void add(const Scene& scene) {
        for (const Mention& mention : scene.mentions) {
            check(mention);
        }
        const int start = static_cast<int>(steps_.size());
        for (const Step& step : scene.steps) {
            const bool is_staged = step.kind == Step::Kind::line || step.kind == Step::Kind::beat;
            put_u16(steps_, static_cast<int>(step.kind));
            put_u16(steps_, is_staged ? add_stage(step.stage) : start + step.target * step_size);
            const std::uint32_t key = step.mark.empty() ? 0 : repertoire_.key_of_mark(step);
            put_u16(steps_, step.mark.empty() ? step.string & absent : key & absent);
            put_u16(steps_, step.mark.empty() ? step.name & absent : key >> 16);
            put_u8(steps_, number_of(step.speaker));
            put_u8(steps_, name_place(step));
            put_u8(steps_, step.hopping | step.shaking << spot_count);
            put_u8(steps_, number_of(Mention::Kind::effect, step.sound, 0));
            if (std::max(steps_.size(), stages_.size()) > rom_map::half_bank_size && step.where.line > 0 &&
                !std::exchange(is_full_, true)) {
                output_.findings.error(
                    "bank-full", step.where,
                    fmt::format("the scenes have room for {} steps on {} different stages, which "
                                "ends here",
                                rom_map::half_bank_size / step_size, rom_map::half_bank_size / stage_size),
                    "remove some lines");
            }
        }
    }

    StageOutput finish() && {
        output_.blobs = {{"theatre_steps", std::move(steps_)}, {"theatre_stages", std::move(stages_)}};
        auto constants = numbered("STEP", step_kinds);
        constants.insert(
            constants.end(),
            {{"THEATRE_STEP_SIZE", step_size}, {"THEATRE_STAGE_SIZE", stage_size}, {"THEATRE_TURNED", turned_flag}});
        output_.add_include("theatre_format", constants);
        return std::move(output_);
    }

private:
    void check(const Mention& mention) {
        const auto known = repertoire_.numbers.find(mention.kind);
        if (known != repertoire_.numbers.end() && !known->second.contains(mention.name.text)) {
            const auto* what = std::array{"backdrop", "picture", "song", "effect"}.at(static_cast<int>(mention.kind));
            std::ignore = yaml::as_choice(mention.name, what, keys_of(known->second), output_.findings);
        }
    }

    [[nodiscard]] int number_of(Mention::Kind kind, const std::string& name, int otherwise) const {
        const auto known = repertoire_.numbers.find(kind);
        return known != repertoire_.numbers.end() && known->second.contains(name) ? known->second.at(name) : otherwise;
    }

    [[nodiscard]] int number_of(const std::string& speaker) const {
        const auto& speakers = conventions_.speakers;
        return speaker.empty() ? nobody : static_cast<int>(std::ranges::find(speakers, speaker) - speakers.begin());
    }

    // Gives its offset.
    int add_stage(const StageState& stage) {
        const auto board = repertoire_.boards.find(stage.picture);
        std::string row;
        put_u16(row, number_of(Mention::Kind::backdrop, stage.backdrop, 0));
        put_u16(row, number_of(Mention::Kind::song, stage.music, absent));
        put_u16(row, board != repertoire_.boards.end() ? board->second
                                                       : number_of(Mention::Kind::picture, stage.picture, absent));
        for (const Actor& actor : stage.spots) {
            const auto& faces = conventions_.faces;
            const int face =
                static_cast<int>((std::ranges::find(faces, actor.face) - faces.begin()) % std::ssize(faces));
            put_u16(row, number_of(actor.speaker) | face << 8 | (actor.turned ? turned_flag : 0));
        }
        const auto [found, is_new] = offsets_.try_emplace(row, stages_.size());
        stages_ += is_new ? row : "";
        return found->second;
    }

    const Conventions& conventions_;
    const Repertoire& repertoire_;
    std::string steps_;
    std::string stages_;
    std::map<std::string, int> offsets_;  ///< By the stage's row.
    bool is_full_ = false;
    StageOutput output_;
};

}  // namespace

int start_of(const std::vector<Scene>& scenes, int index) {
    int steps = 0;
    for (int i = 0; i < index; ++i) {
        steps += static_cast<int>(scenes[i].steps.size());
    }
    return steps * step_size;
}

StageOutput build_scenes(const std::vector<Scene>& scenes, const Conventions& conventions,
                         const Repertoire& repertoire) {
    SceneWriter writer(conventions, repertoire);
    for (const Scene& scene : scenes) {
        writer.add(scene);
    }
    // So that neither blob is ever empty.
    writer.add({{{Step::Kind::beat}, {Step::Kind::end}}});
    return std::move(writer).finish();
}

std::string rom_playing_from(const host::Cartridge& cartridge, int language, int string) {
    std::string rom = cartridge.rom;
    set_u16(rom, host::rom_offset(cartridge.symbols.at("boot_scene_language")), language);
    set_u16(rom, host::rom_offset(cartridge.symbols.at("boot_scene_string")), string);
    return rom;
}

}  // namespace xq::theatre
