// A project that is kept built while its files change.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>

#include "pipeline/web/editor/edits.hpp"
#include "pipeline/web/editor/settings.hpp"
#include "pipeline/web/editor/story_edits.hpp"

namespace xq::serve {

struct WorkspaceState {
    std::shared_ptr<const Snapshot> snapshot;
    std::string version;               ///< Differs whenever the files do.
    std::optional<CannotRun> failure;  ///< Why the latest build did not finish. The snapshot may then be older.
    /// What the story's edits did to their source files. The latest is last.
    std::vector<std::shared_ptr<const edit::Change>> undoable;
};

/// Safe to share between threads.
class Workspace {
public:
    using Listener = std::function<void(const WorkspaceState&)>;

    /// Builds at once, and tells the listener of this build and each later one. Throws CannotRun.
    Workspace(const std::filesystem::path& project, Listener listener);

    /// Never waits for a build.
    [[nodiscard]] WorkspaceState state() const;
    [[nodiscard]] const std::filesystem::path& out() const { return options_.out; }

    /// Builds if a file has changed.
    void refresh();

    /// Makes the edit in the files as they are now, and builds. Gives the row's key, which an edit of the source
    /// changes. Throws CannotRun, and then has written nothing.
    std::string save(const Edit& edit);
    void save(const Switch& wanted);
    /// Gives the item's path. The action "undo" takes back the latest of the others.
    edit::Path save(const StoryEdit& edit);

private:
    void build_if_changed();
    /// Writes what `plan` makes of the files as they are now, and builds. Gives the snapshot that it was given.
    std::shared_ptr<const Snapshot> write(const std::function<edit::Changes(const Snapshot&)>& plan);

    BuildOptions options_;
    Listener listener_;
    std::mutex build_mutex_;
    mutable std::mutex state_mutex_;
    WorkspaceState state_;
};

}  // namespace xq::serve
