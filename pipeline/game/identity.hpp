// strings/game.yaml: which game a project is. It lies beside the strings, as a translator may have nothing else.
#pragma once

#include <string>

#include "pipeline/base/files.hpp"

namespace xq {

inline constexpr const char* identity_file = "strings/game.yaml";

/// A bare project has no pieces, discs, chapters, lessons or puzzles, and none of the games' tables.
enum class ProjectKind { xiangqi, bare };

/// Without that file, it is Xiangqi Pack.
struct Identity {
    ProjectKind kind = ProjectKind::xiangqi;
    std::string name = "xiangqi-pack";   ///< Of its files.
    std::string title = "Xiangqi Pack";  ///< In the cartridge's header.
    std::string code = "XQPK";           ///< There too. It marks the game's saves.
    std::string source_language = "zh-Hant";

    [[nodiscard]] bool is_bare() const { return kind == ProjectKind::bare; }
    [[nodiscard]] std::string rom_file() const { return name + ".sfc"; }
    [[nodiscard]] std::string symbols_file() const { return name + ".sym"; }
};

/// `strings` are the files of that folder, and `evident` is the kind that the project's other folders show. A faulty
/// field is reported, and keeps a value with which a run can go on.
[[nodiscard]] Identity read_identity(const Files& strings, ProjectKind evident, Findings& findings);

/// For a new bare project. Its code is drawn at random, as all games on one web site share the browser's storage.
[[nodiscard]] std::string write_new_identity(const std::string& folder_name, const std::string& source_language);

/// What the browser player has to know of the game.
[[nodiscard]] NamedBytes identity_for_player(const Identity& game);

}  // namespace xq
