#include "pipeline/text/layout/layout_cache.hpp"

#include <unicode/uversion.h>

#include <algorithm>
#include <array>

#include "pipeline/base/hash.hpp"
#include "pipeline/base/records.hpp"

namespace xq {
namespace {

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
    : cache_(cache),
      key_(cache_key(tag)),
      tools_digest_(layout_tools_digest(fonts)),
      stored_(cache.get(key_).value_or("")) {
    RecordReader reader(stored_);
    if (reader.view() != tools_digest_) {
        return;
    }
    pictures_.resize(reader.number());
    for (auto& picture : pictures_) {
        picture = decode_look(reader.view());
        std::ignore = numbers_.number_of({&picture, picture.left, picture.top, picture.advance});
    }
    for (int left = reader.number(); left > 0; --left) {
        const auto key = reader.view();
        entries_[key].record = reader.view();
    }
}

void LayoutCache::keep(Cache& cache, const std::string& tag) {
    cache.keep(cache_key(tag));
}

Composition LayoutCache::compose(Compositor& compositor, const RichText& text, const Box& box, Hyphens hyphens) {
    auto key = compositor.key_of(text, box, hyphens);
    if (const auto found = entries_.find(key); found != entries_.end()) {
        found->second.used = true;
        return decode(found->second.record);
    }
    auto composition = compositor.compose(text, box, hyphens);
    auto& entry = entries_[added_.emplace_back(std::move(key))];
    entry = {added_.emplace_back(encode(composition)), true};
    return composition;
}

void LayoutCache::save() {
    if (added_.empty()) {
        return;
    }
    RecordWriter writer;
    writer.reserve(stored_.size() + stored_.size() / 8);
    writer.text(tools_digest_);
    // Unused glyphs stay until the fonts change, as the records hold their numbers.
    writer.number(numbers_.glyphs().size());
    for (const auto& glyph : numbers_.glyphs()) {
        writer.text(encode_look(glyph));
    }
    writer.number(std::ranges::count_if(entries_, [](const auto& entry) { return entry.second.used; }));
    for (const auto& [key, entry] : entries_) {
        if (entry.used) {
            writer.text(key);
            writer.text(entry.record);
        }
    }
    cache_.put(key_, std::move(writer).take());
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
