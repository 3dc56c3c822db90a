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

NamedBytes guarded_include(std::string_view name, std::string_view body) {
    return {fmt::format("{}.inc", name),
            fmt::format(".ifndef {0}\n{0} = 1\n{1}.endif\n", constant_name("INCLUDED", name), body)};
}

}  // namespace xq
