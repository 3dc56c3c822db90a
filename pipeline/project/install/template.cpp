#include "pipeline/project/install/template.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/base/transaction.hpp"
#include "pipeline/project/install/base_content.hpp"

namespace xq {
namespace {

namespace fs = std::filesystem;

constexpr const char* ignored_by_git = "/out/\n/before-upgrade-*/\n.xqpack-*\n";

fs::path place_of_template() {
    return (fs::read_symlink("/proc/self/exe").parent_path() / XQ_TEMPLATE_FROM_PROGRAM).lexically_normal();
}

void read_tree(const fs::path& project, std::string_view folder, Files& files) {
    if (!fs::is_directory(project / folder)) {
        return;
    }
    for (const auto& entry :
         fs::recursive_directory_iterator(project / folder, fs::directory_options::follow_directory_symlink)) {
        // A checkout has C++ here, which a project never compiles.
        const auto name = entry.path().lexically_relative(project).generic_string();
        const bool is_hidden = name.find("/.") != std::string::npos;
        if (!entry.is_regular_file() || is_hidden || name.starts_with("engine/reference/") ||
            name.starts_with("rom/host/")) {
            continue;
        }
        auto bytes = read_file(entry.path());
        if (!bytes) {
            throw CannotRun(fmt::format("cannot read {}", entry.path().string()), "make it readable");
        }
        files.push_back({name, std::move(*bytes)});
    }
}

}  // namespace

Files read_trees(const fs::path& project, std::initializer_list<std::string_view> folders) {
    Files files;
    for (const auto folder : folders) {
        read_tree(project, folder, files);
    }
    std::ranges::sort(files, {}, &NamedBytes::name);
    return files;
}

fs::path template_project() {
    auto folder = place_of_template();
    if (!fs::is_directory(folder / "strings")) {
        throw CannotRun(fmt::format("the project that comes with xqpack is not at {}", folder.string()),
                        "install xqpack again");
    }
    return folder;
}

fs::path bare_template(const fs::path& shipped) {
    return shipped.parent_path() / "bare";
}

fs::path shipped_objects() {
    return place_of_template().parent_path() / "objects";
}

Files read_content(const fs::path& project) {
    return read_trees(project, {".vscode", "art", "fonts", "mml", "strings"});
}

Files read_engine_folders(const fs::path& project) {
    return read_trees(project, {"engine", "rom"});
}

void init_project(const fs::path& shipped, const fs::path& folder) {
    auto files = read_content(shipped);
    files.push_back({base_content_file, pack_base_content(files)});
    std::ranges::move(read_engine_folders(shipped), std::back_inserter(files));
    write_new_project(std::move(files), folder);
}

void write_new_project(Files files, const fs::path& folder) {
    files.push_back({".gitignore", ignored_by_git});
    const FolderLock lock(folder);
    const bool was_cut_short = has_unfinished_writes(folder);
    finish_writes(folder);
    const auto is_hidden = [](const fs::path& path) { return path.filename().string().starts_with('.'); };
    const auto is_there = [&](const NamedBytes& file) { return fs::exists(folder / file.name); };
    if (!std::ranges::all_of(fs::directory_iterator(folder), is_hidden) &&
        !(was_cut_short && std::ranges::all_of(files, is_there))) {
        throw CannotRun(fmt::format("{} is not empty", folder.string()),
                        "name a new folder; to bring a project up to date, run `xqpack upgrade` in it");
    }
    std::vector<Write> writes;
    for (const auto& file : files) {
        if (!is_there(file)) {
            writes.push_back({file.name, file.bytes});
        }
    }
    write_together(folder, std::move(writes), Owner::program);
}

}  // namespace xq
