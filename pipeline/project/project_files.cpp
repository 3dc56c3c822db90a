#include "pipeline/project/project_files.hpp"

#include <fmt/core.h>

#include "pipeline/base/bundle.hpp"
#include "pipeline/base/transaction.hpp"
#include "pipeline/project/install/runtime.hpp"
#include "pipeline/project/install/template.hpp"
#include "pipeline/project/project_format.hpp"
#include "pipeline/snes/link/link.hpp"
#include "pipeline/snes/music/stage.hpp"
#include "pipeline/text/load/boxes.hpp"
#include "pipeline/web/player/player.hpp"

namespace xq {
namespace {

bool has_windows(const Files& strings) {
    Findings reported_later;
    const auto* file = find_file(strings, boxes_file);
    const auto root = file != nullptr ? yaml::parse(*file, reported_later) : std::nullopt;
    const auto* screens = root ? root->find("screens") : nullptr;
    return screens != nullptr && std::ranges::any_of(screens->entries, [](const yaml::Entry& screen) {
               return screen.value.find("windows") != nullptr;
           });
}

// A translator may have only strings/ and fonts/. Screens with windows are then read for the installed engine.
Files read_needs_files(const TextFiles& text, Findings& findings) {
    std::error_code ignored;
    const bool has_own = std::filesystem::exists(text.root / needs_folder, ignored);
    const auto is_need = [](const NamedBytes& file) { return file.name.starts_with(needs_folder); };
    const bool has_runtimes = text.game.is_bare() ? std::ranges::any_of(text.runtime, is_need) : has_own;
    Files installed;
    if (!has_runtimes && has_windows(text.strings)) {
        const auto shipped = template_project();
        installed = read_folder(text.game.is_bare() ? bare_template(shipped) / runtime_folder : shipped, needs_folder,
                                {".yaml"}, findings);
    }
    const Files& beneath = has_runtimes ? text.runtime : installed;
    return has_own || std::ranges::any_of(beneath, is_need)
               ? read_folder_over(beneath, text.root, needs_folder, {".yaml"}, findings)
               : Files();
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
    files.bundles = read_bundles(root, files.findings);
    files.runtime = unpack_bundles(files.bundles, files.findings);
    files.game =
        read_identity(files.strings, files.runtime.empty() ? ProjectKind::xiangqi : ProjectKind::bare, files.findings);
    files.needs = read_needs_files(files, files.findings);
    return files;
}

bool TextFiles::makes_cartridge() const {
    std::error_code ignored;
    return !game.is_bare() || !runtime.empty() || std::filesystem::exists(root / project_format_file, ignored);
}

CartridgeFiles read_cartridge_files(const TextFiles& text) {
    CartridgeFiles files;
    check_project_format(text.root, files.findings);
    if (text.game.is_bare() && !check_runtime(text.bundles, files.findings)) {
        return files;
    }
    files.art = read_folder(text.root, "art", {".yaml", ".png"}, files.findings);
    files.music = music::read_sources(text.root, files.findings, text.runtime);
    files.engine = read_engine(text.root, files.findings, text.runtime);
    files.player = read_player_sources(text.root, files.findings, text.runtime);
    files.player.push_back(identity_for_player(text.game));
    return files;
}

void point_into_bundles(const TextFiles& text, Findings& findings) {
    for (Finding& finding : findings.list()) {
        if (std::error_code ignored; find_file(text.runtime, finding.where.file.text()) != nullptr &&
                                     !std::filesystem::exists(text.root / finding.where.file.text(), ignored)) {
            finding.where = place_in_bundles(text.bundles, finding.where);
        }
    }
}

}  // namespace xq
