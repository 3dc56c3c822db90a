#include "pipeline/snes/link/symbol_file.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <sstream>

namespace xq {
namespace {

std::optional<std::uint32_t> whole_number(std::string_view digits, int base) {
    std::uint32_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    return error == std::errc() && end == digits.data() + digits.size() ? std::optional(value) : std::nullopt;
}

std::string_view trimmed(std::string_view text) {
    const auto first = text.find_first_not_of(' ');
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

// Each of ld65's lines reads "al 808000 .name".
std::string label_lines(std::string_view exports, const std::set<std::string>& constants) {
    std::map<std::string, std::uint32_t> labels;
    std::istringstream words{std::string(exports)};
    for (std::string command, address, name; words >> command >> address >> name;) {
        if (!constants.contains(name.erase(0, 1))) {
            labels[name] = whole_number(address, 16).value_or(0);
        }
    }
    std::string lines;
    for (const auto& [name, address] : labels) {
        lines += fmt::format("{:02x}:{:04x} {}\n", address >> 16, address & 0xFFFF, name);
    }
    return lines;
}

std::string definition_lines(const std::string& include, std::set<std::string>& names) {
    std::string definitions;
    std::istringstream lines(include);
    for (std::string line; std::getline(lines, line);) {
        const std::string_view code = std::string_view(line).substr(0, line.find(';'));
        const auto equals = code.find('=');
        if (equals == std::string_view::npos) {
            continue;
        }
        const std::string_view name = trimmed(code.substr(0, equals));
        const std::string_view number = trimmed(code.substr(equals + 1));
        const auto value = number.starts_with('$') ? whole_number(number.substr(1), 16) : whole_number(number, 10);
        if (value && name.find(' ') == std::string_view::npos) {
            definitions += fmt::format("{:08x} {}\n", *value, name);
            names.emplace(name);
        }
    }
    return definitions;
}

}  // namespace

std::string symbol_file(std::string_view exports, const Files& generated) {
    std::string definitions;
    std::set<std::string> constants;
    for (const NamedBytes& source : generated) {
        if (source.name.ends_with(".inc")) {
            definitions += definition_lines(source.bytes, constants);
        }
    }
    return "[labels]\n" + label_lines(exports, constants) + "\n[definitions]\n" + definitions;
}

}  // namespace xq
