// manifest.json: where everything is in the ROM, and what it was made from.
#pragma once

#include <string>

#include "pipeline/analysis/analysis.hpp"

namespace xq {

[[nodiscard]] std::string make_manifest(const Analysis& analysis);

/// The content_digest that a manifest records, or "" if it cannot be read.
[[nodiscard]] std::string manifest_digest(std::string_view manifest);

}  // namespace xq
