#include "pipeline/text/load/project.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "pipeline/base/suggest.hpp"
#include "pipeline/text/load/origin.hpp"
#include "pipeline/text/load/own_screens.hpp"
#include "pipeline/text/load/variant.hpp"

namespace xq {
namespace {

using Folder = std::vector<const yaml::Document*>;

// By the name of the folder within strings/; "" holds the files of strings/ itself.
std::map<std::string, Folder> group_by_folder(const std::vector<yaml::Document>& documents) {
    std::map<std::string, Folder> folders;
    for (const auto& document : documents) {
        const auto start = document.name.find('/') + 1;
        const auto end = document.name.find('/', start);
        folders[end == std::string::npos ? "" : document.name.substr(start, end - start)].push_back(&document);
    }
    return folders;
}

const yaml::Document* find_document(const Folder& folder, std::string_view name) {
    const auto found = std::ranges::find(folder, name, &yaml::Document::name);
    return found == folder.end() ? nullptr : *found;
}

std::optional<BoxSet> load_boxes(const Folder& top, const Conventions& conventions, Findings& findings) {
    for (const auto* document : top) {
        findings.append(document->findings);
        if (document->name != boxes_file) {
            findings.warning("unknown-file", {document->name, 1}, "nothing reads this file",
                             "move it into strings/source/ or a language's folder");
        }
    }
    const auto* document = find_document(top, boxes_file);
    if (document == nullptr) {
        findings.error("missing-file", {boxes_file}, "this file is missing", "restore it");
    }
    if (document == nullptr || !document->root) {
        return std::nullopt;
    }
    return read_boxes(*document->root, conventions, findings);
}

Script load_script(const Folder& folder, const Conventions& conventions, const BoxSet* boxes,
                   const std::vector<EntryReader*>& readers, Findings& findings) {
    ScriptBuilder builder(conventions, boxes, findings);
    const int errors_before = findings.count(Severity::error);
    for (const auto* document : folder) {
        findings.append(document->findings);
        if (document->root) {
            read_source_file(*document->root, readers, builder);
        }
    }
    auto script = std::move(builder).finish();
    script.language = conventions.source_language;
    script.shared_ideographs = conventions.shared_ideographs;
    script.whole = findings.count(Severity::error) == errors_before;
    return script;
}

void load_dictionary(const Folder& folder, const Conventions& conventions, Language& language, Findings& findings) {
    Findings found;
    for (const auto* document : folder) {
        if (document->name == language.folder() + "/language.yaml") {
            continue;
        }
        if (language.is_source()) {
            found.warning("unknown-file", {document->name, 1}, "the source language is not translated",
                          "edit its text in strings/source/, and remove this file");
            continue;
        }
        // A draft may have faulty texts. A broken file would drop good ones from the game, so it is an error there too.
        findings.append(document->findings);
        if (document->name == language.folder() + "/obsolete.yaml") {
            continue;
        }
        const bool is_dictionary = document->root && (document->root->is_map() || document->root->is_empty());
        language.whole = language.whole && is_dictionary;
        if (document->root) {
            read_translations(*document->root, conventions, language, is_dictionary ? found : findings);
        }
    }
    for (auto& finding : found.list()) {
        finding.severity = language.draft ? Severity::warning : finding.severity;
    }
    findings.append(found);
}

// A variant that names no fonts has its base's settings, and so on from base to base.
yaml::Node whole_settings(const std::string& tag, yaml::Node settings, const std::map<std::string, Folder>& folders) {
    const auto* fallback = settings.find("fallback");
    auto base_tag = fallback != nullptr ? canonical_tag(fallback->text) : "";
    for (auto left = folders.size(); left > 0 && settings.find("fonts") == nullptr; --left) {
        const auto folder = is_same_language(tag, base_tag) ? folders.find(base_tag) : folders.end();
        const auto* base =
            folder != folders.end() ? find_document(folder->second, "strings/" + base_tag + "/language.yaml") : nullptr;
        if (base == nullptr || !base->root) {
            break;
        }
        settings = with_base_settings(std::move(settings), *base->root);
        fallback = base->root->find("fallback");
        base_tag = fallback != nullptr ? canonical_tag(fallback->text) : "";
    }
    return settings;
}

Language load_language(const std::string& tag, const std::map<std::string, Folder>& folders,
                       const Conventions& conventions, FontLibrary& fonts, Findings& findings) {
    const Folder& folder = folders.at(tag);
    Findings found;
    Language language{.tag = tag, .name = {tag}, .usable = false};
    language.fallback.text = tag == conventions.source_language ? "" : conventions.source_language;
    const auto settings_file = language.folder() + "/language.yaml";
    if (const auto* settings = find_document(folder, settings_file)) {
        found.append(settings->findings);
        if (settings->root) {
            language = read_language(tag, whole_settings(tag, *settings->root, folders), conventions, fonts, found);
        }
    } else {
        found.error("missing-file", {settings_file}, "this language has no language.yaml",
                    "copy one from another language, and give it this language's name and fonts");
    }
    if (const auto usual = tag.size() <= conventions.limits.tag_length ? canonical_tag(tag) : ""; usual != tag) {
        found.error("bad-value", {settings_file, 1}, fmt::format("the folder's name \"{}\" is not a language tag", tag),
                    usual.empty() ? "name it like fr or pt-BR, or move it out of strings/" : "rename it to " + usual);
    }
    load_dictionary(folder, conventions, language, found);
    for (auto& finding : found.list()) {
        finding.language = tag;
    }
    findings.append(found);
    return language;
}

// A faulty fallback is replaced by the source language, so that later stages can follow every chain to its end.
void check_fallbacks(Project& project, Findings& findings) {
    const auto tags = mapped(project.languages, &Language::tag);
    for (auto& language : project.languages) {
        auto& fallback = language.fallback;
        if (!language.is_source() && project.fallback_of(language) == nullptr) {
            findings
                .error("unknown-language", fallback.where, fmt::format("there is no language \"{}\"", fallback.text),
                       suggest(fallback.text, tags))
                .language = language.tag;
            fallback.text = project.conventions.source_language;
        }
    }
    for (auto& language : project.languages) {
        std::vector<std::string> path = {language.tag};
        for (const auto* next = project.fallback_of(language); next != nullptr && path.size() <= tags.size();
             next = project.fallback_of(*next)) {
            path.push_back(next->tag);
            if (next == &language) {
                findings
                    .error("fallback-cycle", language.fallback.where,
                           fmt::format("the fallbacks go round in a cycle: {}", fmt::join(path, " → ")),
                           "remove the `fallback` line of one of these languages")
                    .language = language.tag;
                language.fallback.text = project.conventions.source_language;
                break;
            }
        }
    }
}

}  // namespace

const Language* Project::find_language(std::string_view tag) const {
    auto found = std::ranges::find(languages, tag, &Language::tag);
    if (found == languages.end()) {
        found = std::ranges::find(languages, canonical_tag(tag), &Language::tag);
    }
    return found == languages.end() ? nullptr : &*found;
}

const Language& Project::language(std::string_view tag) const {
    if (const auto* found = find_language(tag)) {
        return *found;
    }
    throw CannotRun(fmt::format("this project has no language \"{}\"", tag),
                    suggest(tag, mapped(languages, &Language::tag)));
}

const Language* Project::fallback_of(const Language& language) const {
    return language.is_source() ? nullptr : find_language(language.fallback.text);
}

Project load_project(const std::vector<yaml::Document>& documents, const Conventions& conventions, FontLibrary& fonts,
                     const std::vector<EntryReader*>& readers, Findings& findings) {
    auto folders = group_by_folder(documents);
    Project project{conventions};
    const auto boxes = load_boxes(folders[""], conventions, findings);
    project.boxes = boxes.value_or(BoxSet{conventions.display, {Ink()}});
    folders.try_emplace(conventions.source_language);
    project.script = load_script(folders["source"], conventions, boxes ? &*boxes : nullptr, readers, findings);
    project.uses = find_uses(project.script, project.boxes, conventions.needs, findings);
    for (const auto& [name, folder] : folders) {
        if (!name.empty() && name != "source") {
            project.languages.push_back(load_language(name, folders, conventions, fonts, findings));
        }
    }
    std::ranges::sort(project.languages, {}, [](const Language& language) {
        return std::tuple(!language.is_source(), language.order, language.tag);
    });
    check_fallbacks(project, findings);
    check_origins(project, findings);
    if (boxes) {
        give_own_screens(project, findings);
    }
    return project;
}

void check_language_count(const Project& project, Findings& findings) {
    const auto room = project.conventions.limits.languages;
    if (project.languages.size() > room) {
        const auto& extra = project.languages[room];
        findings
            .error("bank-full", extra.name.where,
                   fmt::format("there are {} languages, and there are banks for {}", project.languages.size(), room),
                   "move a language's folder out of strings/")
            .language = extra.tag;
    }
}

}  // namespace xq
