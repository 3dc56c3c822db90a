// How the ROM file is divided. rom/cartridge.cfg has the code's and the RAM's part of the map.
#pragma once

#include <cstddef>

namespace xq::rom_map {

inline constexpr std::size_t bank_size = 0x10000;
inline constexpr std::size_t half_bank_size = bank_size / 2;
inline constexpr std::size_t rom_size = 32 * bank_size;

/// The first banks have code in their upper half, and blobs in their lower.
inline constexpr std::size_t code_banks = 7;
inline constexpr std::size_t engine_banks = 12;
inline constexpr std::size_t languages_offset = engine_banks * bank_size;

/// The CPU's address of the file's first byte.
inline constexpr std::size_t first_address = 0xC00000;
inline constexpr std::size_t checksum_complement_offset = 0xFFDC;
inline constexpr std::size_t checksum_offset = 0xFFDE;

}  // namespace xq::rom_map
