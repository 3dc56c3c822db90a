#include "pipeline/text/layout/layout_cache.hpp"

#include <unicode/uversion.h>

#include <array>

#include "pipeline/base/hash.hpp"
#include "pipeline/base/records.hpp"

namespace xq {
namespace {

constexpr std::string_view glyph_table = "glyphs";

std::string cache_key(const std::string& tag) {
    return Hasher().add("layouts").add(tag).digest();
}

void write_rect(const Rect& rect, RecordWriter& writer) {
    writer.numbers({rect.left, rect.top, rect.right, rect.bottom});
}

void read_rect(RecordReader& reader, Rect& rect) {
    reader.numbers({&rect.left, &rect.top, &rect.right, &rect.bottom});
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
    RecordReader reader(memo_.find(glyph_table).value_or(""));
    pictures_.resize(reader.number());
    for (auto& picture : pictures_) {
        picture = decode_look(reader.view());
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
    RecordWriter writer;
    writer.number(numbers_.glyphs().size());
    for (const auto& glyph : numbers_.glyphs()) {
        writer.text(encode_look(glyph));
    }
    memo_.put(glyph_table, std::move(writer).take());
    memo_.save();
}

// The bindings name every field, so that a new one cannot be forgotten here.
std::string LayoutCache::encode(const Composition& composition) {
    const auto& [pages, missing] = composition;
    RecordWriter writer;
    writer.array(missing);
    writer.number(pages.size());
    std::vector<StoredGlyph> stored;
    for (const auto& [lines, page_ink] : pages) {
        write_rect(page_ink, writer);
        writer.number(lines.size());
        for (const auto& [text, width, room, baseline, ink, glyphs] : lines) {
            writer.text(text);
            writer.numbers({width, room, baseline});
            write_rect(ink, writer);
            stored.clear();
            for (const auto& [shape, x, pen, argument, field_cells] : glyphs) {
                stored.push_back({numbers_.number_of(shape), x, pen, argument, field_cells});
            }
            writer.array(stored);
        }
    }
    return std::move(writer).take();
}

Composition LayoutCache::decode(std::string_view record) const {
    RecordReader reader(record);
    Composition composition;
    reader.array(composition.missing);
    composition.pages.resize(reader.number());
    std::vector<StoredGlyph> stored;
    for (auto& page : composition.pages) {
        read_rect(reader, page.ink);
        page.lines.resize(reader.number());
        for (auto& line : page.lines) {
            line.text = reader.view();
            reader.numbers({&line.width, &line.room, &line.baseline});
            read_rect(reader, line.ink);
            reader.array(stored);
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
