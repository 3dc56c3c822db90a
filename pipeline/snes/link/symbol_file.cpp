#include "pipeline/snes/link/symbol_file.hpp"

#include <fmt/core.h>

#include <sstream>

namespace xq {

std::map<std::string, unsigned> read_exports(const std::string& exports) {
    // Each of ld65's lines reads "al 808000 .name".
    std::map<std::string, unsigned> labels;
    std::istringstream words(exports);
    unsigned address = 0;
    for (std::string command, name; words >> command >> std::hex >> address >> name;) {
        labels[name.substr(1)] = address;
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
