#include "pipeline/base/assembly.hpp"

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

}  // namespace xq
