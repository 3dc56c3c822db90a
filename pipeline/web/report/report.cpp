#include "pipeline/web/report/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "pipeline/snes/banks/format.hpp"
#include "pipeline/text/layout/page.hpp"
#include "pipeline/web/report/json_writer.hpp"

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

void write_box(const Box& box, const Ink& ink, JsonWriter& json) {
    json.StartObject();
    json.field("name", box.name)
        .field("width", box.width)
        .field("height", box.height)
        .field("pages", box.pages ? 1 : 0);
    json.key("colours").array(ink.colours,
                              [&](Rgba c) { json.value(fmt::format("#{:02x}{:02x}{:02x}", c.r, c.g, c.b)); });
    json.EndObject();
}

void write_string(const SourceString& string, const Script& script, JsonWriter& json) {
    json.StartObject();
    json.field("source", string.text).field("context", string.context).field("note", string.note);
    json.field("group", string.group).field("box", string.box);
    json.field("file", string.where.file).field("line", string.where.line);
    if (!string.speaker.empty()) {
        const auto term = std::ranges::find(script.terms, string.speaker, &SourceString::id);
        json.field("speaker", string.speaker).field("face", string.face);
        json.field("character", term != script.terms.end() ? term->text : "");
    }
    json.EndObject();
}

void write_finding(const Finding& finding, JsonWriter& json) {
    json.StartObject();
    json.field("severity", finding.severity == Severity::error ? "error" : "warning");
    json.field("kind", finding.kind).field("language", finding.language).field("string", finding.string_id);
    json.field("file", finding.where.file).field("place", to_string(finding.where)).field("source", finding.source);
    json.field("message", finding.message).field("fix", finding.fix);
    json.EndObject();
}

std::string report_data(const Project& project, const Findings& findings, const std::vector<std::string_view>& parts) {
    JsonWriter json;
    json.StartObject();
    json.field("bankSize", static_cast<long>(bank::size)).field("arrowSize", arrow_width);
    json.key("boxes").array(project.boxes.boxes,
                            [&](const Box& box) { write_box(box, project.boxes.inks.at(box.ink), json); });
    json.key("strings").array(project.script.strings,
                              [&](const auto& string) { write_string(string, project.script, json); });
    json.key("findings").array(findings.list(), [&](const Finding& finding) { write_finding(finding, json); });
    json.key("languages").array(parts, [&](std::string_view part) { json.raw(part); });
    json.EndObject();
    return std::move(json).take();
}

}  // namespace

std::string make_report(const Project& project, const Findings& findings,
                        const std::vector<std::string_view>& language_parts, std::string_view gallery) {
    return fmt::format(fmt::runtime(page_template), fmt::arg("style", page_style), fmt::arg("script", page_script),
                       fmt::arg("gallery", gallery), fmt::arg("data", report_data(project, findings, language_parts)));
}

}  // namespace xq
