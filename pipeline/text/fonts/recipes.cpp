#include "pipeline/text/fonts/recipes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/base/fields.hpp"
#include "pipeline/base/ranges.hpp"
#include "pipeline/base/unicode.hpp"

namespace xq {
namespace {

constexpr int max_drawn_size = 32;

Bitmap read_rows(const yaml::Node& node, Findings& findings) {
    const auto& rows = yaml::as_list(node, findings);
    const auto width = rows.empty() ? 0 : rows.front().text.size();
    if (width == 0 || width > max_drawn_size || rows.size() > max_drawn_size) {
        findings.error("bad-value", node.where, fmt::format("a drawing has 1 to {} rows and columns", max_drawn_size),
                       "write each row in quotes, with # for ink and . for none");
        return {};
    }
    Bitmap ink(static_cast<int>(width), static_cast<int>(rows.size()));
    for (int y = 0; y < ink.height; ++y) {
        const auto& row = rows[y].text;
        if (row.size() != width || row.find_first_not_of("#.") != std::string::npos) {
            findings.error("bad-value", rows[y].where, fmt::format("this row is not {} pixels like the first", width),
                           "write it in quotes, with # for ink and . for none");
            continue;
        }
        std::ranges::transform(row, &ink.at(0, y), [](char pixel) { return pixel == '#' ? 1 : 0; });
    }
    return ink;
}

char32_t read_character(const yaml::Node& node, Findings& findings) {
    const auto text = to_utf32(node.text);
    if (text.size() == 1) {
        return text[0];
    }
    findings.error("bad-value", node.where, fmt::format("\"{}\" is not one character", node.text), "write just one");
    return U' ';
}

Glyph borrow(const yaml::Node& node, const Font& font, Findings& findings) {
    const char32_t character = read_character(node, findings);
    if (const Glyph* glyph = font.find(character)) {
        return *glyph;
    }
    findings.error("missing-glyph", node.where,
                   fmt::format("{} has no {} ({})", font.name, node.text, code_point_name(character)),
                   "take the part from a character that it has, or draw it with `rows`");
    return {};
}

// The listed columns side by side: leaving some out narrows a glyph and keeps its strokes sharp.
Bitmap pick_columns(const Bitmap& ink, const std::vector<yaml::Node>& columns, Findings& findings) {
    Bitmap picked(static_cast<int>(columns.size()), ink.height);
    for (int x = 0; x < picked.width && ink.width > 0; ++x) {
        const int column = yaml::as_integer(columns[x], 0, ink.width - 1, findings);
        for (int y = 0; y < ink.height; ++y) {
            picked.at(x, y) = ink.at(column, y);
        }
    }
    return picked;
}

void add_part(const yaml::Node& node, const Font& font, Glyph& glyph, Findings& findings) {
    const yaml::Fields fields(node, {"from", "columns", "rows", "x", "y"}, findings);
    Bitmap part;
    if (const auto* rows = fields.find("rows")) {
        part = read_rows(*rows, findings);
    } else if (const auto* from = fields.require("from")) {
        part = borrow(*from, font, findings).ink;
    }
    if (fields.find("columns") != nullptr) {
        part = pick_columns(part, fields.list("columns"), findings);
    }
    const int left = fields.integer("x", 0, max_drawn_size, 0);
    const int top = fields.integer("y", 0, max_drawn_size, 0);
    if (left + part.width > max_drawn_size || top + part.height > max_drawn_size) {
        findings.error("bad-value", node.where, fmt::format("this part reaches past {} pixels", max_drawn_size),
                       "move it, or make it smaller");
        return;
    }
    for (int y = 0; y < part.height; ++y) {
        for (int x = 0; x < part.width; ++x) {
            glyph.ink.at(left + x, top + y) |= part.at(x, y);
        }
    }
}

Glyph compose(const yaml::Node& recipe, const yaml::Fields& fields, const Font& font, Findings& findings) {
    const auto* like = fields.find("like");
    Glyph glyph = like != nullptr ? borrow(*like, font, findings) : Glyph();
    glyph.ink = Bitmap(max_drawn_size, max_drawn_size);
    for (const auto& part : fields.list("parts")) {
        add_part(part, font, glyph, findings);
    }
    const Glyph drawn = trimmed({glyph.ink});
    if (drawn.ink.width == 0) {
        findings.error("missing-field", recipe.where, "this recipe draws nothing", "give it `parts`");
    }
    if (like == nullptr) {
        glyph.top = -(drawn.top + drawn.ink.height) - font.offset;
        glyph.advance = drawn.left + drawn.ink.width + 1;
    }
    glyph.top = fields.integer("top", -max_drawn_size, max_drawn_size, glyph.top);
    glyph.advance = fields.integer("advance", 0, max_drawn_size, glyph.advance);
    return trimmed(glyph);
}

}  // namespace

void compose_glyphs(const yaml::Node& root, const std::vector<Font*>& fonts, Findings& findings) {
    const yaml::Fields file(root, {"version", "glyphs"}, findings);
    file.check_version();
    const auto ids = mapped(fonts, &Font::id);
    for (const auto& recipe : file.list("glyphs")) {
        const yaml::Fields fields(recipe, {"character", "font", "like", "parts", "top", "advance"}, findings);
        const auto* character = fields.require("character");
        const auto* font_id = fields.require("font");
        const auto index = font_id != nullptr ? yaml::as_choice(*font_id, "font", ids, findings) : std::nullopt;
        // A font without faces could not be had, and has its own finding.
        if (character != nullptr && index && !fonts[*index]->faces.empty()) {
            Font& font = *fonts[*index];
            font.composed[read_character(*character, findings)] = compose(recipe, fields, font, findings);
        }
    }
}

std::vector<Icon> read_icons(const yaml::Node& root, Findings& findings) {
    const yaml::Fields file(root, {"version", "icons"}, findings);
    file.check_version();
    std::vector<Icon> icons;
    for (const auto& [name, rows] : file.map("icons")) {
        const auto ink = read_rows(rows, findings);
        icons.push_back({yaml::as_id(name, findings), trimmed({ink, 1, -ink.height, ink.width + 2})});
    }
    return icons;
}

}  // namespace xq
