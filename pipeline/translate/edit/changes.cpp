#include "pipeline/translate/edit/changes.hpp"

#include <algorithm>
#include <span>

namespace xq::edit {
namespace {

void undo(const std::filesystem::path& project, std::span<const Change> written) {
    for (const auto& change : written) {
        if (change.before) {
            write_file(project / change.name, *change.before);
        } else {
            std::error_code ignored;
            std::filesystem::remove(project / change.name, ignored);
            // Only a folder that is now empty goes.
            std::filesystem::remove((project / change.name).parent_path(), ignored);
        }
    }
}

}  // namespace

Files with_changes(Files files, const Changes& changes) {
    for (const auto& change : changes) {
        std::erase_if(files, [&](const NamedBytes& file) { return file.name == change.name; });
        files.push_back({change.name, change.after});
    }
    std::ranges::sort(files, {}, &NamedBytes::name);
    return files;
}

void save(const std::filesystem::path& project, Changes changes) {
    const FolderLock lock(project / "strings");
    for (const auto& change : changes) {
        if (read_file(project / change.name) != change.before) {
            throw Refused(change.name + " has changed on disk since it was read, so nothing was written", "try again");
        }
    }
    // Files that gain go first, so that a power cut leaves a moved entry twice and not lost.
    std::stable_partition(changes.begin(), changes.end(), [](const Change& change) {
        return !change.before || change.after.size() > change.before->size();
    });
    for (std::size_t done = 0; done < changes.size(); ++done) {
        try {
            write_file(project / changes[done].name, changes[done].after);
        } catch (const CannotRun&) {
            undo(project, std::span(changes).first(done));
            throw;
        }
    }
}

}  // namespace xq::edit
