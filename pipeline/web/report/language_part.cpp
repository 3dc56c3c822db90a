#include "pipeline/web/report/language_part.hpp"

#include <set>

#include "pipeline/text/check/fit.hpp"
#include "pipeline/text/load/variant.hpp"
#include "pipeline/web/report/atlas.hpp"

namespace xq {
namespace {

// One that has a label reads otherwise than its wording, so its words go along for searching.
void write_case(const LaidOutCase& in_case, bool lacks_glyphs, GlyphAtlas& atlas, JsonWriter& json) {
    std::string text;
    json.StartObject();
    json.field("label", in_case.label).key("pages").array(in_case.pages, [&](const Page& page) {
        json.array(page.lines, [&](const Line& line) {
            json.row(line.glyphs.empty() ? 0 : line.glyphs.front().x, line.baseline, line.width, line.room,
                     line.ink.top, line.ink.bottom, PlainText{atlas.encode(line, lacks_glyphs)});
            text += in_case.label.empty() ? "" : line.text;
        });
    });
    if (!text.empty()) {
        json.field("text", text);
    }
    json.EndObject();
}

LaidOutString without_layout(const SourceString& string, const Language& language) {
    const auto* wording = language.wording_for(string);
    if (language.is_source()) {
        return {{string.text, string.where}, language.tag};
    }
    return {wording != nullptr ? *wording : Wording(), language.tag};
}

}  // namespace

std::vector<const SourceString*> reported_strings(const Script& script) {
    std::vector<const SourceString*> all;
    std::set<Location> boxed_terms;
    for (const auto& string : script.strings) {
        all.push_back(&string);
        if (string.role.empty() && !string.group.empty()) {
            boxed_terms.insert(string.where);
        }
    }
    for (const auto* list : {&script.terms, &script.outside}) {
        for (const auto& string : *list) {
            if (!boxed_terms.contains(string.where)) {
                all.push_back(&string);
            }
        }
    }
    return all;
}

void write_entry(const LaidOutString& string, const std::string& tag, bool lacks_glyphs, GlyphAtlas& atlas,
                 JsonWriter& json) {
    const Location& where = string.wording.where;
    json.StartObject();
    json.field("text", string.wording.text).field("place", to_string(Location{where.file, where.line}));
    json.field("lines", string.max_lines).field("spare", spare_pixels(string));
    if (string.language != tag && !string.language.empty()) {
        json.field("fallback", string.language);
    }
    if (const auto steps = string.fitting.steps(); !steps.empty()) {
        json.key("fitting").array(steps, [&](const std::string& step) { json.value(step); });
    }
    json.key("cases").array(string.cases, [&](const auto& one) { write_case(one, lacks_glyphs, atlas, json); });
    json.EndObject();
}

std::string report_part(const Script& script, const Language& language, const TypesetLanguage& typeset,
                        const PackedLanguage& packed) {
    JsonWriter json;
    json.StartObject();
    json.field("tag", language.tag).field("name", language.name.text).field("draft", language.draft ? 1 : 0);
    json.field("variant", is_variant(language) ? 1 : 0);
    json.field("direction", language.right_to_left ? "rtl" : "ltr");
    json.field("total", typeset.progress.total).field("translated", typeset.progress.translated);
    json.field("review", typeset.progress.needs_review).field("glyphCount", packed.glyph_count);
    json.field("textBytes", std::ssize(packed.text_bank)).field("fontBytes", std::ssize(packed.font_bank));
    std::set<int> lacking;
    for (const Finding& finding : typeset.findings.list()) {
        if (finding.kind == "missing-glyph") {
            lacking.insert(finding.string_id);
        }
    }
    GlyphAtlas atlas;
    json.key("entries").array(reported_strings(script), [&](const SourceString* string) {
        if (const int number = script.number_of(*string); number == no_string) {
            write_entry(without_layout(*string, language), language.tag, false, atlas, json);
        } else {
            const auto rejected = typeset.rejected.find(number);
            write_entry(rejected != typeset.rejected.end() ? rejected->second : typeset.layout.strings[number],
                        language.tag, lacking.contains(number), atlas, json);
        }
    });
    atlas.write(json);
    json.EndObject();
    return std::move(json).take();
}

}  // namespace xq
