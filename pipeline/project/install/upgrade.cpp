#include "pipeline/project/install/upgrade.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/project/install/additions.hpp"
#include "pipeline/project/install/template.hpp"
#include "pipeline/project/project_format.hpp"

namespace xq {
namespace {

struct UpgradePlan {
    Files writes;
    std::vector<std::string> removals;
};

UpgradePlan plan_upgrade(const std::filesystem::path& shipped, const std::filesystem::path& project) {
    UpgradePlan plan{add_missing_strings(read_tree(project, "strings"), read_tree(shipped, "strings"))};
    for (const std::string_view folder : {"fonts", "art", "mml", "engine", "rom"}) {
        const bool is_users = folder != "engine" && folder != "rom";
        const auto own = read_tree(project, folder);
        const auto newer = read_tree(shipped, folder);
        for (const auto& file : newer) {
            const auto* old = find_file(own, file.name);
            if (old == nullptr || (!is_users && old->bytes != file.bytes)) {
                plan.writes.push_back(file);
            }
        }
        for (const auto& file : own) {
            if (!is_users && find_file(newer, file.name) == nullptr) {
                plan.removals.push_back(file.name);
            }
        }
    }
    // The format goes last, so that a project is never taken for upgraded before it is.
    std::stable_partition(plan.writes.begin(), plan.writes.end(),
                          [](const NamedBytes& file) { return file.name != project_format_file; });
    return plan;
}

std::string new_backup_name(const std::filesystem::path& project) {
    for (int number = 1;; ++number) {
        if (auto name = fmt::format("before-upgrade-{}", number); !std::filesystem::exists(project / name)) {
            return name;
        }
    }
}

}  // namespace

Upgrade upgrade_project(const std::filesystem::path& shipped, const std::filesystem::path& project) {
    const FolderLock lock(project);
    if (const int format = read_project_format(project); format > project_format) {
        throw CannotRun(
            fmt::format("this project has format {}, which is newer than this xqpack's {}", format, project_format),
            "install a newer xqpack");
    }
    const auto plan = plan_upgrade(shipped, project);
    Upgrade upgrade{plan.removals};
    const auto backup = new_backup_name(project);
    const auto keep_copy = [&](const std::string& name) {
        const auto old = read_file(project / name);
        if (old) {
            write_file(project / backup / name, *old);
            upgrade.backup = backup;
        }
        return old.has_value();
    };
    std::ranges::for_each(plan.removals, keep_copy);
    for (const auto& file : plan.writes) {
        (keep_copy(file.name) && !file.name.starts_with("strings/") ? upgrade.replaced : upgrade.added)
            .push_back(file.name);
    }
    for (const auto& name : plan.removals) {
        std::filesystem::remove(project / name);
    }
    for (const auto& file : plan.writes) {
        write_file(project / file.name, file.bytes);
    }
    return upgrade;
}

}  // namespace xq
