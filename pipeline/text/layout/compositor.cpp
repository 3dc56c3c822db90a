#include "pipeline/text/layout/compositor.hpp"

#include <unicode/ubidi.h>

#include <algorithm>

#include "pipeline/base/hash.hpp"
#include "pipeline/base/ranges.hpp"
#include "pipeline/base/records.hpp"
#include "pipeline/text/shape/glyph_numbers.hpp"

namespace xq {
namespace {

Rect ink_of(const ShapedGlyph& shape) {
    return Rect{0, 0, shape.glyph->ink.width, shape.glyph->ink.height}.moved(shape.left, shape.top);
}

// The span's clusters from left to right.
std::vector<int> visual_order(const ShapedText& shaped, const LineSpan& span) {
    const int first = span.first();
    std::vector<int> order(span.end - first);
    std::vector<UBiDiLevel> levels(order.size());
    for (int i = first; i < span.end; ++i) {
        levels[i - first] = shaped.clusters[i].level;
    }
    ubidi_reorderVisual(levels.data(), static_cast<int>(levels.size()), order.data());
    for (int& index : order) {
        index += first;
    }
    return order;
}

// The console leaves a number's leading zeros blank.
void mark_field(const RichText& text, const Cluster& cluster, PlacedGlyph* cells) {
    static const Glyph blank;
    cells[0].field_cells = static_cast<std::uint8_t>(cluster.glyph_count);
    bool leading = true;
    for (int i = 0; i < cluster.glyph_count; ++i) {
        cells[i].argument = static_cast<std::int8_t>(text.marks[cluster.begin].index);
        leading = leading && text.text[cluster.begin + i] == u'0' && i + 1 < cluster.glyph_count;
        cells[i].shape.glyph = leading ? &blank : cells[i].shape.glyph;
    }
}

// The least shift that brings [low, high) within [0, size). If it cannot be, the start stays in view.
int shift_into(int low, int high, int size) {
    return std::max(-low, std::min(0, size - high));
}

// Here and in inputs_of, the bindings name every field, so that a new setting cannot be forgotten.
std::string settings_digest(const Language& language, const Digits& digits, const Chain* other_chain) {
    const auto& [tag, name, order, chain, line_height, ascent, descent, breaking, right_to_left, fallback,
                 translated_from, draft, words, narrow_chain, patterns, repeats_hyphen, boxes, screens, numerals,
                 dictionary, usable, whole] = language;
    RecordWriter write;
    write(tag, line_height, ascent, descent, breaking, right_to_left, repeats_hyphen,
          patterns != nullptr ? patterns->sha256() : "", mapped(digits, encode_look));
    for (const auto& [font, only, offset] : other_chain != nullptr ? *other_chain : chain) {
        write(font->id, font->sha256, font->size, offset, only);
    }
    return Hasher().add(write.bytes).digest();
}

}  // namespace

Frame frame_for(const Language& language, const Box& box) {
    const auto lines_within = [&](int height) {
        const int spare = height - language.ascent - language.descent;
        return spare < 0 ? 0 : 1 + spare / language.line_height;
    };
    Frame frame{.width = box.width, .lines = box.max_lines > 0 ? box.max_lines : Frame::unlimited, .pages = box.pages};
    if (box.height != any_height) {
        frame.lines = std::clamp(lines_within(box.height), 1, frame.lines);
        frame.wraps = box.pages || frame.lines > 1;
    }
    if (box.pages) {
        // Centred lines clear the arrow only if they leave as much room above them.
        frame.wide_lines = lines_within(box.height - (box.middle ? 2 : 1) * arrow_height);
        frame.narrow_width = box.width - arrow_width;
    }
    return frame;
}

Compositor::Compositor(const Language& language, const std::vector<Icon>& icons, const Digits* digits,
                       const Chain* chain)
    : language_(language),
      icons_(icons),
      shaper_(language, icons, digits, chain),
      rules_(language),
      settings_digest_(settings_digest(language, shaper_.digits(), chain)) {
    for (const auto& digit : shaper_.digits()) {
        digit_ink_ = digit_ink_.joined(ink_of(digit));
    }
}

std::string Compositor::inputs_of(const RichText& text, const Box& box, Hyphens hyphens) const {
    const auto& [name, width, height, align, middle, pages, max_lines, ink, where, mirrored] = box;
    return to_record(settings_digest_, width, height, align, middle, pages, max_lines, mirrored, hyphens, text);
}

Line Compositor::place_line(const RichText& text, const ShapedText& shaped, const LineSpan& span) const {
    Line line{.width = span.width};
    if (span.end == span.begin) {
        return line;
    }
    const auto& first = shaped.clusters[span.first()];
    const auto& last = shaped.clusters[span.end - 1];
    const auto head = span.head != nullptr ? span.head->after : Insert();
    const auto tail = span.tail != nullptr ? span.tail->before : span.hyphen ? Insert{"-", {shaped.hyphen}} : Insert();
    line.text = head.text + text.readable(first.begin, last.end, icons_) + tail.text;
    line.glyphs.reserve(span.end - span.begin + 1);
    int x = 0;
    const auto place = [&](const ShapedGlyph& shape, const Cluster& cluster) {
        line.glyphs.push_back({shape, x, text.marks[cluster.begin].pen});
        line.ink = line.ink.joined((cluster.kind == Cluster::Kind::number ? digit_ink_ : ink_of(shape)).moved(x, 0));
        x += shape.advance;
    };
    const auto place_insert = [&](bool is_head, const Cluster& cluster) {
        if (&cluster == (is_head ? &first : &last)) {
            for (const auto& shape : (is_head ? head : tail).glyphs) {
                place(shape, cluster);
            }
        }
    };
    for (const int index : visual_order(shaped, span)) {
        const auto& cluster = shaped.clusters[index];
        const bool starts_at_left = cluster.level % 2 == 0;
        place_insert(starts_at_left, cluster);
        for (int i = 0; i < cluster.glyph_count; ++i) {
            place(shaped.glyphs[cluster.first_glyph + i], cluster);
        }
        if (cluster.kind == Cluster::Kind::number) {
            mark_field(text, cluster, &line.glyphs[line.glyphs.size() - cluster.glyph_count]);
        }
        place_insert(!starts_at_left, cluster);
    }
    line.width = std::max(x, line.ink.right) - std::min(0, line.ink.left);
    return line;
}

void Compositor::align(Line& line, const Box& box) const {
    const int spare = std::max(0, line.room - line.width);
    // A label keeps to its icon even in a fallback's words, but a paragraph keeps to the side where it is read from.
    const bool at_right = (box.align == Align::end) != (language_.right_to_left || (box.mirrored && !box.pages));
    const int indent = box.mirrored ? box.width - line.room : 0;
    const int shift = indent - std::min(0, line.ink.left) +
                      (box.align == Align::center ? (spare + 1) / 2
                       : at_right                 ? spare
                                                  : 0);
    line.ink = line.ink.moved(shift, 0);
    for (auto& glyph : line.glyphs) {
        glyph.x += shift;
    }
}

void Compositor::stack(Page& page, const Box& box) const {
    const int block =
        language_.ascent + language_.descent + (static_cast<int>(page.lines.size()) - 1) * language_.line_height;
    int baseline = language_.ascent + (box.middle ? std::max(0, (box.height - block + 1) / 2) : 0);
    for (auto& line : page.lines) {
        line.baseline = baseline;
        page.ink = page.ink.joined(line.ink.moved(0, baseline));
        baseline += language_.line_height;
    }
    // A rare tall letter, such as Ấ, moves its page a little; the usual ones keep a baseline that looks centred.
    const int height = box.height == any_height ? std::max(page.ink.bottom, page.ink.height()) : box.height;
    const int shift = page.ink.empty() ? 0 : shift_into(page.ink.top, page.ink.bottom, height);
    page.ink = page.ink.moved(0, shift);
    for (auto& line : page.lines) {
        line.baseline += shift;
        line.ink = line.ink.moved(0, line.baseline);
    }
}

Composition Compositor::compose(const RichText& text, const Box& box, Hyphens hyphens) {
    auto shaped = shaper_.shape(text);
    shaper_.add_cuts(find_word_breaks(text.text, language_, hyphens), shaped);
    const auto frame = frame_for(language_, box);
    Composition composition;
    for (const auto& spans : break_pages(text, shaped, rules_, frame)) {
        Page& page = composition.pages.emplace_back();
        for (const auto& span : spans) {
            Line line = place_line(text, shaped, span);
            line.room = frame.width_of(page.lines.size());
            align(line, box);
            page.lines.push_back(std::move(line));
        }
        stack(page, box);
    }
    composition.missing = std::move(shaped.missing);
    return composition;
}

}  // namespace xq
