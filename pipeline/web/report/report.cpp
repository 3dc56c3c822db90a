#include "pipeline/web/report/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>

#include "pipeline/base/findings_json.hpp"
#include "pipeline/snes/banks/format.hpp"
#include "pipeline/text/layout/page.hpp"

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

Json box_json(const Box& box, const Ink& ink) {
    Json json = {{"name", box.name}, {"width", box.width}, {"height", box.height}, {"pages", box.pages ? 1 : 0}};
    for (const auto& colour : ink.colours) {
        json["colours"].push_back(fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b));
    }
    return json;
}

Json string_json(const SourceString& string, const Script& script) {
    Json json = {{"source", string.text},    {"context", string.context}, {"note", string.note},
                 {"group", string.group},    {"box", string.box},         {"file", string.where.file},
                 {"line", string.where.line}};
    if (!string.speaker.empty()) {
        const auto term = std::ranges::find(script.terms, string.speaker, &SourceString::id);
        json["speaker"] = string.speaker;
        json["face"] = string.face;
        json["character"] = term != script.terms.end() ? term->text : "";
    }
    return json;
}

Json report_finding(const Finding& finding) {
    return {{"severity", finding.severity == Severity::error ? "error" : "warning"},
            {"kind", finding.kind},
            {"language", finding.language},
            {"string", finding.string_id},
            {"file", finding.where.file},
            {"place", to_string(finding.where)},
            {"source", finding.source},
            {"message", finding.message},
            {"fix", finding.fix}};
}

std::string report_data(const Project& project, const Findings& findings, const std::vector<std::string_view>& parts) {
    Json json = {
        {"bankSize", bank::size}, {"arrowSize", arrow_width}, {"boxes", Json::array()}, {"findings", Json::array()}};
    for (const auto& box : project.boxes.boxes) {
        json["boxes"].push_back(box_json(box, project.boxes.inks.at(box.ink)));
    }
    for (const auto& string : project.script.strings) {
        json["strings"].push_back(string_json(string, project.script));
    }
    for (const auto& finding : findings.list()) {
        json["findings"].push_back(report_finding(finding));
    }
    // The languages' parts are JSON already, so they join the object as text.
    auto object = for_script(json);
    object.pop_back();
    return fmt::format(R"({},"languages":[{}]}})", object, fmt::join(parts, ","));
}

}  // namespace

std::string make_report(const Project& project, const Findings& findings,
                        const std::vector<std::string_view>& language_parts, std::string_view gallery) {
    return fmt::format(fmt::runtime(page_template), fmt::arg("style", page_style), fmt::arg("script", page_script),
                       fmt::arg("gallery", gallery), fmt::arg("data", report_data(project, findings, language_parts)));
}

}  // namespace xq
