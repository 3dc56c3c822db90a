#include "pipeline/snes/banks/font_bank.hpp"

#include <tsl/robin_map.h>

#include <algorithm>

#include "pipeline/base/bytes.hpp"
#include "pipeline/snes/banks/format.hpp"

namespace xq {
namespace {

constexpr char32_t no_glyph = 0xFFFFFFFF;

constexpr bool is_glyph(char32_t token) {
    return token < control_token(1, 0);
}

constexpr std::uint64_t pair_key(char32_t first, char32_t second) {
    return std::uint64_t{first} << 32 | second;
}

std::string glyph_record(const ShapedGlyph& glyph) {
    const Bitmap& ink = glyph.glyph->ink;
    const int strips = (ink.width + 7) / 8;
    std::string record;
    for (const int field : {glyph.advance, glyph.left, glyph.top, ink.height, strips}) {
        put_u8(record, field);
    }
    for (int strip = 0; strip < strips; ++strip) {
        for (int y = 0; y < ink.height; ++y) {
            int bits = 0;
            for (int x = strip * 8; x < strip * 8 + 8; ++x) {
                bits = bits << 1 | (x < ink.width ? ink.at(x, y) : 0);
            }
            put_u8(record, bits);
        }
    }
    return record;
}

}  // namespace

FontBank::FontBank(const Digits& digits) {
    for (const auto& digit : digits) {
        digits_.push_back(add(digit));
    }
}

void FontBank::choose_short_codes(const std::vector<const CodeRun*>& runs) {
    // A lone glyph saves a byte each time. So does a pair, but pairs overlap, and only about half of them get used.
    std::vector<int> lone_worth(numbers_.glyphs().size());
    tsl::robin_map<std::uint64_t, int, decltype([](std::uint64_t pair) { return spread(pair); })> pair_worth;
    pair_worth.reserve(4 * runs.size());
    for (const auto* run : runs) {
        for (std::size_t i = 0; i < run->size(); ++i) {
            const char32_t token = (*run)[i];
            if (is_glyph(token)) {
                lone_worth[token] += 2;
                if (i + 1 < run->size() && is_glyph((*run)[i + 1])) {
                    ++pair_worth[pair_key(token, (*run)[i + 1])];
                }
            }
        }
    }
    std::vector<std::pair<int, std::uint64_t>> ranked;
    ranked.reserve(lone_worth.size() + pair_worth.size());
    for (char32_t glyph = 0; glyph < lone_worth.size(); ++glyph) {
        if (lone_worth[glyph] > 0) {
            ranked.emplace_back(-lone_worth[glyph], pair_key(glyph, no_glyph));
        }
    }
    for (const auto& [key, saved] : pair_worth) {
        ranked.emplace_back(-saved, key);
    }
    const auto count = std::min<std::ptrdiff_t>(std::ssize(ranked), bank::short_code_count);
    std::partial_sort(ranked.begin(), ranked.begin() + count, ranked.end());
    codes_by_first_.resize(lone_worth.size());
    for (int code = 0; code < count; ++code) {
        const auto pair = ranked[code].second;
        short_codes_.push_back(pair);
        codes_by_first_[pair >> 32].push_back({static_cast<char32_t>(pair), bank::code_short + code});
    }
}

std::string FontBank::encode(const CodeRun& run) const {
    std::string bytes;
    bytes.reserve(2 * run.size());
    for (std::size_t i = 0; i < run.size(); ++i) {
        const int token = static_cast<int>(run[i]);
        if (!is_glyph(run[i])) {
            put_u8(bytes, token >> 24);
            put_u8(bytes, token >> 8);
            if (token >> 24 != bank::code_pen) {
                put_u8(bytes, token);
            }
            continue;
        }
        const auto& codes = codes_by_first_[token];
        auto code = i + 1 < run.size() ? std::ranges::find(codes, run[i + 1], &ShortCode::second) : codes.end();
        if (code != codes.end()) {
            ++i;
        } else {
            code = std::ranges::find(codes, no_glyph, &ShortCode::second);
        }
        if (code != codes.end()) {
            put_u8(bytes, code->byte);
        } else {
            put_u8(bytes, bank::code_long + (token >> 8));
            put_u8(bytes, token);
        }
    }
    return bytes;
}

std::string FontBank::bytes() const {
    std::string bytes(bank::glyphs_offset + 2 * numbers_.glyphs().size(), '\0');
    std::vector<int> offsets;
    for (const auto& glyph : numbers_.glyphs()) {
        set_u16(bytes, bank::glyphs_offset + 2 * offsets.size(), static_cast<int>(bytes.size()));
        offsets.push_back(static_cast<int>(bytes.size()));
        bytes += glyph_record(glyph);
    }
    for (std::size_t code = 0; code < short_codes_.size(); ++code) {
        const auto second = static_cast<char32_t>(short_codes_[code]);
        set_u16(bytes, bank::short_codes_offset + 4 * code, offsets[short_codes_[code] >> 32]);
        set_u16(bytes, bank::short_codes_offset + 4 * code + 2, second == no_glyph ? 0 : offsets[second]);
    }
    for (std::size_t digit = 0; digit < digits_.size(); ++digit) {
        set_u16(bytes, bank::digits_offset + 2 * digit, offsets[digits_[digit]]);
    }
    set_u16(bytes, bank::glyph_count_offset, glyph_count());
    return bytes;
}

}  // namespace xq
