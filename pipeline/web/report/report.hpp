// The report: one page that works offline.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pipeline/snes/screens/staging.hpp"
#include "pipeline/snes/stage.hpp"
#include "pipeline/snes/theatre/scene.hpp"
#include "pipeline/text/load/project.hpp"

namespace xq {

/// `language_parts` come from `report_part`. Of `art`, it takes the pictures and the gallery.
[[nodiscard]] std::string make_report(const Project& project, const screens::Staging& staging,
                                      const std::vector<theatre::Scene>& scenes, const Findings& findings,
                                      const std::vector<std::string_view>& language_parts, const StageOutput& art);

/// The files of page/. Other pages import its modules as "report/NAME".
[[nodiscard]] const Files& report_page_files();

/// An import map that holds those modules, so that a page needs neither a bundler nor a server.
[[nodiscard]] std::string report_import_map();

}  // namespace xq
