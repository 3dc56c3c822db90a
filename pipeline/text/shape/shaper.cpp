#include "pipeline/text/shape/shaper.hpp"

#include <unicode/uchar.h>
#include <unicode/utf16.h>

#include <algorithm>

#include "pipeline/text/load/alphabet.hpp"
#include "pipeline/text/shape/missing_glyph.hpp"

namespace xq {
namespace {

constexpr char16_t soft_hyphen = u'\u00AD';

ShapedGlyph as_drawn(const Glyph& glyph, int offset) {
    return {&glyph, glyph.left, glyph.top + offset, glyph.advance};
}

void read_characters(std::u16string_view units, std::u32string& characters) {
    characters.clear();
    for (std::size_t i = 0; i < units.size();) {
        UChar32 character = 0;
        U16_NEXT(units.data(), i, units.size(), character);
        characters += static_cast<char32_t>(character);
    }
}

bool is_shared_script(hb_script_t script) {
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED;
}

// Han and kana alternate every few characters and shape alike, so they need not end each other's runs.
hb_script_t script_of(char32_t character) {
    const auto script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    return script == HB_SCRIPT_HIRAGANA || script == HB_SCRIPT_KATAKANA ? HB_SCRIPT_HAN : script;
}

// Takes the glyphs from `cluster.first_glyph` on as the cluster's own.
void add_cluster(Cluster cluster, ShapedText& shaped) {
    cluster.glyph_count = static_cast<int>(shaped.glyphs.size()) - cluster.first_glyph;
    int left = 0;
    int right = 0;
    for (auto i = static_cast<std::size_t>(cluster.first_glyph); i < shaped.glyphs.size(); ++i) {
        const auto& glyph = shaped.glyphs[i];
        left = std::min(left, cluster.width + glyph.left);
        right = std::max(right, cluster.width + glyph.left + glyph.glyph->ink.width);
        cluster.width += glyph.advance;
    }
    cluster.ink_before = -left;
    cluster.ink_after = std::max(0, right - cluster.width);
    if (cluster.level % 2 == 1) {
        std::swap(cluster.ink_before, cluster.ink_after);
    }
    shaped.clusters.push_back(cluster);
}

Cluster start_cluster(Cluster::Kind kind, std::uint8_t level, int begin, int end, const ShapedText& shaped) {
    return {kind, level, begin, end, static_cast<int>(shaped.glyphs.size())};
}

bool is_special(const RichText& text, int at) {
    const char16_t unit = text.text[at];
    return text.marks[at].kind != Mark::Kind::text || unit == u'\n' || unit == RichText::page_break ||
           unit == soft_hyphen;
}

bool is_east_asian(const std::string& script) {
    return script.starts_with("Han") || script == "Jpan" || script == "Kore" || script == "Bopo";
}

// A font that is made for Chinese has its ellipsis at mid height.
void lower_to_full_stop(const GlyphOrigin& origin, ShapedGlyph& ellipsis) {
    if (const Glyph* stop = origin.face->find(U'.')) {
        ellipsis.top = stop->top + stop->ink.height - ellipsis.glyph->ink.height + origin.offset;
    }
}

// The dot of Catalan's l·l goes where the word is hyphenated there, so it counts as a part of the soft hyphen.
bool is_hyphenation_dot(std::u16string_view text, int at) {
    return text[at] == u'·' && at > 0 && u_isalpha(text[at - 1]) != 0 && text.substr(at + 1).starts_with(soft_hyphen);
}

// Buttons in a row are a picture of the pad, which stays as it is in right-to-left text.
void keep_buttons_in_order(const RichText& text, std::vector<std::uint8_t>& levels) {
    const auto& units = text.text;
    for (auto first = units.find(RichText::icon_character); first != std::u16string::npos;) {
        const auto end = std::min(units.find_first_not_of(u"\uFFFC \u00A0/+", first), units.size());
        const auto last = units.rfind(RichText::icon_character, end - 1);
        for (auto i = first; i <= last && first < last; ++i) {
            levels[i] += levels[i] % 2;
        }
        first = units.find(RichText::icon_character, end);
    }
}

}  // namespace

Shaper::Shaper(const Language& language, const std::vector<Icon>& icons, const Digits* digits, const Chain* chain)
    : icons_(icons),
      chain_(chain != nullptr ? *chain : language.chain),
      language_(hb_language_from_string(language.tag.c_str(), -1)),
      right_to_left_(language.right_to_left),
      low_ellipsis_(!is_east_asian(script_of_language(language.tag))),
      headroom_{-std::max(language.ascent, language.line_height - language.descent - 1), language.descent},
      buffer_(hb_buffer_create(), hb_buffer_destroy) {
    hyphen_ = lone_glyph(U'-');
    if (digits != nullptr) {
        digits_ = *digits;
        return;
    }
    int widest = 0;
    for (std::size_t i = 0; i < digits_.size(); ++i) {
        digits_[i] = lone_glyph(language.digits[i]);
        widest = std::max({widest, digits_[i].advance, digits_[i].left + digits_[i].glyph->ink.width});
    }
    for (auto& digit : digits_) {
        digit.left = std::max(0, digit.left + (widest - digit.advance) / 2);
        digit.advance = widest;
    }
}

ShapedGlyph Shaper::lone_glyph(char32_t character) {
    const auto origin = chain_.origin_of({&character, 1});
    const Glyph* glyph = origin.face != nullptr ? origin.face->find(character) : origin.composed;
    return as_drawn(glyph != nullptr ? *glyph : missing_glyph(), origin.offset);
}

int Shaper::add_special(const RichText& text, int begin, std::uint8_t level, ShapedText& shaped) const {
    auto cluster = start_cluster(Cluster::Kind::ink, level, begin, begin + 1, shaped);
    const Mark mark = text.marks[begin];
    if (mark.kind == Mark::Kind::icon) {
        shaped.glyphs.push_back(as_drawn(icons_[mark.index].glyph, 0));
    } else if (mark.kind == Mark::Kind::first_digit) {
        cluster.kind = Cluster::Kind::number;
        shaped.glyphs.push_back(digits_.at(text.text[begin] - u'0'));
        for (; cluster.end < std::ssize(text.marks) && text.marks[cluster.end].kind == Mark::Kind::digit;
             ++cluster.end) {
            shaped.glyphs.push_back(digits_.at(text.text[cluster.end] - u'0'));
        }
    } else {
        const char16_t unit = text.text[begin];
        cluster.kind = unit == soft_hyphen ? Cluster::Kind::soft_hyphen
                       : unit == u'\n'     ? Cluster::Kind::line_break
                                           : Cluster::Kind::page_break;
    }
    add_cluster(cluster, shaped);
    return cluster.end;
}

void Shaper::add_missing(std::u32string_view grapheme, Cluster cluster, ShapedText& shaped) {
    const auto known = shaped.missing.size();
    for (const char32_t character : grapheme) {
        if (!chain_.origin_of({&character, 1}).found()) {
            shaped.missing += character;
        }
    }
    if (shaped.missing.size() == known) {
        // Each part is in some font, but none has this mark together with its letter.
        shaped.missing += grapheme.back();
    }
    shaped.glyphs.push_back(as_drawn(missing_glyph(), 0));
    add_cluster(cluster, shaped);
}

void Shaper::shape_run(const RichText& text, Run& run, ShapedText& shaped) {
    if (run.begin == run.end) {
        return;
    }
    hb_buffer_t* buffer = buffer_.get();
    const bool backward = run.level % 2 == 1;
    hb_buffer_clear_contents(buffer);
    hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    hb_buffer_add_utf16(buffer, reinterpret_cast<const std::uint16_t*>(text.text.data()),
                        static_cast<int>(text.text.size()), run.begin, run.end - run.begin);
    hb_buffer_set_direction(buffer, backward ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, run.script);
    hb_buffer_set_language(buffer, language_);
    hb_shape(run.origin.face->shaper_font(), buffer, nullptr, 0);
    if (backward) {
        hb_buffer_reverse_clusters(buffer);
    }

    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer, nullptr);
    for (unsigned i = 0; run.begin < run.end;) {
        const char16_t unit = text.text[run.begin];
        const bool is_space = u_charType(unit) == U_SPACE_SEPARATOR && u_isWhitespace(unit) != 0;
        auto cluster =
            start_cluster(is_space ? Cluster::Kind::space : Cluster::Kind::ink, run.level, run.begin, 0, shaped);
        for (const auto first = i; i < count && infos[i].cluster == infos[first].cluster; ++i) {
            const Glyph& glyph = run.origin.face->glyph(infos[i].codepoint);
            shaped.glyphs.push_back({&glyph, glyph.left + to_pixels(positions[i].x_offset),
                                     glyph.top - to_pixels(positions[i].y_offset) + run.origin.offset,
                                     to_pixels(positions[i].x_advance)});
            // A mark that sits on a space is ink all the same, and must not be dropped at a line's end.
            cluster.kind = glyph.ink.width > 0 ? Cluster::Kind::ink : cluster.kind;
        }
        if (unit == u'…' && low_ellipsis_) {
            lower_to_full_stop(run.origin, shaped.glyphs.at(cluster.first_glyph));
        } else if (is_hyphenation_dot(text.text, run.begin)) {
            cluster.kind = Cluster::Kind::soft_hyphen;
        } else if (run.script == HB_SCRIPT_THAI || run.script == HB_SCRIPT_LAO) {
            part_marks(std::span(shaped.glyphs).subspan(cluster.first_glyph), headroom_);
        }
        run.begin = cluster.end = i < count ? static_cast<int>(infos[i].cluster) : run.end;
        add_cluster(cluster, shaped);
    }
}

