// Findings for programs.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "pipeline/base/findings.hpp"

namespace xq {

using Json = nlohmann::ordered_json;

/// An array.
[[nodiscard]] Json findings_to_json(const Findings& findings);

/// A SARIF 2.1.0 log, for editors and code review.
[[nodiscard]] Json findings_to_sarif(const Findings& findings);

/// Indented, with a line end. Bytes that are not UTF-8, as a file's name may hold, become U+FFFD.
[[nodiscard]] std::string pretty(const Json& json);

}  // namespace xq
