// The last stage: the engine, what the other stages generated, and the languages become a ROM.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "pipeline/base/cache.hpp"
#include "pipeline/snes/stage.hpp"

namespace xq {

struct LinkedRom {
    std::string rom;      ///< Empty if there are errors.
    std::string symbols;  ///< The symbol file: all exports, and the constants of the generated includes.
    std::size_t blob_bytes = 0;
    Findings findings;
};

/// The assembly below engine/ and rom/, and the memory map with an overlay for each game.
[[nodiscard]] Files read_engine(const std::filesystem::path& project, Findings& findings);

/// What `link_rom` would find without running the assembler.
[[nodiscard]] Findings check_link(const Files& engine, const StageOutput& generated);

/// A ROM without languages. Each blob is exported as `name` and `name_size`. ca65 and ld65 run only for what the cache
/// lacks; throws CannotRun if they are needed and missing.
[[nodiscard]] LinkedRom link_rom(const Files& engine, const StageOutput& generated, Cache& cache);

/// `banks` is every language's text bank and font bank, back to back. They must fit. Also writes the checksum.
void add_languages(std::string& rom, std::string_view banks);

}  // namespace xq
