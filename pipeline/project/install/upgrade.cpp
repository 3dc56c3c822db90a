#include "pipeline/project/install/upgrade.hpp"

#include <fmt/format.h>

#include "pipeline/base/transaction.hpp"
#include "pipeline/project/install/base_content.hpp"
#include "pipeline/project/install/content_merge.hpp"
#include "pipeline/project/install/runtime.hpp"
#include "pipeline/project/install/template.hpp"
#include "pipeline/project/project_files.hpp"
#include "pipeline/project/project_format.hpp"

namespace xq {
namespace {

// engine/ and rom/ go with the program, so they are replaced and not merged.
FileChanges replace_engine(const Files& own, const Files& shipped) {
    FileChanges changes;
    for (const auto& file : own) {
        changes[file.name] = std::nullopt;
    }
    for (const auto& file : shipped) {
        changes[file.name] = with_line_ends_of(find_file(own, file.name), file.bytes);
    }
    changes.erase(base_content_file);
    return changes;
}

void drop_unchanged(FileChanges& changes, const std::filesystem::path& project) {
    std::erase_if(changes, [&](const auto& change) { return read_file(project / change.first) == change.second; });
}

std::string new_backup_name(const std::filesystem::path& project) {
    for (int number = 1;; ++number) {
        if (auto name = fmt::format("before-upgrade-{}", number); !std::filesystem::exists(project / name)) {
            return name;
        }
    }
}

struct UpgradePlan {
    Upgrade upgrade;
    FileChanges changes;
};

UpgradePlan plan_whole_upgrade(const std::filesystem::path& shipped, const std::filesystem::path& project) {
    const ContentVersions content{read_base_content(shipped, project), read_content(project), read_content(shipped)};
    auto [changes, conflicts] = merge_content(content);
    auto engine = replace_engine(read_engine_folders(project), read_engine_folders(shipped));
    drop_unchanged(changes, project);
    drop_unchanged(engine, project);
    Upgrade upgrade{static_cast<int>(engine.size()), static_cast<int>(changes.size()), std::move(conflicts)};
    changes.merge(engine);
    if (content.base != content.theirs || !std::filesystem::exists(project / base_content_file)) {
        changes[base_content_file] = pack_base_content(content.theirs);
    }
    return {std::move(upgrade), std::move(changes)};
}

UpgradePlan plan_runtime_upgrade(const std::filesystem::path& shipped, const TextFiles& text) {
    FileChanges changes;
    if (text.makes_cartridge()) {
        changes = replace_engine(read_own_runtime(text.root), make_runtime(shipped));
        drop_unchanged(changes, text.root);
    }
    return {{.engine_files = static_cast<int>(changes.size()), .is_bare = true}, changes};
}

}  // namespace

Upgrade upgrade_project(const std::filesystem::path& shipped, const std::filesystem::path& project) {
    const FolderLock lock(project);
    finish_writes(project);
    if (const int format = read_project_format(project); format > project_format) {
        throw CannotRun(
            fmt::format("this project has format {}, which is newer than this xqpack's {}", format, project_format),
            "install a newer xqpack");
    }
    const auto text = read_text_files(project);
    auto [upgrade, changes] =
        text.game.is_bare() ? plan_runtime_upgrade(shipped, text) : plan_whole_upgrade(shipped, project);

    const auto backup = new_backup_name(project);
    FileChanges copies;
    for (const auto& [name, bytes] : changes) {
        if (auto old = read_file(project / name)) {
            copies[fmt::format("{}/{}", backup, name)] = std::move(old);
        }
    }
    if (!upgrade.conflicts.empty()) {
        copies[backup + "/conflicts.txt"] = fmt::format("{}\n", fmt::join(upgrade.conflicts, "\n"));
    }
    upgrade.backup = copies.empty() ? "" : backup;
    std::vector<Write> writes;
    for (const auto* files : {&copies, &changes}) {
        for (const auto& [name, bytes] : *files) {
            writes.push_back({name, bytes});
        }
    }
    write_together(project, std::move(writes), Owner::user);
    return upgrade;
}

}  // namespace xq
