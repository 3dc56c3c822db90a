// The scenes as engine/theatre/internal.inc describes them, and a cartridge that starts in one.
#pragma once

#include <cstdint>
#include <map>

#include "pipeline/snes/stage.hpp"
#include "pipeline/snes/theatre/scene.hpp"
#include "pipeline/text/load/conventions.hpp"
#include "rom/host/cartridge.hpp"

namespace xq::theatre {

/// The numbers of all that scenes can name.
struct Repertoire {
    std::map<Mention::Kind, std::map<std::string, int>> numbers;  ///< A kind that is missing had errors of its own.
    std::map<std::string, int> boards;                            ///< Pictures that the scenes brought themselves.
    std::function<std::uint32_t(const Step&)> key_of_mark;
};

/// What theatre_play takes for scenes[index].
[[nodiscard]] int start_of(const std::vector<Scene>& scenes, int index);

[[nodiscard]] StageOutput build_scenes(const std::vector<Scene>& scenes, const Conventions& conventions,
                                       const Repertoire& repertoire);

/// A copy of the ROM that starts by playing a scene, from the line that is this string or has it for an answer. Its
/// checksum is left as it was.
[[nodiscard]] std::string rom_playing_from(const host::Cartridge& cartridge, int language, int string);

}  // namespace xq::theatre
