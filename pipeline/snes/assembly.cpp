#include "pipeline/snes/assembly.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace xq {

std::string label_name(std::string_view prefix, std::string_view id) {
    std::string name = std::string(prefix) + "_" + std::string(id);
    std::ranges::replace(name, '-', '_');
    return name;
}

std::string constant_name(std::string_view prefix, std::string_view id) {
    auto name = label_name(prefix, id);
    std::ranges::transform(name, name.begin(), [](unsigned char c) { return static_cast<char>(std::toupper(c)); });
    return name;
}

Constants numbered(std::string_view prefix, const std::vector<std::string>& names, int first) {
    Constants constants;
    for (const auto& name : names) {
        constants.push_back({constant_name(prefix, name), first++});
    }
    return constants;
}

std::string definitions(const Constants& constants) {
    std::string text;
    for (const auto& [name, value] : constants) {
        text += fmt::format("{} = {}\n", name, value);
    }
    return text;
}

}  // namespace xq
