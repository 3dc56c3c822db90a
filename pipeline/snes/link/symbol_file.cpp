#include "pipeline/snes/link/symbol_file.hpp"

#include <fmt/core.h>

#include <map>
#include <sstream>

namespace xq {

std::string symbol_file(const std::string& exports, const Constants& constants) {
    // Each of ld65's lines reads "al 808000 .name".
    std::map<std::string, unsigned> labels;
    std::istringstream words(exports);
    unsigned address = 0;
    for (std::string command, name; words >> command >> std::hex >> address >> name;) {
        labels[name.substr(1)] = address;
    }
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
