#include "pipeline/base/unicode.hpp"

#include <fmt/core.h>
#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>

namespace xq {
namespace {

// A bad sequence gives a negative number.
UChar32 next_character(std::string_view utf8, std::size_t& offset) {
    UChar32 character = 0;
    U8_NEXT(reinterpret_cast<const std::uint8_t*>(utf8.data()), offset, utf8.size(), character);
    return character;
}

// The offset of the first byte that is not text, or npos.
std::size_t find_bad_byte(std::string_view bytes) {
    for (std::size_t offset = 0; offset < bytes.size();) {
        const auto start = offset;
        if (next_character(bytes, offset) <= 0) {
            return start;
        }
    }
    return std::string_view::npos;
}

// UTF-16 or UTF-32 by its mark; without one, by where the zero bytes of its ASCII characters fall.
const char* wide_encoding(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const char* marked = ucnv_detectUnicodeSignature(bytes.data(), static_cast<int>(bytes.size()), nullptr, &status);
    if (marked != nullptr) {
        const std::string_view name = marked;
        return name.starts_with("UTF-16") || name.starts_with("UTF-32") ? marked : nullptr;
    }
    std::array<std::size_t, 2> zeros{};
    for (auto at = bytes.find('\0'); at != std::string_view::npos; at = bytes.find('\0', at + 1)) {
        ++zeros[at % 2];
    }
    if (bytes.size() % 2 != 0 || std::max(zeros[0], zeros[1]) * 32 <= bytes.size()) {
        return nullptr;
    }
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

std::string likely_encoding(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(bytes.size()), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    constexpr int fair_confidence = 40;
    if (match != nullptr && ucsdet_getConfidence(match, &status) >= fair_confidence) {
        const std::string name = ucsdet_getName(match, &status);
        if (!name.starts_with("UTF")) {
            return name == "GB18030" ? "GBK" : name == "Shift_JIS" ? "Shift-JIS" : name;
        }
    }
    return "an older encoding, such as Big5, GBK or Shift-JIS";
}

void use_line_feeds(std::string& text) {
    if (text.find('\r') == std::string::npos) {
        return;
    }
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '\r' || text[i + 1] != '\n') {
            text[kept++] = text[i] == '\r' ? '\n' : text[i];
        }
    }
    text.resize(kept);
}

}  // namespace

std::u32string to_utf32(std::string_view utf8) {
    std::u32string text(utf8.size(), U'\0');
    std::size_t size = 0;
    for (std::size_t offset = 0; offset < utf8.size();) {
        const auto character = next_character(utf8, offset);
        text[size++] = character < 0 ? U'\uFFFD' : static_cast<char32_t>(character);
    }
    text.resize(size);
    return text;
}

std::string to_utf8(std::u32string_view text) {
    std::string utf8(text.size() * U8_MAX_LENGTH, '\0');
    std::size_t size = 0;
    for (const char32_t character : text) {
        U8_APPEND_UNSAFE(utf8.data(), size, character);
    }
    utf8.resize(size);
    return utf8;
}

std::string to_nfc(std::string_view utf8) {
    UErrorCode status = U_ZERO_ERROR;
    std::string normal;
    icu::StringByteSink<std::string> sink(&normal);
    icu::Normalizer2::getNFCInstance(status)->normalizeUTF8(0, {utf8.data(), static_cast<int>(utf8.size())}, sink,
                                                            nullptr, status);
    return normal;
}

bool is_utf8(std::string_view bytes) {
    return find_bad_byte(bytes) == std::string_view::npos;
}

bool is_wide(char32_t character) {
    const auto width = u_getIntPropertyValue(static_cast<UChar32>(character), UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH;
}

int display_width(std::string_view utf8) {
    int width = 0;
    for (const char32_t character : to_utf32(utf8)) {
        if ((U_GET_GC_MASK(static_cast<UChar32>(character)) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) == 0) {
            width += is_wide(character) ? 2 : 1;
        }
    }
    return width;
}

int count_characters(std::string_view utf8) {
    return static_cast<int>(std::ranges::count_if(utf8, [](char byte) { return !U8_IS_TRAIL(byte); }));
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string code_point_name(char32_t character) {
    return fmt::format("U+{:04X}", static_cast<unsigned>(character));
}

std::optional<std::string> decode_text(const NamedBytes& file, Findings& findings) {
    std::string text;
    if (const char* encoding = wide_encoding(file.bytes)) {
        icu::UnicodeString(file.bytes.data(), static_cast<int>(file.bytes.size()), encoding).toUTF8String(text);
    } else {
        text = file.bytes;
    }
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) {
        text.erase(0, byte_order_mark.size());
    }
    use_line_feeds(text);

    const auto bad = find_bad_byte(text);
    if (bad == std::string::npos) {
        return text;
    }
    const auto before = std::string_view(text).substr(0, bad);
    const Location where{file.name, 1 + static_cast<int>(std::ranges::count(before, '\n')),
                         1 + count_characters(before.substr(before.rfind('\n') + 1))};
    findings.error("encoding", where,
                   text[bad] == '\0' ? "this file holds a zero byte, so its encoding is not that of a text file"
                                     : "this file's encoding is not UTF-8; it looks like " + likely_encoding(text),
                   "open it in your editor, and save it again with the encoding UTF-8");
    return std::nullopt;
}

}  // namespace xq
