// The JSON that the page and the server exchange. page/api.js has its types; it is no public format.
#pragma once

#include <string>

#include "pipeline/web/editor/preview.hpp"
#include "pipeline/web/editor/workspace.hpp"

namespace xq::serve {

// These throw CannotRun if the body is something else.
[[nodiscard]] Edit read_edit(const std::string& body);
[[nodiscard]] Switch read_switch(const std::string& body);
[[nodiscard]] StoryEdit read_story_edit(const std::string& body);

[[nodiscard]] std::string version_message(const WorkspaceState& state);
[[nodiscard]] std::string saved_message(const std::string& key);
[[nodiscard]] std::string memory_message(const Snapshot& snapshot, const Language& language, const Row& row);
/// The languages, the state of the build, and every row in one language.
[[nodiscard]] std::string project_message(const WorkspaceState& state, const Language& language);
/// The staged screens, and all of a language's strings as they were built.
[[nodiscard]] std::string screens_message(const Snapshot& snapshot, const Language& language);
[[nodiscard]] std::string preview_message(const Snapshot& snapshot, const Language& language, const Preview& preview);
[[nodiscard]] std::string story_message(const WorkspaceState& state);
[[nodiscard]] std::string path_message(const edit::Path& item);
[[nodiscard]] std::string findings_message(const Findings& findings);
[[nodiscard]] std::string failure_message(const CannotRun& failure);

}  // namespace xq::serve
