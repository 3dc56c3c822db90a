#include "pipeline/snes/assembly.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "pipeline/base/ranges.hpp"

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

std::string id_of(std::string_view name) {
    std::string id(name);
    std::ranges::transform(id, id.begin(), [](unsigned char c) { return c == '_' ? '-' : std::tolower(c); });
    return id;
}

std::size_t data_size(std::string_view lines) {
    std::size_t size = 0;
    for (const auto& [directive, bytes] :
         {std::pair(".byte ", 1), {".word ", 2}, {".addr ", 2}, {".faraddr ", 3}, {".dword ", 4}}) {
        for (auto at = lines.find(directive); at != std::string_view::npos; at = lines.find(directive, at + 1)) {
            size += bytes * (1 + std::ranges::count(lines.substr(at, lines.find('\n', at) - at), ','));
        }
    }
    return size;
}

Constants numbered(std::string_view prefix, const std::vector<std::string>& names, int first) {
    Constants constants;
    for (const auto& name : names) {
        constants.push_back({constant_name(prefix, name), first++});
    }
    return constants;
}

std::string exports_of(const Constants& constants) {
    const auto line = [](const Constant& constant) { return ".export " + constant.name + ": absolute\n"; };
    return fmt::to_string(fmt::join(mapped(constants, line), ""));
}

std::string definitions(const Constants& constants) {
    std::string text;
    for (const auto& [name, value] : constants) {
        text += fmt::format("{} = {}\n", name, value);
    }
    return text;
}

std::string Include::text() const {
    auto text = fmt::format(".ifndef {0}\n{0} = 1\n{1}", constant_name("INCLUDED", name), definitions(constants));
    for (const auto& label : labels) {
        text += fmt::format(".global {}\n", label);
    }
    return text + more + ".endif\n";
}

}  // namespace xq
