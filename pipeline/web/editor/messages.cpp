#include "pipeline/web/editor/messages.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "pipeline/text/load/origin.hpp"
#include "pipeline/text/load/variant.hpp"
#include "pipeline/translate/edit/dictionary_editor.hpp"
#include "pipeline/translate/memory.hpp"
#include "pipeline/web/editor/json.hpp"
#include "pipeline/web/report/atlas.hpp"
#include "pipeline/web/report/cues.hpp"
#include "pipeline/web/report/language_part.hpp"
#include "pipeline/web/report/staged_screens.hpp"

namespace xq::serve {
namespace {

using nlohmann::json;

json finding_json(const Finding& finding) {
    return {{"severity", name_of(finding.severity)},
            {"kind", finding.kind},
            {"place", to_string(finding.where)},
            {"message", finding.message},
            {"fix", finding.fix}};
}

json failure_json(const CannotRun& failure) {
    return {{"message", failure.what()}, {"fix", failure.fix()}};
}

json box_json(const BoxSet& boxes, int number) {
    if (number == no_box) {
        return nullptr;
    }
    const auto& box = boxes.boxes[number];
    return {{"name", box.name}, {"width", box.width}, {"height", box.height}, {"pages", box.pages}};
}

// What its translators read beside the source: a variant's base, the language that it is translated from, or else the
// project's reference. Null if that is the language itself.
const Language* reference_for(const Project& project, const Language& language) {
    const auto& origin = origin_of(project, language);
    const auto* reference = is_variant(language) ? project.fallback_of(language)
                            : origin.is_source() ? project.reference()
                                                 : &origin;
    return reference == &language || (reference != nullptr && reference->is_source()) ? nullptr : reference;
}

json row_json(const Project& project, const Row& row, const Language& language, const Language* reference) {
    const auto& string = *row.string;
    const auto wording = own_wording(row, language);
    auto conflicts = json::array();
    for (const auto& [conflict, current] : conflicts_of(row, language)) {
        conflicts.push_back({{"key", conflict.key},
                             {"field", field_name(conflict.field)},
                             {"imported", conflict.wording.text},
                             {"current", current}});
    }
    const auto* entry = language.find(string.text);
    auto texts = texts_of(entry);
    const auto field_json = [&](const std::string& name) { return json{{"name", name}, {"text", texts[name]}}; };
    return {{"key", row.key},
            {"field", field_name(edit::field_for(entry, string))},
            {"fields", mapped(fields_of(row, language), field_json)},
            {"allow", entry != nullptr ? entry->allow : std::vector<std::string>()},
            {"id", string.id},
            {"group", string.group},
            {"conflicts", std::move(conflicts)},
            {"number", row.number},
            {"isTerm", row.is_term},
            {"isInScene", false},
            {"follows", no_string},
            {"source", string.text},
            {"sourcePlace", to_string(string.where)},
            {"context", string.context},
            {"note", string.note},
            {"speaker", string.speaker},
            {"box", box_json(project.boxes_of(language), string.box)},
            {"reference", reference != nullptr ? own_wording(row, *reference).text : ""},
            {"text", wording.text},
            {"place", to_string(wording.where)},
            {"was", earlier_source(row, language)},
            {"findings", json::array()}};
}

// "Chapter 1: The Big Hat · After a win", or else the name of its file. `title` is the latest row with a heading.
std::string section_of(const Row& row, const Row* title, const Language& language) {
    const SourceString& string = *row.string;
    std::string section =
        row.is_language_name() ? "language" : std::filesystem::path(string.where.file.text()).stem().string();
    if (title != nullptr && title->string->group == string.group && title->string->where.file == string.where.file) {
        const auto wording = own_wording(*title, language).text;
        section = title->string->setting.heading + ": " + (wording.empty() ? title->string->text : wording);
    }
    return string.setting.part.empty() ? section : section + " · " + string.setting.part;
}

bool is_about(const Finding& finding, const Row& row) {
    return finding.source == row.string->text &&
           (finding.string_id >= 0 ? finding.string_id == row.number : !finding.source.empty());
}

json rows_json(const Snapshot& snapshot, const Language& language) {
    const auto* reference = reference_for(snapshot.project(), language);
    std::unordered_map<int, int> follows;
    for (const auto& scene : snapshot.text().content.scenes()) {
        for (const Cue& cue : cues_of(scene)) {
            follows[cue.string] = cue.follows;
        }
    }
    follows.erase(no_string);
    auto rows = json::array();
    std::unordered_multimap<std::string_view, std::size_t> by_source;
    const Row* title = nullptr;
    for (const auto& row : snapshot.rows()) {
        title = row.string->setting.heading.empty() ? title : &row;
        by_source.emplace(row.string->text, rows.size());
        rows.push_back(row_json(snapshot.project(), row, language, reference));
        if (const auto cue = follows.find(row.number); cue != follows.end()) {
            rows.back().update({{"isInScene", true}, {"follows", cue->second}});
        } else if (row.string->role.ends_with("/line") && (&row - 1)->string->role == row.string->role &&
                   (&row - 1)->string->group == row.string->group) {
            rows.back()["follows"] = (&row - 1)->number;
        }
        rows.back()["section"] = section_of(row, title, language);
    }
    for (const auto& finding : snapshot.build().findings.list()) {
        if (finding.language != language.tag) {
            continue;
        }
        for (auto [next, end] = by_source.equal_range(finding.source); next != end; ++next) {
            if (is_about(finding, snapshot.rows()[next->second])) {
                rows[next->second]["findings"].push_back(finding_json(finding));
            }
        }
    }
    return rows;
}

// With the row that it is about, if there is one.
json first_error_json(const Snapshot& snapshot, const Finding& error) {
    auto written = finding_json(error);
    const auto row = std::ranges::find_if(snapshot.rows(), [&](const Row& one) { return is_about(error, one); });
    const bool has_row = row != snapshot.rows().end() && snapshot.project().find_language(error.language) != nullptr;
    written.update({{"language", error.language}, {"key", has_row ? row->key : ""}});
    return written;
}

json build_json(const WorkspaceState& state) {
    const auto& build = state.snapshot->build();
    const auto& findings = build.findings;
    // Errors sort first.
    return {{"hasRom", build.wrote_rom && !state.failure},
            {"errors", findings.count(Severity::error)},
            {"warnings", findings.count(Severity::warning)},
            {"firstError", findings.has_errors() ? first_error_json(*state.snapshot, findings.list().front()) : json()},
            {"failure", state.failure ? failure_json(*state.failure) : json()}};
}

}  // namespace

Edit read_edit(const std::string& body) {
    return read_request(body, [](const json& message) {
        Edit edit{message.at("language").get<std::string>(),
                  message.at("key").get<std::string>(),
                  message.at("text").get<std::string>(),
                  message.at("base").get<std::string>(),
                  message.value("reviewed", false),
                  message.value("allCopies", false),
                  message.value("conflict", "")};
        for (const auto& [name, field] : message.value("more", std::map<std::string, json>())) {
            edit.more.push_back({name, field.at("text").get<std::string>(), field.at("base").get<std::string>()});
        }
        return edit;
    });
}

Switch read_switch(const std::string& body) {
    return read_request(body, [](const json& message) {
        return Switch{message.at("name").get<std::string>(), message.at("language").get<std::string>(),
                      message.value("key", ""), message.value("values", std::vector<std::string>()),
                      message.at("on").get<bool>()};
    });
}

std::string version_message(const WorkspaceState& state) {
    return dumped({{"version", state.version}});
}

std::string saved_message(const std::string& key) {
    return dumped({{"key", key}});
}

std::string memory_message(const Snapshot& snapshot, const Language& language, const Row& row) {
    const auto recalled =
        workbench::recall({row.string->text}, snapshot.project(), language, snapshot.text().files.strings);
    auto suggestions = json::array();
    for (const auto& [source, text, likeness] : recalled.front()) {
        suggestions.push_back({{"source", source}, {"text", text}, {"likeness", likeness}});
    }
    return dumped(suggestions);
}

std::string project_message(const WorkspaceState& state, const Language& language) {
    const auto& snapshot = *state.snapshot;
    const auto language_json = [](const Language& one) { return json{{"tag", one.tag}, {"name", one.name.text}}; };
    auto numbers = json::array();
    for (const auto& argument : snapshot.project().script.arguments) {
        if (argument.is_number()) {
            numbers.push_back({{"name", argument.name}, {"min", argument.min}, {"max", argument.max}});
        }
    }
    const auto* reference = reference_for(snapshot.project(), language);
    std::set<std::string> genders;
    std::set<std::string> forms;
    for (const auto& [source, entry] : language.dictionary) {
        genders.insert(entry.gender);
        for (const auto& [name, form] : entry.forms) {
            forms.insert(name);
        }
    }
    genders.erase("");
    return dumped({{"version", state.version},
                   {"genders", genders},
                   {"forms", forms},
                   {"words", language.words},
                   {"isDraft", language.draft},
                   {"source", snapshot.project().conventions.source_language},
                   {"reference", reference != nullptr ? reference->tag : ""},
                   {"isVariant", is_variant(language)},
                   {"numbers", std::move(numbers)},
                   {"language", language.tag},
                   {"isSource", language.is_source()},
                   {"direction", language.right_to_left ? "rtl" : "ltr"},
                   {"languages", mapped(snapshot.project().languages, language_json)},
                   {"build", build_json(state)},
                   {"rows", rows_json(snapshot, language)}});
}

std::string screens_message(const Snapshot& snapshot, const Language& language) {
    JsonWriter writer;
    writer.StartObject();
    write_staging(snapshot.project(), snapshot.staging(), snapshot.build().generated.pictures, writer.key("staging"));
    writer.key("language").raw(snapshot.build().languages.at(snapshot.number_of(language)).report_part);
    writer.EndObject();
    return std::move(writer).take();
}

std::string preview_message(const Snapshot& snapshot, const Language& language, const Preview& preview) {
    const bool lacks_glyphs = std::ranges::count(preview.findings.list(), "missing-glyph", &Finding::kind) > 0;
    GlyphAtlas atlas;
    JsonWriter writer;
    writer.StartObject();
    const auto write_use = [&](const PreviewUse& use) {
        writer.StartObject();
        writer.field("string", use.row->number).field("key", use.row->key);
        write_box(snapshot.project().boxes_of(language), use.row->string->box, writer.key("box"));
        write_entry(use.string, language.tag, lacks_glyphs, atlas, writer.key("entry"));
        writer.EndObject();
    };
    writer.key("uses").array(preview.uses, write_use);
    writer.key("neighbours").array(preview.neighbours, write_use);
    atlas.write(writer);
    writer.key("findings").raw(findings_message(preview.findings));
    writer.EndObject();
    return std::move(writer).take();
}

std::string findings_message(const Findings& findings) {
    return dumped(mapped(findings.list(), finding_json));
}

std::string failure_message(const CannotRun& failure) {
    return dumped(failure_json(failure));
}

}  // namespace xq::serve
