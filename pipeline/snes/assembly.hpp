#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace xq {

/// Whether ca65 takes it as part of a symbol's name.
[[nodiscard]] constexpr bool is_name_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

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

    [[nodiscard]] bool operator==(const Constant&) const = default;
};
using Constants = std::vector<Constant>;

/// PREFIX_NAME for each name, counting from `first`.
[[nodiscard]] Constants numbered(std::string_view prefix, const std::vector<std::string>& names, int first = 0);

/// A line `NAME = value` for each.
[[nodiscard]] std::string definitions(const Constants& constants);

/// Lines that hand them to the linker.
[[nodiscard]] std::string exports_of(const Constants& constants);

/// A generated "name.inc", which any engine file may include, and more than once.
struct Include {
    std::string name;
    Constants constants;
    std::vector<std::string> labels;  ///< Declared with `.global`.
    std::string more;                 ///< Further assembly.

    [[nodiscard]] std::string file_name() const { return name + ".inc"; }
    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool operator==(const Include&) const = default;
};

}  // namespace xq
