#include "pipeline/web/editor/workspace.hpp"

#include <algorithm>

#include "pipeline/base/hash.hpp"

namespace xq::serve {
namespace {

constexpr std::ptrdiff_t most_undoable = 100;

// Polled, because change events miss shared and network folders, and this takes about a millisecond.
std::string folders_version(const std::filesystem::path& project) {
    std::string stamps;
    for (const auto* folder : {"strings", "fonts", "art", "mml", "engine", "runtime", "rom"}) {
        std::error_code error;
        std::filesystem::recursive_directory_iterator entry(project / folder, error);
        for (; !error && entry != std::filesystem::recursive_directory_iterator(); entry.increment(error)) {
            if (entry->path().filename().native().starts_with('.')) {
                entry.disable_recursion_pending();
            } else if (std::error_code ignored; !entry->is_directory(ignored)) {
                stamps += entry->path().native() + file_identity(entry->path());
            }
        }
    }
    return Hasher().add(stamps).digest();
}

}  // namespace

Workspace::Workspace(const std::filesystem::path& project, Listener listener)
    : options_{project, project / "out"}, listener_(std::move(listener)) {
    build_if_changed();
}

WorkspaceState Workspace::state() const {
    const std::lock_guard lock(state_mutex_);
    return state_;
}

void Workspace::refresh() {
    const std::lock_guard lock(build_mutex_);
    build_if_changed();
}

std::shared_ptr<const Snapshot> Workspace::write(const std::function<edit::Changes(const Snapshot&)>& plan) {
    build_if_changed();
    auto before = state().snapshot;
    save_changes(*before, plan(*before));
    build_if_changed();
    return before;
}

void Workspace::save(const Switch& wanted) {
    const std::lock_guard lock(build_mutex_);
    write([&](const Snapshot& snapshot) { return switch_changes(snapshot, wanted); });
}

edit::Path Workspace::save(const StoryEdit& edit) {
    const std::lock_guard lock(build_mutex_);
    auto undoable = state().undoable;
    edit::Path item;
    write([&](const Snapshot& snapshot) {
        if (edit.action == "undo") {
            if (undoable.empty()) {
                throw edit::Refused("there is nothing to undo", "");
            }
            const auto latest = undoable.back();
            undoable.pop_back();
            return undoing(snapshot, *latest);
        }
        auto planned = story_changes(snapshot, edit);
        item = planned.item;
        if (const auto own = std::ranges::find(planned.changes, edit.file, &edit::Change::name);
            own != planned.changes.end()) {
            undoable.erase(undoable.begin(), undoable.end() - std::min(std::ssize(undoable), most_undoable - 1));
            undoable.push_back(std::make_shared<edit::Change>(*own));
        }
        return planned.changes;
    });
    const std::lock_guard state_lock(state_mutex_);
    state_.undoable = std::move(undoable);
    return item;
}

std::string Workspace::save(const Edit& edit) {
    const std::lock_guard lock(build_mutex_);
    const auto before = write([&](const Snapshot& snapshot) { return text_changes(snapshot, edit); });
    const auto after = state().snapshot;
    const auto place = &before->row(edit.key) - before->rows().data();
    return after->rows().size() == before->rows().size() ? after->rows()[place].key : edit.key;
}

void Workspace::build_if_changed() {
    auto next = state();
    // Taken before the files are read, so that a change during the build brings another.
    auto version = folders_version(options_.project);
    if (version == next.version) {
        return;
    }
    next.version = std::move(version);
    try {
        next.snapshot = std::make_shared<Snapshot>(build_project(options_));
        next.failure = next.snapshot->build().failure;
    } catch (const std::exception& failure) {
        if (!next.snapshot) {
            throw;
        }
        const auto* known = dynamic_cast<const CannotRun*>(&failure);
        next.failure = known != nullptr ? *known : CannotRun(failure.what(), "save a file to build again");
    }
    {
        const std::lock_guard lock(state_mutex_);
        state_ = next;
    }
    listener_(next);
}

}  // namespace xq::serve
