#include "engine/reference/src/notation/text.hpp"

#include <unicode/unistr.h>

#include <algorithm>

namespace xqref {

std::u32string decode_utf8(std::string_view text) {
    const auto units = icu::UnicodeString::fromUTF8(text);
    std::u32string characters;
    for (std::int32_t index = 0; index < units.length(); index = units.moveIndex32(index, 1)) {
        characters += static_cast<char32_t>(units.char32At(index));
    }
    return characters;
}

std::string encode_utf8(std::u32string_view text) {
    icu::UnicodeString units;
    for (const char32_t character : text) {
        units.append(static_cast<UChar32>(character));
    }
    std::string bytes;
    return units.toUTF8String(bytes);
}

char32_t narrowed(char32_t character) {
    return character >= U'！' && character <= U'～' ? character - U'！' + U'!' : character;
}

bool is_blank(char32_t character) {
    return std::u32string_view(U" \t\r\n\u00A0\u3000\uFEFF").find(character) != std::u32string_view::npos;
}

std::u32string bare_move(std::string_view text) {
    std::u32string bare = decode_utf8(text);
    std::erase_if(bare, is_blank);
    std::ranges::transform(bare, bare.begin(), narrowed);
    bare.erase(bare.find_last_not_of(U"!?#") + 1);
    return bare;
}

std::u32string plain_move(std::string_view text) {
    std::u32string plain = bare_move(text);
    for (char32_t& character : plain) {
        character = character >= U'A' && character <= U'Z' ? character - U'A' + U'a' : character;
    }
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
            character = U'\uFFFD';
        }
    }
    return '"' + encode_utf8(characters) + '"';
}

}  // namespace xqref
