#include "pipeline/text/layout/layout_cache.hpp"

#include <unicode/uversion.h>

#include <array>

#include "pipeline/base/hash.hpp"
#include "pipeline/base/ranges.hpp"

namespace xq {
namespace {

constexpr std::string_view glyph_table = "glyphs";

std::string cache_key(const std::string& tag) {
    return Hasher().add("layouts").add(tag).digest();
}

}  // namespace

std::string layout_tools_digest(const FontLibrary& fonts) {
    std::array<std::uint8_t, U_MAX_VERSION_LENGTH> icu{};
    u_getVersion(icu.data());
    return Hasher().add(fonts.digest()).add(Face::library_versions()).add(std::string(icu.begin(), icu.end())).digest();
}

struct LayoutCache::StoredGlyph {
    std::int32_t number;
    std::int32_t x;
    Pen pen;
    std::int8_t argument;
    std::uint16_t field_cells;
};

LayoutCache::LayoutCache(Cache& cache, const FontLibrary& fonts, const std::string& tag)
    : memo_(cache, cache_key(tag), layout_tools_digest(fonts)) {
    const auto looks = from_record<std::vector<std::string_view>>(memo_.find(glyph_table).value_or(""));
    pictures_.reserve(looks.size());
    for (const auto look : looks) {
        const Glyph& picture = pictures_.emplace_back(decode_look(look));
        std::ignore = numbers_.number_of({&picture, picture.left, picture.top, picture.advance});
    }
}

void LayoutCache::keep(Cache& cache, const std::string& tag) {
    cache.keep(cache_key(tag));
}

Composition LayoutCache::compose(Compositor& compositor, const RichText& text, const Box& box, Hyphens hyphens) {
    const auto inputs = compositor.inputs_of(text, box, hyphens);
    if (const auto record = memo_.find(inputs)) {
        return decode(*record);
    }
    auto composition = compositor.compose(text, box, hyphens);
    memo_.put(inputs, encode(composition));
    return composition;
}

void LayoutCache::save() {
    if (!memo_.is_worth_saving()) {
        return;
    }
    // Unused glyphs stay until the fonts change, as the records hold their numbers.
    memo_.put(glyph_table, to_record(mapped(numbers_.glyphs(), encode_look)));
    memo_.save();
}

// The bindings name every field, so that a new one cannot be forgotten here.
std::string LayoutCache::encode(const Composition& composition) {
    const auto& [pages, missing] = composition;
    RecordWriter write;
    write(missing, static_cast<int>(pages.size()));
    std::vector<StoredGlyph> stored;
    for (const auto& [lines, page_ink] : pages) {
        write(page_ink, static_cast<int>(lines.size()));
        for (const auto& [text, width, room, baseline, ink, glyphs] : lines) {
            stored.clear();
            for (const auto& [shape, x, pen, argument, field_cells] : glyphs) {
                stored.push_back({numbers_.number_of(shape), x, pen, argument, field_cells});
            }
            write(text, width, room, baseline, ink, stored);
        }
    }
    return std::move(write.bytes);
}

Composition LayoutCache::decode(std::string_view record) const {
    RecordReader read{record};
    Composition composition;
    read(composition.missing);
    composition.pages.resize(read.size());
    std::vector<StoredGlyph> stored;
    for (auto& page : composition.pages) {
        read(page.ink);
        page.lines.resize(read.size());
        for (auto& line : page.lines) {
            read(line.text, line.width, line.room, line.baseline, line.ink, stored);
            line.glyphs.reserve(stored.size());
            for (const auto& [number, x, pen, argument, field_cells] : stored) {
                line.glyphs.push_back(
                    {numbers_.glyphs().at(number), x, pen, argument, static_cast<std::uint8_t>(field_cells)});
            }
        }
    }
    return composition;
}

}  // namespace xq
