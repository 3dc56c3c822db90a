#include "pipeline/report/report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/base/cast.hpp"
#include "pipeline/base/parallel.hpp"
#include "pipeline/check/fit.hpp"
#include "pipeline/pack/format.hpp"
#include "pipeline/report/atlas.hpp"

namespace xq {
namespace {

constexpr std::string_view page_template =
#include "report.html.inc"
    ;
constexpr std::string_view page_style =
#include "report.css.inc"
    ;
constexpr std::string_view page_script =
#include "glyphs.js.inc"
#include "report.js.inc"
    ;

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

std::string language_json(const AnalysedLanguage& analysed) {
    const auto& [language, typeset, packed] = analysed;
    JsonWriter json;
    json.open('{')
        .field("tag", language->tag)
        .field("name", language->name.text)
        .field("draft", language->draft ? 1 : 0);
    json.field("total", typeset.progress.total).field("translated", typeset.progress.translated);
    json.field("review", typeset.progress.needs_review).field("glyphCount", packed.glyph_count);
    json.field("textBytes", std::ssize(packed.text_bank)).field("fontBytes", std::ssize(packed.font_bank));
    GlyphAtlas atlas;
    json.key("entries").open('[');
    for (int number = 0; number < std::ssize(typeset.layout.strings); ++number) {
        const auto rejected = typeset.rejected.find(number);
        write_entry(rejected != typeset.rejected.end() ? rejected->second : typeset.layout.strings[number],
                    language->tag, atlas, json);
    }
    json.close(']');
    atlas.write(json);
    return std::move(json.close('}')).take();
}

void write_boxes(const BoxSet& set, JsonWriter& json) {
    json.key("boxes").open('[');
    for (const auto& box : set.boxes) {
        json.open('{').field("name", box.name).field("width", box.width).field("height", box.height);
        json.field("pages", box.pages ? 1 : 0).key("colours").open('[');
        for (const auto& colour : set.inks.at(box.ink).colours) {
            json.value(fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b));
        }
        json.close(']').close('}');
    }
    json.close(']');
}

void write_strings(const Script& script, JsonWriter& json) {
    json.key("strings").open('[');
    for (const auto& string : script.strings) {
        json.open('{').field("source", string.text).field("context", string.context).field("note", string.note);
        json.field("group", string.group)
            .field("box", string.box)
            .field("file", string.where.file)
            .field("line", string.where.line);
        if (string.speaker != no_speaker) {
            const auto speaker = piece_names.at(string.speaker);
            const auto term = std::ranges::find(script.terms, speaker, &SourceString::id);
            json.field("speaker", speaker).field("face", face_names.at(string.face));
            json.field("character", term != script.terms.end() ? term->text : "");
        }
        json.close('}');
    }
    json.close(']');
}

void write_findings(const Findings& findings, JsonWriter& json) {
    json.key("findings").open('[');
    for (const auto& finding : findings.list()) {
        json.open('{').field("severity", finding.severity == Severity::error ? "error" : "warning");
        json.field("kind", finding.kind).field("language", finding.language).field("string", finding.string_id);
        json.field("file", finding.where.file).field("place", to_string(finding.where)).field("source", finding.source);
        json.field("message", finding.message).field("fix", finding.fix).close('}');
    }
    json.close(']');
}

std::string report_data(const Analysis& analysis) {
    std::vector<std::string> languages(analysis.languages.size());
    parallel_for(languages.size(), [&](std::size_t i) { languages[i] = language_json(analysis.languages[i]); });
    JsonWriter json;
    json.open('{').field("bankSize", static_cast<long>(bank::size)).field("arrowSize", arrow_width);
    write_boxes(analysis.project.boxes, json);
    write_strings(analysis.project.script, json);
    write_findings(analysis.findings, json);
    json.key("languages").open('[');
    for (const auto& language : languages) {
        json.raw(language);
    }
    return std::move(json.close(']').close('}')).take();
}

}  // namespace

std::string make_report(const Analysis& analysis) {
    std::string gallery;
    for (const auto& file : analysis.generated.files) {
        gallery += file.name.starts_with("report/") ? file.bytes : "";
    }
    return fmt::format(fmt::runtime(page_template), fmt::arg("style", page_style), fmt::arg("script", page_script),
                       fmt::arg("gallery", gallery), fmt::arg("data", report_data(analysis)));
}

}  // namespace xq
