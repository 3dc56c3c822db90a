#pragma once

#include "pipeline/web/editor/http.hpp"
#include "pipeline/web/editor/workspace.hpp"

namespace xq::serve {

/// Answers any request, and never throws. No path of a request ever names a file on disk.
[[nodiscard]] Response answer(Workspace& workspace, const Request& request, int port);

/// The page's libraries, which the first call ever fetches. Throws CannotRun.
[[nodiscard]] const Files& library_files();

}  // namespace xq::serve
