// The overflow report: one page that works offline.
#pragma once

#include <string>

#include "pipeline/analysis/analysis.hpp"

namespace xq {

[[nodiscard]] std::string make_report(const Analysis& analysis);

}  // namespace xq
