#include "pipeline/web/report/language_part.hpp"

#include <nlohmann/json.hpp>

#include "pipeline/text/check/fit.hpp"
#include "pipeline/web/report/atlas.hpp"

namespace xq {
namespace {

Json case_json(const LaidOutCase& in_case, GlyphAtlas& atlas) {
    Json json;
    json["label"] = in_case.label;
    for (const auto& page : in_case.pages) {
        Json& lines = json["pages"].emplace_back(Json::array());
        for (const auto& line : page.lines) {
            lines.push_back({line.glyphs.empty() ? 0 : line.glyphs.front().x, line.baseline, line.width, line.room,
                             line.ink.top, line.ink.bottom, atlas.encode(line)});
        }
    }
    return json;
}

Json entry_json(const LaidOutString& string, const std::string& tag, GlyphAtlas& atlas) {
    Json json;
    json["text"] = string.wording.text;
    json["file"] = string.wording.where.file;
    json["line"] = string.wording.where.line;
    json["lines"] = string.max_lines;
    json["spare"] = spare_pixels(string);
    if (string.language != tag) {
        json["fallback"] = string.language;
    }
    Json& cases = json["cases"] = Json::array();
    for (const auto& in_case : string.cases) {
        cases.push_back(case_json(in_case, atlas));
    }
    return json;
}

}  // namespace

std::string report_part(const Language& language, const TypesetLanguage& typeset, const PackedLanguage& packed) {
    Json json = {{"tag", language.tag},
                 {"name", language.name.text},
                 {"draft", language.draft ? 1 : 0},
                 {"total", typeset.progress.total},
                 {"translated", typeset.progress.translated},
                 {"review", typeset.progress.needs_review},
                 {"glyphCount", packed.glyph_count},
                 {"textBytes", packed.text_bank.size()},
                 {"fontBytes", packed.font_bank.size()}};
    GlyphAtlas atlas;
    Json entries = Json::array();
    for (int number = 0; number < std::ssize(typeset.layout.strings); ++number) {
        const auto rejected = typeset.rejected.find(number);
        entries.push_back(
            entry_json(rejected != typeset.rejected.end() ? rejected->second : typeset.layout.strings[number],
                       language.tag, atlas));
    }
    atlas.write(json);
    json["entries"] = std::move(entries);
    return for_script(json);
}

}  // namespace xq
