#include "pipeline/web/editor/guard.hpp"

namespace xq::serve {

bool is_trusted(const Request& request, int port) {
    constexpr int implied_port = 80;
    const auto suffix = port == implied_port ? "" : ":" + std::to_string(port);
    if (request.host != loopback + suffix && request.host != "localhost" + suffix) {
        return false;
    }
    if (!request.origin.empty() && request.origin != "http://" + request.host) {
        return false;
    }
    const bool is_own =
        request.fetch_site.empty() || request.fetch_site == "same-origin" || request.fetch_site == "none";
    if (request.method == "POST") {
        // A form cannot send this type, and another site's script must ask first.
        return is_own && request.content_type.starts_with("application/json");
    }
    const bool follows_link = request.path == "/" && request.fetch_destination == "document";
    return is_own || follows_link;
}

}  // namespace xq::serve
