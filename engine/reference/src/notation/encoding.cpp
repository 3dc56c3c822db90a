#include "engine/reference/src/notation/encoding.hpp"

#include <iconv.h>

#include <cstdint>
#include <stdexcept>

#include "engine/reference/src/notation/description.hpp"
#include "engine/reference/src/notation/text.hpp"

namespace xqref {
namespace {

/// A byte that the encoding does not allow becomes U+FFFD, so that a damaged name does not hide the moves.
std::u32string decode_as(const char* encoding, std::string bytes) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw std::runtime_error(std::string("this system's iconv cannot read ") + encoding);
    }
    std::string utf8(4 * bytes.size(), '\0');
    char* in = bytes.data();
    char* out = utf8.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = utf8.size();
    while (iconv(converter, &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1) && in_left > 0) {
        *out++ = '\xFF';
        --out_left;
        ++in;
        --in_left;
    }
    iconv_close(converter);
    utf8.resize(utf8.size() - out_left);
    return decode_utf8(utf8);
}

long likeness_to_a_game(const std::u32string& text) {
    constexpr std::u32string_view common_in_tags = U"红紅黑先胜勝负負和棋局赛賽年届屆杯盃国國队隊";
    long score = 0;
    for (const char32_t character : text) {
        const bool private_use = character >= 0xE000 && character <= 0xF8FF;
        if (character == replacement_character || private_use) {
            --score;
        } else if (character > U'~' &&
                   (is_notation_character(character) || common_in_tags.find(character) != std::u32string_view::npos)) {
            score += 2;
        }
    }
    return score;
}

}  // namespace

std::u32string decode_game_file(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return decode_as("UTF-16", std::string(bytes));
    }
    std::u32string best = decode_utf8(bytes);
    if (best.find(replacement_character) == std::u32string::npos) {
        return best;
    }
    for (const char* encoding : {"GB18030", "BIG5"}) {
        std::u32string text = decode_as(encoding, std::string(bytes));
        if (likeness_to_a_game(text) > likeness_to_a_game(best)) {
            best = std::move(text);
        }
    }
    return best;
}

}  // namespace xqref
