#include "pipeline/project/project_files.hpp"

#include <fmt/core.h>

#include "pipeline/base/transaction.hpp"
#include "pipeline/project/install/template.hpp"
#include "pipeline/project/project_format.hpp"
#include "pipeline/snes/link/link.hpp"
#include "pipeline/snes/music/stage.hpp"
#include "pipeline/text/load/boxes.hpp"
#include "pipeline/web/player/player.hpp"

namespace xq {
namespace {

// A translator may have only strings/ and fonts/. Screens with windows are then read for the installed engine.
Files read_needs_files(const std::filesystem::path& root, const Files& strings, Findings& findings) {
    if (std::error_code ignored; std::filesystem::exists(root / needs_folder, ignored)) {
        return read_folder(root, needs_folder, {".yaml"}, findings);
    }
    const auto* boxes = find_file(strings, boxes_file);
    const bool has_windows = boxes != nullptr && boxes->bytes.find("windows:") != std::string::npos;
    return has_windows ? read_folder(template_project(), needs_folder, {".yaml"}, findings) : Files();
}

}  // namespace

bool is_project(const std::filesystem::path& folder) {
    std::error_code ignored;
    return std::filesystem::is_directory(folder / "strings", ignored) &&
           std::filesystem::is_directory(folder / "fonts", ignored);
}

std::filesystem::path find_project(const std::filesystem::path& given) {
    auto folder = std::filesystem::weakly_canonical(std::filesystem::absolute(given.empty() ? "." : given));
    const auto start = folder;
    while (given.empty() && !is_project(folder) && folder.has_relative_path()) {
        folder = folder.parent_path();
    }
    if (!is_project(folder)) {
        throw CannotRun(fmt::format("there is no project at {}{}", given.empty() ? "or above " : "", start.string()),
                        "name a folder that has strings/, fonts/, art/, mml/, engine/ and rom/ with -C DIR, or make "
                        "one with `xqpack init DIR`");
    }
    return folder;
}

TextFiles read_text_files(const std::filesystem::path& root) {
    if (has_unfinished_writes(root)) {
        const FolderLock lock(root);
        finish_writes(root);
    }
    TextFiles files{root};
    files.strings = read_folder(root, "strings", {".yaml", ".yml"}, files.findings);
    files.fonts = read_folder(root, "fonts", {".yaml"}, files.findings);
    files.needs = read_needs_files(root, files.strings, files.findings);
    return files;
}

CartridgeFiles read_cartridge_files(const std::filesystem::path& root) {
    CartridgeFiles files;
    check_project_format(root, files.findings);
    files.art = read_folder(root, "art", {".yaml", ".png"}, files.findings);
    files.music = music::read_sources(root, files.findings);
    files.engine = read_engine(root, files.findings);
    files.player = read_player_sources(root, files.findings);
    return files;
}

}  // namespace xq
