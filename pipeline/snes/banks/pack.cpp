#include "pipeline/snes/banks/pack.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "pipeline/base/unicode.hpp"
#include "pipeline/snes/banks/format.hpp"

namespace xq {
namespace {

void report_full(const LanguageLayout& layout, const std::string& cause, const std::vector<int>& costs,
                 std::string_view unit, std::string fix, Findings& findings) {
    constexpr std::size_t named = 5;
    constexpr std::size_t excerpt = 16;
    std::vector<int> numbers(costs.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    std::stable_sort(numbers.begin(), numbers.end(), [&](int a, int b) { return costs[a] > costs[b]; });
    numbers.resize(std::min(numbers.size(), named));
    std::string largest;
    for (const int number : numbers) {
        const auto& wording = layout.strings[number].wording;
        const auto text = to_utf32(wording.text);
        largest +=
            fmt::format("{}\"{}{}\" at {} ({} {})", largest.empty() ? "" : ", ", to_utf8(text.substr(0, excerpt)),
                        text.size() > excerpt ? "…" : "", to_string(wording.where), costs[number], unit);
    }
    auto& finding = findings.error("bank-full", layout.strings[numbers[0]].wording.where,
                                   fmt::format("{}; its largest strings are {}", cause, largest), std::move(fix));
    finding.language = layout.tag;
    finding.string_id = numbers[0];
}

}  // namespace

std::string PackedLanguage::padded() const {
    auto banks = text_bank;
    banks.resize(bank::size);
    banks += font_bank;
    banks.resize(2 * bank::size);
    return banks;
}

PackedLanguage pack_language(const LanguageLayout& layout, const TilePlan& tiles, Findings& findings) {
    FontBank font(layout.digits);
    const Tenant tenant{&layout, &tiles};
    auto banks = write_banks({&tenant, 1}, font);
    if (banks.glyph_bytes > bank::size || font.glyph_count() > bank::max_glyphs) {
        report_full(layout,
                    banks.glyph_bytes > bank::size ? fmt::format("the font bank of {} is {} bytes over its {}",
                                                                 layout.tag, banks.glyph_bytes - bank::size, bank::size)
                                                   : fmt::format("{} uses {} glyphs, and its font bank numbers {}",
                                                                 layout.tag, font.glyph_count(), bank::max_glyphs),
                    banks.string_glyphs, "new glyphs", "use fewer different characters", findings);
    } else if (banks.font.size() > bank::size) {
        report_full(layout,
                    fmt::format("the text of {} is {} bytes over what its text bank and the rest of its font bank hold",
                                layout.tag, banks.font.size() - bank::size),
                    banks.string_bytes, "bytes",
                    "shorten or remove strings; one with placeholders is stored once for each case", findings);
    }
    return {std::move(banks.text), std::move(banks.font), font.glyph_count()};
}

std::optional<SharedBanks> pack_together(std::span<const Tenant> tenants) {
    FontBank font(tenants.front().layout->digits);
    if (std::ranges::any_of(
            tenants, [&](const Tenant& each) { return FontBank(each.layout->digits).bytes() != font.bytes(); })) {
        return std::nullopt;
    }
    auto banks = write_banks(tenants, font);
    // The text bank can be too long only by its headers.
    if (std::max(banks.text.size(), banks.font.size()) > bank::size || font.glyph_count() > bank::max_glyphs) {
        return std::nullopt;
    }
    return SharedBanks{{std::move(banks.text), std::move(banks.font), font.glyph_count()}, std::move(banks.headers)};
}

}  // namespace xq
