#include "pipeline/web/report/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "pipeline/game/cast.hpp"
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

std::string report_data(const Project& project, const Findings& findings, const std::vector<std::string_view>& parts) {
    JsonWriter json;
    json.open('{').field("bankSize", static_cast<long>(bank::size)).field("arrowSize", arrow_width);
    write_boxes(project.boxes, json);
    write_strings(project.script, json);
    write_findings(findings, json);
    json.key("languages").open('[');
    for (const auto part : parts) {
        json.raw(part);
    }
    return std::move(json.close(']').close('}')).take();
}

}  // namespace

std::string make_report(const Project& project, const Findings& findings,
                        const std::vector<std::string_view>& language_parts, const Files& generated) {
    std::string gallery;
    for (const auto& file : generated) {
        if (file.name.starts_with("report/")) {
            gallery += file.bytes;
        }
    }
    const auto data = report_data(project, findings, language_parts);
    // With its room made first: a page that grows is copied again and again.
    std::string page;
    page.reserve(page_template.size() + page_style.size() + page_script.size() + gallery.size() + data.size());
    fmt::format_to(std::back_inserter(page), fmt::runtime(page_template), fmt::arg("style", page_style),
                   fmt::arg("script", page_script), fmt::arg("gallery", gallery), fmt::arg("data", data));
    return page;
}

}  // namespace xq
