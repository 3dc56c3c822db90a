#include "rom/host/cartridge.hpp"

#include <fmt/format.h>

#include <charconv>
#include <sstream>

#include "pipeline/base/files.hpp"

namespace xq::host {
namespace {

std::string read_built_file(const std::filesystem::path& path) {
    auto bytes = read_file(path);
    if (!bytes) {
        throw CannotRun(fmt::format("cannot read {}", path.string()), "run `xqpack build` first");
    }
    return std::move(*bytes);
}

}  // namespace

Symbols::Symbols(std::string_view symbol_file) {
    std::istringstream lines{std::string(symbol_file)};
    for (std::string line; std::getline(lines, line);) {
        const auto space = line.find(' ');
        if (space == std::string::npos) {
            continue;
        }
        std::string digits = line.substr(0, space);
        std::erase(digits, ':');
        unsigned value = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
        values_.emplace(line.substr(space + 1), static_cast<int>(value));
    }
}

int Symbols::at(std::string_view name) const {
    const auto found = values_.find(name);
    if (found == values_.end()) {
        throw CannotRun(fmt::format("the ROM's symbol file lacks \"{}\"", name),
                        "export it from the engine, and run `xqpack build`");
    }
    return found->second;
}

std::string Symbols::describe(int address) const {
    std::string_view nearest;
    int start = 0;
    for (const auto& [name, value] : values_) {
        if (value <= address && value > start) {
            nearest = name;
            start = value;
        }
    }
    return fmt::format("{}+${:X}", nearest, address - start);
}

Cartridge Cartridge::load(const std::filesystem::path& rom_file) {
    std::string rom = read_built_file(rom_file);
    return {std::move(rom), Symbols(read_built_file(std::filesystem::path(rom_file).replace_extension(".sym")))};
}

std::string_view Cartridge::blob(const std::string& name) const {
    return std::string_view(rom).substr(offset_of(symbols.at(name)), symbols.at(name + "_size"));
}

}  // namespace xq::host
