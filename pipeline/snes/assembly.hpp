#pragma once

#include <string>
#include <string_view>

#include "pipeline/base/files.hpp"

namespace xq {

/// The assembler's name for a checked id: ("TEXT", "title-start") gives TEXT_TITLE_START.
[[nodiscard]] std::string constant_name(std::string_view prefix, std::string_view id);

/// ("list", "hall-menu") gives list_hall_menu.
[[nodiscard]] std::string label_name(std::string_view prefix, std::string_view id);

/// "name.inc", which a file may include more than once.
[[nodiscard]] NamedBytes guarded_include(std::string_view name, std::string_view body);

}  // namespace xq
