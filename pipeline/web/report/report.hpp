// The overflow report: one page that works offline.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pipeline/text/load/project.hpp"

namespace xq {

/// `language_parts` come from `report_part`. `gallery` is HTML.
[[nodiscard]] std::string make_report(const Project& project, const Findings& findings,
                                      const std::vector<std::string_view>& language_parts, std::string_view gallery);

}  // namespace xq
