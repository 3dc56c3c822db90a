#include "pipeline/web/editor/workspace.hpp"

#include <fmt/core.h>

#include "pipeline/base/hash.hpp"

namespace xq::serve {
namespace {

// Polled, because change events miss shared and network folders, and this takes about a millisecond.
std::string folders_version(const std::filesystem::path& project) {
    std::string stamps;
    for (const auto* folder : {"strings", "fonts", "art", "mml", "engine", "rom"}) {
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

std::string Workspace::save(const Edit& edit) {
    const std::lock_guard lock(build_mutex_);
    build_if_changed();
    const auto before = state().snapshot;
    save_edit(*before, edit);
    build_if_changed();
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
