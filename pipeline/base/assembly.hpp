#pragma once

#include <string>
#include <string_view>

namespace xq {

/// The assembler's name for a checked id: ("TEXT", "title-start") gives TEXT_TITLE_START.
[[nodiscard]] std::string constant_name(std::string_view prefix, std::string_view id);

/// ("list", "hall-menu") gives list_hall_menu.
[[nodiscard]] std::string label_name(std::string_view prefix, std::string_view id);

}  // namespace xq
