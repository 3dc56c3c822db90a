#pragma once

#include "pipeline/web/editor/http.hpp"

namespace xq::serve {

/// Whether the request comes from this server's own page, or from its user. Another site that the browser has open
/// can send to the loopback address too, even under a name of its own that it points there.
[[nodiscard]] bool is_trusted(const Request& request, int port);

}  // namespace xq::serve
