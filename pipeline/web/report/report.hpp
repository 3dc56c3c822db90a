// The report: one page that works offline.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pipeline/snes/theatre/scene.hpp"
#include "pipeline/text/load/project.hpp"

namespace xq {

/// `staging` comes from `write_staging`, and `language_parts` from `report_part`.
[[nodiscard]] std::string make_report(const Project& project, std::string_view staging,
                                      const std::vector<theatre::Scene>& scenes, const Findings& findings,
                                      const std::vector<std::string_view>& language_parts, std::string_view gallery);

/// The files of page/. Other pages import its modules as "report/NAME".
[[nodiscard]] const Files& report_page_files();

/// An import map that holds those modules, so that a page needs neither a bundler nor a server.
[[nodiscard]] std::string report_import_map();

}  // namespace xq
