// The JSON of the page's story view. page/api.js has its types.
#pragma once

#include "pipeline/web/editor/workspace.hpp"

namespace xq::serve {

/// Throws CannotRun if the body is no such edit.
[[nodiscard]] StoryEdit read_story_edit(const std::string& body);

[[nodiscard]] std::string story_message(const WorkspaceState& state);
[[nodiscard]] std::string path_message(const edit::Path& item);

}  // namespace xq::serve
