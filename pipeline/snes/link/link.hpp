// The last stage: the engine, what the other stages generated, and the languages become a ROM.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "pipeline/base/cache.hpp"
#include "pipeline/snes/link/blobs.hpp"
#include "pipeline/snes/stage.hpp"

namespace xq {

struct LinkedRom {
    std::string rom;      ///< Empty if there are errors.
    std::string symbols;  ///< The symbol file: all exports, and the constants of the generated includes.
    std::size_t blob_bytes = 0;
    BlobPlaces places;
    Findings findings;
};

struct LanguageBanks {
    std::string bytes;                 ///< Pairs of a text bank and a font bank.
    std::vector<std::size_t> headers;  ///< For each language, where in those its header is.
};

/// The assembly below engine/ and rom/, and the memory map with an overlay for each game and what the engine adds.
/// `runtime` has the files that a project need not have itself.
[[nodiscard]] Files read_engine(const std::filesystem::path& project, Findings& findings, const Files& runtime = {});

/// A ROM without its languages' banks. Each blob is exported as `name` and `name_size`. ca65 and ld65 run only for what
/// the cache and the folder `shipped` lack; throws CannotRun if they are needed and missing.
[[nodiscard]] LinkedRom link_rom(const Files& engine, const StageOutput& generated, Cache& cache,
                                 const std::filesystem::path& shipped = {});

/// Fills such a folder with the engine's objects.
void assemble_ahead(const Files& engine, const StageOutput& generated, const std::filesystem::path& folder);

/// Writes the header's title and game code, which are ASCII of at most rom_map's sizes.
void name_rom(std::string& rom, std::string_view title, std::string_view code);

/// Makes it a ROM of 2 MiB, or of 4 MiB for over ten languages or for want of room, and writes its size and checksum.
/// The banks must fit that.
void add_languages(std::string& rom, const LanguageBanks& banks);

}  // namespace xq
