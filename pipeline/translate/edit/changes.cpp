#include "pipeline/translate/edit/changes.hpp"

#include <algorithm>

#include "pipeline/base/transaction.hpp"

namespace xq::edit {

Files with_changes(Files files, const Changes& changes) {
    for (const auto& change : changes) {
        std::erase_if(files, [&](const NamedBytes& file) { return file.name == change.name; });
        files.push_back({change.name, change.after});
    }
    std::ranges::sort(files, {}, &NamedBytes::name);
    return files;
}

Changes changes_between(const Files& before, const Files& after) {
    Changes changes;
    for (const auto& file : after) {
        if (const auto* old = find_file(before, file.name); old == nullptr || old->bytes != file.bytes) {
            changes.push_back({file.name, old != nullptr ? std::optional(old->bytes) : std::nullopt, file.bytes});
        }
    }
    return changes;
}

void save(const std::filesystem::path& project, const Changes& changes) {
    const FolderLock lock(project);
    finish_writes(project);
    std::vector<Write> writes;
    for (const auto& change : changes) {
        if (read_file(project / change.name) != change.before) {
            throw Refused(change.name + " has changed on disk since it was read, so nothing was written", "try again");
        }
        writes.push_back({change.name, change.after});
    }
    write_together(project, std::move(writes), Owner::user);
}

}  // namespace xq::edit
