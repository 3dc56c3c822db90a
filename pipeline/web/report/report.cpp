#include "pipeline/web/report/report.hpp"

#include <fmt/core.h>

#include <set>

#include "pipeline/base/image.hpp"
#include "pipeline/snes/banks/format.hpp"
#include "pipeline/web/report/cues.hpp"
#include "pipeline/web/report/json_writer.hpp"
#include "pipeline/web/report/language_part.hpp"

namespace xq {
namespace {

// The page reads an absent field as empty.
void write_string(const SourceString& string, JsonWriter& json) {
    json.StartObject();
    json.field("source", string.text).field("box", string.box).field("file", string.where.file.text());
    json.field("line", string.where.line).field("column", string.where.column);
    for (const auto& [name, text] : {std::pair("context", &string.context),
                                     {"note", &string.note},
                                     {"id", &string.id},
                                     {"group", &string.group},
                                     {"role", &string.role},
                                     {"speaker", &string.speaker},
                                     {"face", &string.face},
                                     {"heading", &string.setting.heading},
                                     {"part", &string.setting.part}}) {
        if (!text->empty()) {
            json.field(name, *text);
        }
    }
    json.EndObject();
}

void write_finding(const Finding& finding, JsonWriter& json) {
    json.StartObject();
    json.field("severity", name_of(finding.severity));
    json.field("kind", finding.kind).field("language", finding.language).field("string", finding.string_id);
    json.field("file", finding.where.file.text())
        .field("place", to_string(finding.where))
        .field("source", finding.source);
    json.field("message", finding.message).field("fix", finding.fix);
    json.EndObject();
}

void write_scene(const theatre::Scene& scene, const Script& script, JsonWriter& json) {
    std::set<std::string> cast;
    for (const auto& step : scene.steps) {
        cast.insert(step.speaker);
        for (const auto& actor : step.stage.spots) {
            cast.insert(actor.speaker);
        }
    }
    json.StartObject();
    json.key("names").StartObject();
    for (const auto& speaker : cast) {
        json.field(speaker, theatre::name_of(speaker, scene.names, script));
    }
    json.EndObject();
    json.key("cues").array(cues_of(scene), [&](const Cue& cue) {
        json.StartObject();
        json.field("kind", cue.kind).field("depth", cue.depth).field("string", cue.string).field("mark", cue.mark);
        json.key("directions").array(cue.directions, [&](const Direction& one) { json.row(one.verb, one.name); });
        json.EndObject();
    });
    json.EndObject();
}

void write_data(const Project& project, std::string_view staging, const std::vector<theatre::Scene>& scenes,
                const Findings& findings, const std::vector<std::string_view>& parts, JsonWriter& json) {
    json.StartObject();
    json.field("bankSize", static_cast<long>(bank::size)).field("reference", project.conventions.reference_language);
    json.key("strings").array(reported_strings(project.script), [&](const auto* one) { write_string(*one, json); });
    json.key("findings").array(findings.list(), [&](const Finding& finding) { write_finding(finding, json); });
    json.key("scenes").array(scenes, [&](const auto& scene) { write_scene(scene, project.script, json); });
    json.key("staging").raw(staging);
    json.key("languages").array(parts, [&](std::string_view part) { json.raw(part); });
    json.EndObject();
}

}  // namespace

const Files& report_page_files() {
    static const Files files = {
#include "page_files.inc"
    };
    return files;
}

std::string report_import_map() {
    JsonWriter json;
    json.StartObject();
    json.key("imports").StartObject();
    for (const auto& [name, bytes] : report_page_files()) {
        if (name.ends_with(".js")) {
            json.field("report/" + name, data_url("text/javascript;charset=utf-8", bytes));
        }
    }
    json.EndObject();
    json.EndObject();
    return std::move(json).take();
}

std::string make_report(const Project& project, std::string_view staging, const std::vector<theatre::Scene>& scenes,
                        const Findings& findings, const std::vector<std::string_view>& language_parts,
                        std::string_view gallery) {
    const auto file = [](std::string_view name) { return find_file(report_page_files(), name)->bytes; };
    // The data is megabytes long, so it is written in its place and never copied.
    constexpr std::size_t room_for_strings = std::size_t{1} << 20;
    constexpr std::string_view data_mark = "{data}";
    const auto frame = file("index.html");
    const auto split = frame.find(data_mark);
    auto page =
        fmt::format(fmt::runtime(frame.substr(0, split)), fmt::arg("style", file("common.css") + file("report.css")),
                    fmt::arg("modules", report_import_map()), fmt::arg("gallery", gallery));
    std::size_t size = page.size() + staging.size() + room_for_strings;
    for (const auto part : language_parts) {
        size += part.size();
    }
    page.reserve(size);
    JsonWriter json(std::move(page));
    write_data(project, staging, scenes, findings, language_parts, json);
    return std::move(json).take() + frame.substr(split + data_mark.size());
}

}  // namespace xq
