#include "pipeline/base/unicode.hpp"

#include <fmt/core.h>
#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>
#include <unicode/utf8.h>

#include <algorithm>

namespace xq {
namespace {

// Putting a letter's marks in order takes quadratic time. No language has such a letter, so it is left as it is.
bool has_heap_of_marks(std::string_view utf8) {
    constexpr std::size_t most_marks = 100;
    std::size_t marks = 0;
    return utf8.size() > 2 * most_marks && std::ranges::any_of(to_utf32(utf8), [&](char32_t c) {
               const auto lead = u_getIntPropertyValue(static_cast<UChar32>(c), UCHAR_LEAD_CANONICAL_COMBINING_CLASS);
               marks = lead == 0 ? 0 : marks + 1;
               return marks > most_marks;
           });
}

icu::UnicodeString from_utf8(std::string_view utf8) {
    return icu::UnicodeString::fromUTF8({utf8.data(), static_cast<int>(utf8.size())});
}

}  // namespace

std::u16string to_utf16(std::string_view utf8) {
    std::u16string text(utf8.size(), u'\0');
    int size = 0;
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8WithSub(text.data(), std::ssize(text), &size, utf8.data(), static_cast<int>(utf8.size()), U'\uFFFD',
                         nullptr, &status);
    text.resize(size);
    return text;
}

std::u32string to_utf32(std::string_view utf8) {
    const auto units = from_utf8(utf8);
    std::u32string text(units.countChar32(), U'\0');
    UErrorCode status = U_ZERO_ERROR;
    units.toUTF32(reinterpret_cast<UChar32*>(text.data()), static_cast<int>(text.size()), status);
    return text;
}

std::string to_utf8(std::u16string_view text) {
    std::string utf8;
    return icu::UnicodeString(text.data(), static_cast<int>(text.size())).toUTF8String(utf8);
}

std::string to_utf8(std::u32string_view text) {
    std::string utf8;
    return icu::UnicodeString::fromUTF32(reinterpret_cast<const UChar32*>(text.data()), static_cast<int>(text.size()))
        .toUTF8String(utf8);
}

std::string to_nfc(std::string_view utf8) {
    if (has_heap_of_marks(utf8)) {
        return std::string(utf8);
    }
    UErrorCode status = U_ZERO_ERROR;
    std::string normal;
    icu::StringByteSink<std::string> sink(&normal);
    icu::Normalizer2::getNFCInstance(status)->normalizeUTF8(0, {utf8.data(), static_cast<int>(utf8.size())}, sink,
                                                            nullptr, status);
    return normal;
}

std::string without_case(std::string_view utf8) {
    std::string folded;
    return from_utf8(utf8).foldCase().toUTF8String(folded);
}

bool is_mark(char32_t character) {
    return (U_GET_GC_MASK(static_cast<UChar32>(character)) & U_GC_M_MASK) != 0;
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

std::optional<DecodedFile> decode_file(const NamedBytes& file, Findings& findings) {
    UErrorCode status = U_ZERO_ERROR;
    int mark_size = 0;
    const char* marked = ucnv_detectUnicodeSignature(file.bytes.data(), std::ssize(file.bytes), &mark_size, &status);
    DecodedFile decoded{.encoding = marked != nullptr ? marked : "UTF-8", .has_mark = marked != nullptr};

    const icu::LocalUConverterPointer converter(ucnv_open(decoded.encoding.c_str(), &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    std::u16string units(file.bytes.size(), u'\0');
    const char* from = file.bytes.data() + mark_size;
    char16_t* to = units.data();
    ucnv_toUnicode(converter.getAlias(), &to, to + units.size(), &from, file.bytes.data() + file.bytes.size(), nullptr,
                   1, &status);
    // A zero is no text either: it is what UTF-16 without its mark is full of.
    decoded.text = to_utf8(std::u16string_view(units).substr(0, units.find(u'\0')));
    if (U_SUCCESS(status) != 0 && std::find(units.data(), to, u'\0') == to) {
        return decoded;
    }
    const std::string_view before = decoded.text;
    findings.error("encoding",
                   {file.name, 1 + static_cast<int>(std::ranges::count(before, '\n')),
                    1 + count_characters(before.substr(before.rfind('\n') + 1))},
                   "this file's encoding is not UTF-8",
                   "save it again with the encoding UTF-8; in a spreadsheet, choose the type \"CSV UTF-8\"");
    return std::nullopt;
}

std::optional<std::string> decode_text(const NamedBytes& file, Findings& findings) {
    auto decoded = decode_file(file, findings);
    if (!decoded) {
        return std::nullopt;
    }
    auto& text = decoded->text;
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t i = kept; i < text.size(); ++i) {
        if (text[i] != '\r' || text[i + 1] != '\n') {
            text[kept++] = text[i] == '\r' ? '\n' : text[i];
        }
    }
    text.resize(kept);
    return std::move(text);
}

}  // namespace xq