ShapedText Shaper::shape(const RichText& text) {
    ShapedText shaped{.hyphen = hyphen_};
    shaped.clusters.reserve(text.text.size());
    shaped.glyphs.reserve(text.text.size());
    auto levels = bidi_levels(text.text, right_to_left_);
    keep_buttons_in_order(text, levels);
    Run run;
    std::u32string grapheme;
    int begin = 0;
    for (const int end : graphemes_.ends(text.text)) {
        while (begin < end && is_special(text, begin)) {
            shape_run(text, run, shaped);
            begin = add_special(text, begin, levels[begin], shaped);
        }
        if (begin >= end) {
            continue;
        }
        read_characters(std::u16string_view(text.text).substr(begin, end - begin), grapheme);
        const auto script = script_of(grapheme[0]);
        const bool adjoins = run.begin < run.end && run.level == levels[begin];
        const auto origin =
            adjoins && std::ranges::all_of(grapheme, is_invisible) ? run.origin : chain_.origin_of(grapheme);
        if (!adjoins || origin != run.origin ||
            !(script == run.script || is_shared_script(script) || is_shared_script(run.script))) {
            shape_run(text, run, shaped);
            run = {origin, HB_SCRIPT_COMMON, levels[begin], begin, begin};
        }
        const auto cluster = start_cluster(Cluster::Kind::ink, levels[begin], begin, end, shaped);
        if (origin.face != nullptr) {
            run.end = end;
            run.script = is_shared_script(script) ? run.script : script;
        } else if (origin.composed != nullptr) {
            shaped.glyphs.push_back(as_drawn(*origin.composed, origin.offset));
            add_cluster(cluster, shaped);
        } else {
            add_missing(grapheme, cluster, shaped);
        }
        begin = end;
    }
    shape_run(text, run, shaped);
    return shaped;
}

