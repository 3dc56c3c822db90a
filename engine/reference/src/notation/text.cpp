#include "engine/reference/src/notation/text.hpp"

#include <array>
#include <bit>

namespace xqref {
namespace {

/// Takes one character off the front.
char32_t take_character(std::string_view& text) {
    constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    const auto lead = static_cast<unsigned char>(text[0]);
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    text.remove_prefix(1);
    if (length == 0) {
        return lead;
    }
    if (length == 1 || length > 4 || text.size() < length - 1) {
        return replacement_character;
    }
    char32_t character = lead & (0x7FU >> length);
    for (const char next : text.substr(0, length - 1)) {
        if ((next & 0xC0) != 0x80) {
            return replacement_character;
        }
        character = character << 6U | (next & 0x3FU);
    }
    text.remove_prefix(length - 1);
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    return character < least[length] || character > 0x10FFFF || surrogate ? replacement_character : character;
}

}  // namespace

std::u32string decode_utf8(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        characters += take_character(text);
    }
    return characters;
}

std::string encode_utf8(std::u32string_view text) {
    constexpr std::array<char32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
    std::string bytes;
    for (const char32_t character : text) {
        const int tail = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
        bytes += static_cast<char>(leads[tail] | character >> (6 * tail));
        for (int left = tail - 1; left >= 0; --left) {
            bytes += static_cast<char>(0x80U | (character >> (6 * left) & 0x3FU));
        }
    }
    return bytes;
}

char32_t narrowed(char32_t character) {
    return character >= U'！' && character <= U'～' ? character - U'！' + U'!' : character;
}

bool is_blank(char32_t character) {
    return std::u32string_view(U" \t\r\n\u00A0\u3000\uFEFF").find(character) != std::u32string_view::npos;
}

std::u32string plain_move(std::string_view text) {
    std::u32string plain;
    for (const char32_t typed : decode_utf8(text)) {
        const char32_t character = narrowed(typed);
        if (!is_blank(character)) {
            plain += character >= U'A' && character <= U'Z' ? character - U'A' + U'a' : character;
        }
    }
    plain.erase(plain.find_last_not_of(U"!?#") + 1);
    return plain;
}

std::string quoted_text(std::string_view text) {
    constexpr std::size_t longest = 24;
    std::u32string characters = decode_utf8(text.substr(0, 4 * (longest + 1)));
    if (characters.size() > longest) {
        characters.resize(longest);
        characters += U'…';
    }
    for (char32_t& character : characters) {
        if (character < U' ' || (character >= 0x7F && character < 0xA0)) {
            character = replacement_character;
        }
    }
    return '"' + encode_utf8(characters) + '"';
}

}  // namespace xqref
