#include "pipeline/project/install/template.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace xq {

namespace fs = std::filesystem;

fs::path template_project() {
    auto folder = (fs::read_symlink("/proc/self/exe").parent_path() / XQ_TEMPLATE_FROM_PROGRAM).lexically_normal();
    if (!fs::is_directory(folder / "strings")) {
        throw CannotRun(fmt::format("the project that comes with xqpack is not at {}", folder.string()),
                        "install xqpack again");
    }
    return folder;
}

Files read_tree(const fs::path& project, std::string_view folder) {
    Files files;
    if (!fs::is_directory(project / folder)) {
        return files;
    }
    for (const auto& entry : fs::recursive_directory_iterator(project / folder)) {
        // A checkout has C++ here, which a project never compiles.
        const auto name = entry.path().lexically_relative(project).generic_string();
        if (!entry.is_regular_file() || name.starts_with("engine/reference/") || name.starts_with("rom/host/")) {
            continue;
        }
        auto bytes = read_file(entry.path());
        if (!bytes) {
            throw CannotRun(fmt::format("cannot read {}", entry.path().string()), "make it readable");
        }
        files.push_back({name, std::move(*bytes)});
    }
    std::ranges::sort(files, {}, &NamedBytes::name);
    return files;
}

void init_project(const fs::path& shipped, const fs::path& folder) {
    const FolderLock lock(folder);
    for (const auto& entry : fs::directory_iterator(folder)) {
        if (!entry.path().filename().string().starts_with('.')) {
            throw CannotRun(fmt::format("{} is not empty", folder.string()),
                            "name a new folder; to bring a project up to date, run `xqpack upgrade` in it");
        }
    }
    // strings/ goes last, so that a copy that was cut short is not taken for a project.
    for (const auto* part : {".vscode", "rom", "engine", "mml", "art", "fonts", "strings"}) {
        for (const auto& file : read_tree(shipped, part)) {
            if (!fs::exists(folder / file.name)) {
                write_file(folder / file.name, file.bytes);
            }
        }
    }
}

}  // namespace xq
