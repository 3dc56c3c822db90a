// `xqpack serve`: keeps a project built, and serves its editor, report and player.
#pragma once

#include "pipeline/web/editor/http.hpp"
#include "pipeline/web/editor/workspace.hpp"

namespace xq::serve {

/// Returns on SIGINT or SIGTERM, once any save or build that is under way has ended.
void serve_until_interrupted(Workspace& workspace, HttpServer& server);

}  // namespace xq::serve
