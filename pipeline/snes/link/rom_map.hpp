// How the ROM file is divided. rom/cartridge.cfg has the code's and the RAM's part of the map.
#pragma once

#include <cstddef>

namespace xq::rom_map {

inline constexpr std::size_t bank_size = 0x10000;
inline constexpr std::size_t half_bank_size = bank_size / 2;
/// A cartridge of 2 MiB, and one of 4 MiB. The smaller appears twice in the CPU's 64 banks, so the last of those are
/// the end of either.
inline constexpr std::size_t small_rom_banks = 32;
inline constexpr std::size_t large_rom_banks = 64;

/// The first banks have code in their upper half, and blobs in their lower.
inline constexpr std::size_t code_banks = 7;
inline constexpr std::size_t engine_banks = 12;
inline constexpr std::size_t languages_offset = engine_banks * bank_size;
inline constexpr std::size_t small_rom_languages = (small_rom_banks - engine_banks) / 2;
inline constexpr std::size_t large_rom_languages = (large_rom_banks - engine_banks) / 2;

/// The file starts with the count of its languages, a word, and then the address of each one's header.
inline constexpr std::size_t directory_entry_size = 4;
inline constexpr std::size_t directory_size = 2 + large_rom_languages * directory_entry_size;

/// The CPU's address of the file's first byte.
inline constexpr std::size_t first_address = 0xC00000;
inline constexpr std::size_t game_code_offset = 0xFFB2;
inline constexpr std::size_t game_code_size = 4;
inline constexpr std::size_t title_offset = 0xFFC0;
inline constexpr std::size_t title_size = 21;
inline constexpr std::size_t size_code_offset = 0xFFD7;
inline constexpr std::size_t checksum_complement_offset = 0xFFDC;
inline constexpr std::size_t checksum_offset = 0xFFDE;

}  // namespace xq::rom_map
