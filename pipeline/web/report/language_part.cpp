#include "pipeline/web/report/language_part.hpp"

#include "pipeline/text/check/fit.hpp"
#include "pipeline/web/report/atlas.hpp"

namespace xq {
namespace {

void write_case(const LaidOutCase& in_case, GlyphAtlas& atlas, JsonWriter& json) {
    json.StartObject();
    json.field("label", in_case.label).key("pages").array(in_case.pages, [&](const Page& page) {
        json.array(page.lines, [&](const Line& line) {
            json.row(line.glyphs.empty() ? 0 : line.glyphs.front().x, line.baseline, line.width, line.room,
                     line.ink.top, line.ink.bottom, atlas.encode(line));
        });
    });
    json.EndObject();
}

void write_entry(const LaidOutString& string, const std::string& tag, GlyphAtlas& atlas, JsonWriter& json) {
    json.StartObject();
    json.field("text", string.wording.text).field("file", string.wording.where.file);
    json.field("line", string.wording.where.line).field("lines", string.max_lines).field("spare", spare_pixels(string));
    if (string.language != tag) {
        json.field("fallback", string.language);
    }
    if (const auto steps = string.fitting.steps(); !steps.empty()) {
        json.key("fitting").array(steps, [&](const std::string& step) { json.value(step); });
    }
    json.key("cases").array(string.cases, [&](const LaidOutCase& in_case) { write_case(in_case, atlas, json); });
    json.EndObject();
}

}  // namespace

std::string report_part(const Language& language, const TypesetLanguage& typeset, const PackedLanguage& packed) {
    JsonWriter json;
    json.StartObject();
    json.field("tag", language.tag).field("name", language.name.text).field("draft", language.draft ? 1 : 0);
    json.field("total", typeset.progress.total).field("translated", typeset.progress.translated);
    json.field("review", typeset.progress.needs_review).field("glyphCount", packed.glyph_count);
    json.field("textBytes", std::ssize(packed.text_bank)).field("fontBytes", std::ssize(packed.font_bank));
    if (language.screens) {
        json.key("sizes").array(language.screens->boxes, [&](const Box& box) { json.row(box.width, box.height); });
    }
    GlyphAtlas atlas;
    int number = 0;
    json.key("entries").array(typeset.layout.strings, [&](const LaidOutString& shown) {
        const auto rejected = typeset.rejected.find(number++);
        write_entry(rejected != typeset.rejected.end() ? rejected->second : shown, language.tag, atlas, json);
    });
    atlas.write(json);
    json.EndObject();
    return std::move(json).take();
}

}  // namespace xq
