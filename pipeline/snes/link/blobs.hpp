// Finds room for blobs in the part of the ROM that is neither code nor languages.
#pragma once

#include <cstddef>
#include <vector>

#include "pipeline/base/files.hpp"

namespace xq {

struct BlobPlaces {
    std::vector<std::size_t> offsets;  ///< In a ROM of the larger size. No blob crosses a bank.
    std::size_t end_banks = 0;         ///< How many of the ROM's last banks they take.
};

/// Fills the blobs' own room, then what the code leaves of its banks, then banks from the ROM's end. `code_ends` has,
/// for each code bank where that is known, the offset of its first free byte.
[[nodiscard]] BlobPlaces place_blobs(const Files& blobs, const std::vector<std::size_t>& code_ends, Findings& findings);

/// Reports "rom-full" if the languages' banks and the blobs' do not both fit a ROM of the larger size.
void check_rom_room(const Files& blobs, const BlobPlaces& places, std::size_t language_banks, Findings& findings);

/// Assembly that exports each blob's address and size, the languages' directory, and where their banks start.
[[nodiscard]] NamedBytes blob_exports(const Files& blobs, const std::vector<std::size_t>& offsets);

}  // namespace xq
