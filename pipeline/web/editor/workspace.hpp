// A project that is kept built while its files change.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>

#include "pipeline/web/editor/edits.hpp"
#include "pipeline/web/editor/snapshot.hpp"

namespace xq::serve {

struct WorkspaceState {
    std::shared_ptr<const Snapshot> snapshot;
    std::string version;               ///< Differs whenever the files do.
    std::optional<CannotRun> failure;  ///< Why the latest build did not finish. The snapshot may then be older.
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

private:
    void build_if_changed();

    BuildOptions options_;
    Listener listener_;
    std::mutex build_mutex_;
    mutable std::mutex state_mutex_;
    WorkspaceState state_;
};

}  // namespace xq::serve