std::optional<Insert> Shaper::shape_insert(std::u16string_view units) {
    if (units.empty()) {
        return Insert();
    }
    RichText text;
    text.append(units, {});
    auto shaped = shape(text);
    Insert insert{to_utf8(units), std::move(shaped.glyphs)};
    for (const auto& glyph : insert.glyphs) {
        insert.width += glyph.advance;
    }
    return shaped.missing.empty() ? std::optional(std::move(insert)) : std::nullopt;
}

void Shaper::add_cuts(const std::vector<WordBreak>& breaks, ShapedText& shaped) {
    const auto& clusters = shaped.clusters;
    const auto cluster_at = [&](int unit) {
        const auto found = std::ranges::lower_bound(clusters, unit, {}, &Cluster::begin);
        return found != clusters.end() && found->begin == unit ? static_cast<int>(found - clusters.begin()) : 0;
    };
    for (const auto& each : breaks) {
        const int at = cluster_at(each.at);
        const int resume = cluster_at(each.at + each.replaced);
        auto before = shape_insert(each.before);
        auto after = shape_insert(each.after);
        if (at > 0 && resume > 0 && before && after) {
            shaped.cuts.emplace(at, Cut{std::move(*before), std::move(*after), resume});
        }
    }
}

}  // namespace xq
