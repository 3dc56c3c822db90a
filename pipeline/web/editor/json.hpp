// What all the server's messages share.
#pragma once

#include <nlohmann/json.hpp>

#include "pipeline/base/findings.hpp"

namespace xq::serve {

/// A file's name need not be UTF-8.
[[nodiscard]] inline std::string dumped(const nlohmann::json& message) {
    return message.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// What `read` makes of a request's body. Throws CannotRun.
template <class Read>
[[nodiscard]] auto read_request(const std::string& body, const Read& read) {
    try {
        return read(nlohmann::json::parse(body));
    } catch (const nlohmann::json::exception& failure) {
        throw CannotRun(std::string("this request cannot be read: ") + failure.what(), "load the page again");
    }
}

}  // namespace xq::serve
