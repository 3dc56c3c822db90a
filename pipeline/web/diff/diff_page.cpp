// The page holds both versions' art and glyphs, and puts each screen together as the report does.
#include <fmt/core.h>

#include <set>

#include "pipeline/snes/banks/format.hpp"
#include "pipeline/web/diff/diff.hpp"
#include "pipeline/web/report/report.hpp"
#include "pipeline/web/report/staged_screens.hpp"

namespace xq {
namespace {

void write_subject(const Diff& diff, const std::string& language, const StringPair& pair, JsonWriter& json) {
    json.field("language", language).field("before", pair.before).field("after", pair.after);
    if (pair.before != no_string || pair.after != no_string) {
        const auto& source = diff.source_of(pair);
        json.field("source", source.text).field("context", source.context);
    }
}

void write_findings(const Diff& diff, const std::vector<ChangedFinding>& all, JsonWriter& json) {
    json.array(all, [&](const ChangedFinding& changed) {
        const Finding& finding = *changed.finding;
        json.StartObject();
        write_subject(diff, finding.language, changed.strings, json);
        json.field("severity", name_of(finding.severity)).field("kind", finding.kind);
        json.field("place", to_string(finding.where)).field("message", finding.message).field("fix", finding.fix);
        json.EndObject();
    });
}

void write_version(const Version& version, const std::set<std::string>& wanted, JsonWriter& json) {
    json.StartObject();
    write_staging(version.project(), version.staging, wanted.empty() ? Files() : version.run.generated.pictures,
                  json.key("staging"));
    json.key("boxes").array(version.project().script.strings, [&](const auto& string) { json.value(string.box); });
    json.key("languages").array(version.run.languages, [&](const BuiltLanguage& built) {
        if (wanted.contains(built.language->tag)) {
            json.raw(built.report_part);
        }
    });
    json.EndObject();
}

std::string page_data(const Diff& diff) {
    std::set<std::string> languages;
    JsonWriter json;
    json.StartObject();
    json.field("oldName", diff.old_name).field("summary", diff.summary());
    json.field("sourceLanguage", diff.after.project().conventions.source_language);
    json.key("changes").array(diff.changes, [&](const Change& change) {
        languages.insert(change.language);
        json.StartObject();
        write_subject(diff, change.language, change.strings, json);
        json.field("cause", change.cause).field("screen", change.sighting.screen);
        json.field("label", change.sighting.case_label).field("page", change.sighting.page);
        json.EndObject();
    });
    for (const auto& [name, all] : {std::pair("found", &diff.new_findings), {"mended", &diff.mended_findings}}) {
        write_findings(diff, *all, json.key(name));
        for (const auto& changed : *all) {
            languages.insert(changed.finding->language);
        }
    }
    json.field("bankSize", static_cast<long>(bank::size)).key("banks").array(diff.banks, [&](const BankUse& use) {
        json.row(use.language, use.text[0], use.text[1], use.font[0], use.font[1]);
    });
    write_version(diff.before, languages, json.key("before"));
    write_version(diff.after, languages, json.key("after"));
    json.EndObject();
    return std::move(json).take();
}

}  // namespace

std::string diff_as_page(const Diff& diff) {
    static const Files files = {
#include "page_files.inc"
    };
    const auto style = find_file(report_page_files(), "common.css")->bytes + find_file(files, "diff.css")->bytes;
    return fmt::format(fmt::runtime(find_file(files, "index.html")->bytes), fmt::arg("style", style),
                       fmt::arg("modules", report_import_map()), fmt::arg("data", page_data(diff)),
                       fmt::arg("script", find_file(files, "diff.js")->bytes));
}

}  // namespace xq
