// Little-endian numbers in byte strings, as the console stores them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace xq {

inline void put_u8(std::string& bytes, int value) {
    bytes.push_back(static_cast<char>(value));
}

inline void put_u16(std::string& bytes, int value) {
    put_u8(bytes, value);
    put_u8(bytes, value >> 8);
}

inline void set_u16(std::string& bytes, std::size_t offset, int value) {
    bytes.at(offset) = static_cast<char>(value);
    bytes.at(offset + 1) = static_cast<char>(value >> 8);
}

[[nodiscard]] inline int get_u8(std::string_view bytes, std::size_t offset) {
    return static_cast<std::uint8_t>(bytes.at(offset));
}

[[nodiscard]] inline int get_i8(std::string_view bytes, std::size_t offset) {
    return static_cast<std::int8_t>(bytes.at(offset));
}

[[nodiscard]] inline int get_u16(std::string_view bytes, std::size_t offset) {
    return get_u8(bytes, offset) | get_u8(bytes, offset + 1) << 8;
}

}  // namespace xq
