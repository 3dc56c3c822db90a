#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace xq {

/// The assembler's name for a checked id: ("TEXT", "title-start") gives TEXT_TITLE_START.
[[nodiscard]] std::string constant_name(std::string_view prefix, std::string_view id);

/// ("list", "hall-menu") gives list_hall_menu.
[[nodiscard]] std::string label_name(std::string_view prefix, std::string_view id);

/// The other way, without a prefix: TITLE_START gives "title-start".
[[nodiscard]] std::string id_of(std::string_view name);

/// The bytes that lines of `.byte`, `.word`, `.addr`, `.faraddr` and `.dword` come to.
[[nodiscard]] std::size_t data_size(std::string_view lines);

struct Constant {
    std::string name;
    int value = 0;
};
using Constants = std::vector<Constant>;

/// PREFIX_NAME for each name, counting from `first`.
[[nodiscard]] Constants numbered(std::string_view prefix, const std::vector<std::string>& names, int first = 0);

/// A line `NAME = value` for each.
[[nodiscard]] std::string definitions(const Constants& constants);

}  // namespace xq
