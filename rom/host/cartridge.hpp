// A built ROM with its symbols.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace xq::host {

class Symbols {
public:
    Symbols() = default;
    explicit Symbols(std::string_view symbol_file);

    [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
    /// An export's address or value, or a generated constant. Throws CannotRun for an unknown name.
    [[nodiscard]] int at(std::string_view name) const;
    /// The nearest export at or below a ROM address, as "name+$12".
    [[nodiscard]] std::string describe(int address) const;

private:
    std::map<std::string, int, std::less<>> values_;
};

/// Where a CPU address lies in a ROM file of 4 MiB.
[[nodiscard]] constexpr std::size_t rom_offset(int address) {
    return address & 0x3FFFFF;
}

struct Cartridge {
    std::string rom;
    Symbols symbols;

    /// Reads the ROM and the .sym file beside it. Throws CannotRun.
    [[nodiscard]] static Cartridge load(const std::filesystem::path& rom_file);

    /// A smaller ROM repeats, and its last banks are used by their highest addresses.
    [[nodiscard]] std::size_t offset_of(int address) const { return rom_offset(address) % rom.size(); }

    /// The bytes of one that the link stage placed.
    [[nodiscard]] std::string_view blob(const std::string& name) const;
};

}  // namespace xq::host
