#include "pipeline/snes/link/link.hpp"

#include <fmt/format.h>
#include <cassert>

#include <bit>
#include <regex>
#include <set>
#include <span>
#include <sstream>

#include "pipeline/base/bundle.hpp"
#include "pipeline/base/bytes.hpp"
#include "pipeline/snes/assembly.hpp"
#include "pipeline/snes/link/rom_map.hpp"
#include "pipeline/snes/link/symbol_file.hpp"
#include "pipeline/snes/link/toolchain.hpp"

namespace xq {
namespace {

void check_code_size(const Program& program, Findings& findings) {
    constexpr std::size_t expected = rom_map::code_banks * rom_map::half_bank_size;
    if (program.code.size() != expected) {
        findings.error("assembly", {"rom/cartridge.cfg"},
                       fmt::format("the memory map gives {} bytes of ROM, not {}", program.code.size(), expected),
                       fmt::format("keep {} filled ROM areas of 32 KiB", rom_map::code_banks));
    }
}

// Repeats each line that has {GAME} for each folder below engine/games/, on the same line so that errors keep theirs.
std::string with_overlays(const std::string& memory_map, const Files& engine) {
    constexpr std::string_view games = "engine/games/";
    std::set<std::string> names;
    for (const NamedBytes& file : engine) {
        if (const auto end = file.name.find('/', games.size());
            file.name.starts_with(games) && end != std::string::npos) {
            names.insert(constant_name("", file.name.substr(games.size(), end - games.size())).substr(1));
        }
    }
    const std::regex blank(R"(\{GAME\})");
    std::string expanded;
    std::istringstream lines(memory_map);
    for (std::string line; std::getline(lines, line); expanded += '\n') {
        if (!std::regex_search(line, blank)) {
            expanded += line;
            continue;
        }
        for (const std::string& name : names) {
            expanded += std::regex_replace(line, blank, name);
        }
    }
    return expanded;
}

// ld65 takes one map. The others go on one line of it, so that its own lines keep their numbers.
std::string with_more_maps(std::string memory_map, const Files& engine) {
    constexpr std::string_view blank = "{MORE}";
    std::string more;
    for (const NamedBytes& file : engine) {
        if (file.name.starts_with("engine/") && file.name.ends_with(".cfg")) {
            more += std::regex_replace(file.bytes, std::regex(R"(#.*|[\r\n])"), " ");
        }
    }
    const auto at = memory_map.find(blank);
    return at == std::string::npos ? memory_map : memory_map.replace(at, blank.size(), more);
}

void overwrite(std::string& rom, std::size_t offset, std::string_view bytes) {
    rom.replace(offset, bytes.size(), bytes);
}

// ld65 gives the first free address of each memory area that has `define = yes`.
std::vector<std::size_t> code_ends(const Program& program) {
    std::vector<std::size_t> ends;
    for (const auto& [name, address] : read_exports(program.exports)) {
        if (name.starts_with("__ROM_") && name.ends_with("_LAST__")) {
            ends.push_back(address % (rom_map::large_rom_banks * rom_map::bank_size));
        }
    }
    return ends;
}

SourceTree source_tree(const Files& engine, const StageOutput& generated) {
    SourceTree tree;
    tree.add(engine);
    tree.add(generated.assembly, SourceTree::generated_folder);
    tree.add(generated.includes);
    return tree;
}

}  // namespace

Files read_engine(const std::filesystem::path& project, Findings& findings, const Files& runtime) {
    Files files = read_folder_over(runtime, project, "engine", {".s", ".inc", ".cfg"}, findings);
    // The sound driver's map is for a program of its own.
    std::erase_if(files, [](const NamedBytes& file) {
        return file.name.starts_with("engine/reference/") || file.name == "engine/sound/spc700/driver.cfg";
    });
    for (NamedBytes& file : read_folder_over(runtime, project, "rom", {".s", ".inc", ".cfg"}, findings)) {
        if (file.name.ends_with(".cfg")) {
            file.bytes = with_more_maps(with_overlays(file.bytes, files), files);
        }
        files.push_back(std::move(file));
    }
    return files;
}

void assemble_ahead(const Files& engine, const StageOutput& generated, const std::filesystem::path& folder) {
    assemble_ahead(source_tree(engine, generated), folder);
}

LinkedRom link_rom(const Files& engine, const StageOutput& generated, Cache& cache,
                   const std::filesystem::path& shipped) {
    const auto tree = source_tree(engine, generated);
    Linker linker(tree, cache, shipped);
    LinkedRom linked;
    linked.places = place_blobs(generated.blobs, {}, linked.findings);
    auto program = linker.link(blob_exports(generated.blobs, linked.places.offsets), linked.findings);
    // The code's size does not depend on where the blobs are, so a second link can put some of them behind it.
    if (program && linked.places.end_banks > 0 && !linked.findings.has_errors()) {
        linked.places = place_blobs(generated.blobs, code_ends(*program), linked.findings);
        program = linker.link(blob_exports(generated.blobs, linked.places.offsets), linked.findings);
    }
    if (program) {
        check_code_size(*program, linked.findings);
    }
    if (!program || linked.findings.has_errors()) {
        return linked;
    }

    linked.rom.assign(rom_map::languages_offset + linked.places.end_banks * rom_map::bank_size, '\xFF');
    for (std::size_t bank = 0; bank < rom_map::code_banks; ++bank) {
        overwrite(linked.rom, bank * rom_map::bank_size + rom_map::half_bank_size,
                  std::string_view(program->code).substr(bank * rom_map::half_bank_size, rom_map::half_bank_size));
    }
    const std::size_t left_out = rom_map::large_rom_banks * rom_map::bank_size - linked.rom.size();
    for (std::size_t index = 0; index < generated.blobs.size(); ++index) {
        const std::size_t offset = linked.places.offsets[index];
        overwrite(linked.rom, offset < rom_map::languages_offset ? offset : offset - left_out,
                  generated.blobs[index].bytes);
        linked.blob_bytes += generated.blobs[index].bytes.size();
    }
    linked.symbols = symbol_file(program->exports, generated.constants);
    return linked;
}

void name_rom(std::string& rom, std::string_view title, std::string_view code) {
    assert(title.size() <= rom_map::title_size && code.size() == rom_map::game_code_size);
    std::ranges::transform(title, rom.begin() + rom_map::title_offset,
                           [](unsigned char c) { return static_cast<char>(std::toupper(c)); });
    overwrite(rom, rom_map::game_code_offset, code);
}

void add_languages(std::string& rom, const LanguageBanks& banks) {
    using namespace rom_map;
    const bool is_small =
        banks.headers.size() <= small_rom_languages && rom.size() + banks.bytes.size() <= small_rom_banks * bank_size;
    const std::size_t size = (is_small ? small_rom_banks : large_rom_banks) * bank_size;
    assert(rom.size() + banks.bytes.size() <= size && banks.headers.size() <= large_rom_languages);
    rom.insert(languages_offset, size - rom.size(), '\xFF');
    overwrite(rom, languages_offset, banks.bytes);

    std::string directory;
    put_u16(directory, static_cast<int>(banks.headers.size()));
    for (const std::size_t header : banks.headers) {
        const auto address = static_cast<int>(first_address + languages_offset + header);
        put_u16(directory, address);
        put_u16(directory, address >> 16);
    }
    overwrite(rom, 0, directory);
    rom[size_code_offset] = static_cast<char>(std::countr_zero(size / 1024));

    // Any checksum and its complement add up to the same as these two.
    set_u16(rom, rom_map::checksum_complement_offset, 0xFFFF);
    set_u16(rom, rom_map::checksum_offset, 0);
    int sum = 0;
    // A loop of a fixed length is vectorised.
    for (std::size_t bank = 0; bank < size; bank += bank_size) {
        for (const char byte : std::span<const char, bank_size>(&rom[bank], bank_size)) {
            sum += static_cast<std::uint8_t>(byte);
        }
    }
    set_u16(rom, rom_map::checksum_complement_offset, ~sum);
    set_u16(rom, rom_map::checksum_offset, sum);
}

}  // namespace xq
