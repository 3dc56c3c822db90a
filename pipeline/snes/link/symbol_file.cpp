#include "pipeline/snes/link/symbol_file.hpp"

#include <fmt/core.h>

#include <charconv>

namespace xq {

std::map<std::string, unsigned> read_exports(const std::string& exports) {
    // Each of ld65's lines reads "al 808000 .name".
    std::map<std::string, unsigned> labels;
    for (std::size_t at = 0, end = 0; (end = exports.find('\n', at)) != std::string::npos; at = end + 1) {
        const auto name = exports.find('.', at) + 1;
        std::from_chars(&exports[at + 3], &exports[name], labels[exports.substr(name, end - name)], 16);
    }
    return labels;
}

std::string symbol_file(const std::string& exports, const Constants& constants) {
    auto labels = read_exports(exports);
    // ld65's own names would hide the routines at the same addresses.
    std::erase_if(labels, [](const auto& label) { return label.first.starts_with("__ROM_"); });
    std::string definitions = "\n[definitions]\n";
    for (const auto& [name, value] : constants) {
        labels.erase(name);
        definitions += fmt::format("{:08x} {}\n", static_cast<unsigned>(value), name);
    }
    std::string file = "[labels]\n";
    for (const auto& [name, place] : labels) {
        file += fmt::format("{:02x}:{:04x} {}\n", place >> 16, place & 0xFFFF, name);
    }
    return file + definitions;
}

}  // namespace xq
