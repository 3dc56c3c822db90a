#include <fmt/format.h>

#include <algorithm>

#include "pipeline/base/fields.hpp"
#include "pipeline/text/load/language.hpp"
#include "pipeline/text/load/script_builder.hpp"

namespace xq {
namespace {

Wording read_wording(const yaml::Node& node, Findings& findings) {
    return {read_user_text(node, findings), node.where};
}

std::map<std::string, Wording> read_wordings(const std::vector<yaml::Entry>& entries, Findings& findings) {
    std::map<std::string, Wording> wordings;
    for (const auto& [key, value] : entries) {
        wordings[key.text] = read_wording(value, findings);
    }
    return wordings;
}

std::vector<Conflict> read_conflicts(const std::vector<yaml::Entry>& entries, Findings& findings) {
    std::vector<Conflict> conflicts;
    for (const auto& [key, value] : entries) {
        const auto number = key.text.rfind(" (");
        const bool is_numbered = number != std::string::npos && key.text.ends_with(')') &&
                                 key.text.find_first_not_of("0123456789", number + 2) == key.text.size() - 1;
        auto field = field_named(is_numbered ? key.text.substr(0, number) : key.text);
        const auto known = field.size() == 1 ? std::vector<std::string>{"text", "short", "gender"}
                                             : std::vector<std::string>{"contexts", "speakers", "shorts", "forms"};
        if (yaml::as_choice({.where = key.where, .text = field[0]}, "field", known, findings)) {
            conflicts.push_back({key.text, std::move(field), read_wording(value, findings)});
        }
    }
    return conflicts;
}

// `key: {piece}` is a map too, but what its writer meant is a text.
bool is_text_in_braces(const yaml::Node& value) {
    return value.in_braces && std::ranges::all_of(value.entries, [](const yaml::Entry& entry) {
               return entry.value.is_empty() && entry.key.text != "text";
           });
}

Translation read_translation(const yaml::Entry& entry, const std::vector<std::string>& speakers, Findings& findings) {
    Translation translation{entry.key.where, {"", entry.key.where}};
    if (!entry.value.is_map() || is_text_in_braces(entry.value)) {
        translation.wording = read_wording(entry.value, findings);
        return translation;
    }
    const yaml::Fields fields(entry.value,
                              {"text", "short", "contexts", "speakers", "shorts", "forms", "gender", "was", "from",
                               "conflicts", "comments", "allow"},
                              findings);
    for (const auto& [key, wording] : {std::pair("text", &translation.wording),
                                       {"short", &translation.short_wording},
                                       {"was", &translation.was},
                                       {"from", &translation.from}}) {
        if (const auto* node = fields.find(key)) {
            *wording = read_wording(*node, findings);
        }
    }
    translation.conflicts = read_conflicts(fields.map("conflicts"), findings);
    translation.comments = read_wordings(fields.map("comments"), findings);
    translation.contexts = read_wordings(fields.map("contexts"), findings);
    translation.shorts = read_wordings(fields.map("shorts"), findings);
    translation.forms = read_wordings(fields.map("forms"), findings);
    for (const auto& [speaker, value] : fields.map("speakers")) {
        if (yaml::as_choice(speaker, "speaker", speakers, findings)) {
            translation.speakers[speaker.text] = read_wording(value, findings);
        }
    }
    translation.gender = fields.text("gender");
    translation.allow = fields.words("allow");
    return translation;
}

}  // namespace

std::string field_name(const std::vector<std::string>& field) {
    return fmt::to_string(fmt::join(field, "."));
}

std::vector<std::string> field_named(const std::string& name) {
    const auto dot = name.find('.');
    return dot == std::string::npos ? std::vector{name} : std::vector{name.substr(0, dot), name.substr(dot + 1)};
}

std::string Translation::all_wordings() const {
    std::vector<std::string_view> texts = {wording.text};
    for (const auto* group : {&contexts, &speakers}) {
        for (const auto& [name, own] : *group) {
            texts.emplace_back(own.text);
        }
    }
    std::erase(texts, "");
    return fmt::to_string(fmt::join(texts, " / "));
}

void read_translations(const yaml::Node& root, const Conventions& conventions, Language& language, Findings& findings) {
    for (const auto& entry : yaml::as_map(root, findings)) {
        if (entry.key.text == "version") {
            const yaml::Node header{.kind = yaml::Node::Kind::map, .entries = {entry}};
            yaml::Fields(header, {"version"}, findings).check_version();
            continue;
        }
        const auto first_new = findings.list().size();
        auto source = entry.key.text.substr(0, entry.key.text.find_last_not_of('\n') + 1);
        const auto [place, is_new] =
            language.dictionary.try_emplace(std::move(source), read_translation(entry, conventions.speakers, findings));
        if (!is_new) {
            findings.error(
                "duplicate-key", entry.key.where,
                fmt::format("\"{}\" is already translated, at {}", place->first, to_string(place->second.key_where)),
                "keep one of the two: a language's files are one dictionary");
        }
        for (auto i = first_new; i < findings.list().size(); ++i) {
            auto& finding = findings.list()[i];
            finding.source = place->first;
            // What was misread must not be shown.
            if (is_new && finding.severity == Severity::error) {
                place->second = {.key_where = entry.key.where, .misread = true};
            }
        }
    }
}

}  // namespace xq
