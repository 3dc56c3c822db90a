#include "pipeline/web/report/language_part.hpp"

#include "pipeline/text/check/fit.hpp"
#include "pipeline/web/report/atlas.hpp"

namespace xq {
namespace {

void write_cases(const LaidOutString& string, GlyphAtlas& atlas, JsonWriter& json) {
    json.key("cases").open('[');
    for (const auto& in_case : string.cases) {
        json.open('{').field("label", in_case.label).key("pages").open('[');
        for (const auto& page : in_case.pages) {
            json.open('[');
            for (const auto& line : page.lines) {
                json.open('[').value(line.glyphs.empty() ? 0 : line.glyphs.front().x).value(line.baseline);
                json.value(line.width)
                    .value(line.room)
                    .value(line.ink.top)
                    .value(line.ink.bottom)
                    .value(atlas.encode(line))
                    .close(']');
            }
            json.close(']');
        }
        json.close(']').close('}');
    }
    json.close(']');
}

void write_entry(const LaidOutString& string, const std::string& tag, GlyphAtlas& atlas, JsonWriter& json) {
    json.open('{').field("text", string.wording.text).field("file", string.wording.where.file);
    json.field("line", string.wording.where.line).field("lines", string.max_lines).field("spare", spare_pixels(string));
    if (string.language != tag) {
        json.field("fallback", string.language);
    }
    write_cases(string, atlas, json);
    json.close('}');
}

}  // namespace

JsonWriter begin_report_part(const TypesetLanguage& typeset) {
    JsonWriter json;
    GlyphAtlas atlas;
    json.open('{').key("entries").open('[');
    for (int number = 0; number < std::ssize(typeset.layout.strings); ++number) {
        const auto rejected = typeset.rejected.find(number);
        write_entry(rejected != typeset.rejected.end() ? rejected->second : typeset.layout.strings[number],
                    typeset.layout.tag, atlas, json);
    }
    json.close(']');
    atlas.write(json);
    return json;
}

std::string end_report_part(JsonWriter json, const Language& language, const Progress& progress,
                            const PackedLanguage& packed) {
    json.field("tag", language.tag).field("name", language.name.text).field("draft", language.draft ? 1 : 0);
    json.field("total", progress.total).field("translated", progress.translated);
    json.field("review", progress.needs_review).field("glyphCount", packed.glyph_count);
    json.field("textBytes", std::ssize(packed.text_bank)).field("fontBytes", std::ssize(packed.font_bank));
    return std::move(json.close('}')).take();
}

}  // namespace xq
