// A diff as text and as JSON.
#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "pipeline/base/findings_json.hpp"
#include "pipeline/web/diff/diff.hpp"

namespace xq {
namespace {

struct Reading {
    std::string wording;             ///< Empty if the string is not there.
    std::vector<std::string> lines;  ///< Of the case that differs.
};

Reading reading_of(const Version& version, const Change& change, int string) {
    const auto* shown = version.side(change.language).shown(string);
    Reading reading{shown != nullptr ? shown->wording.text : ""};
    if (shown != nullptr && !shown->cases.empty()) {
        const auto found = std::ranges::find(shown->cases, change.sighting.case_label, &LaidOutCase::label);
        for (const auto& page : (found != shown->cases.end() ? *found : shown->cases.front()).pages) {
            for (const auto& line : page.lines) {
                reading.lines.push_back(line.text);
            }
        }
    }
    return reading;
}

struct Listed {
    const Change& change;
    const SourceString& source;
    Reading old;
    Reading fresh;
};

// A sentence that stands in several boxes is one entry, if the same happened to it in each.
std::vector<Listed> listed_changes(const Diff& diff) {
    std::vector<Listed> all;
    std::set<std::array<std::string, 6>> known;
    for (const auto& change : diff.changes) {
        Listed one{change, diff.source_of(change.strings), reading_of(diff.before, change, change.strings.before),
                   reading_of(diff.after, change, change.strings.after)};
        if (known
                .insert({change.language, one.source.text, one.source.context, one.old.wording, one.fresh.wording,
                         change.cause})
                .second) {
            all.push_back(std::move(one));
        }
    }
    return all;
}

// Each line starts with its sign, so no user's text can close the block and be read as Markdown.
class DiffBlock {
public:
    void heading(std::string_view text) { line("@@", fmt::format("{} @@", text)); }

    void line(std::string_view sign, std::string text) {
        std::ranges::replace_if(
            text, [](unsigned char c) { return c < ' '; }, ' ');
        lines_ += fmt::format("{} {}\n", sign, text);
    }

    [[nodiscard]] std::string fenced() const { return lines_.empty() ? "" : "\n```diff\n" + lines_ + "```\n"; }

private:
    std::string lines_;
};

void list_findings(const char* heading, const char* sign, const std::vector<ChangedFinding>& all, DiffBlock& block) {
    if (!all.empty()) {
        block.heading(heading);
    }
    for (const auto& [finding, strings] : all) {
        block.line(sign, fmt::format("{}: {}: {} [{}]", to_string(finding->where), name_of(finding->severity),
                                     finding->message, finding->kind));
    }
}

void list_change(const Listed& listed, DiffBlock& block) {
    const auto& [change, source, old, fresh] = listed;
    block.line("#", fmt::format("{}: {}{}", change.cause, source.text.empty() ? "the language's name" : source.text,
                                source.context.empty() ? "" : " (" + source.context + ")"));
    const bool is_reworded = old.wording != fresh.wording;
    for (const auto& [sign, reading] : {std::pair("-", &old), {"+", &fresh}}) {
        if (is_reworded ? !reading->wording.empty() : old.lines != fresh.lines) {
            block.line(sign, is_reworded ? reading->wording : fmt::to_string(fmt::join(reading->lines, " ↵ ")));
        }
    }
}

Json findings_json(const std::vector<ChangedFinding>& all) {
    Findings findings;
    findings.list() = mapped(all, [](const ChangedFinding& changed) { return *changed.finding; });
    return findings_to_json(findings);
}

}  // namespace

std::string diff_as_text(const Diff& diff) {
    DiffBlock block;
    list_findings("New findings", "+", diff.new_findings, block);
    list_findings("Mended findings", "-", diff.mended_findings, block);
    if (!diff.banks.empty()) {
        block.heading("Banks, in bytes");
    }
    for (const auto& [language, text, font] : diff.banks) {
        block.line("#", fmt::format("{}: text {} ({:+}), font {} ({:+})", language, text[1], text[1] - text[0], font[1],
                                    font[1] - font[0]));
    }
    std::string language;
    for (const auto& listed : listed_changes(diff)) {
        if (std::exchange(language, listed.change.language) != listed.change.language) {
            block.heading(language);
        }
        list_change(listed, block);
    }
    return diff.summary() + '\n' + block.fenced();
}

std::string diff_as_json(const Diff& diff) {
    Json json = {{"version", 1}, {"changes", Json::array()}};
    for (const auto& [change, source, old, fresh] : listed_changes(diff)) {
        json["changes"].push_back({{"language", change.language},
                                   {"source", source.text},
                                   {"context", source.context},
                                   {"old", old.wording},
                                   {"new", fresh.wording},
                                   {"cause", change.cause},
                                   {"old_lines", old.lines},
                                   {"new_lines", fresh.lines}});
    }
    json["findings"] = {{"new", findings_json(diff.new_findings)}, {"mended", findings_json(diff.mended_findings)}};
    json["banks"] = Json::array();
    for (const auto& [language, text, font] : diff.banks) {
        json["banks"].push_back({{"language", language}, {"text", text}, {"font", font}});
    }
    return pretty(json);
}

}  // namespace xq
