#include "pipeline/translate/reworded.hpp"

#include <fmt/core.h>

#include "pipeline/text/load/origin.hpp"

namespace xq::workbench {
namespace {

std::string wording_in(const Language& origin, const std::string& source) {
    const auto* entry = origin.find(source);
    return entry != nullptr ? entry->all_wordings() : "";
}

// `was` names the wording that was translated, however often it has been edited since. True if it is marked now.
bool follow_wording(edit::TranslationFile& file, const std::string& source, const std::string& tag,
                    const std::string& now) {
    const auto before = file.get(source, {"from"});
    const auto was = file.get(source, {"was"});
    file.set(source, {"from"}, now);
    if (before.empty() || before == now) {
        return false;
    }
    if (was == earlier_wording(tag, now)) {
        file.clear(source, {"was"});
        return false;
    }
    if (was.find(earlier_wording(tag, "")) == std::string::npos) {
        // Beside an earlier sentence, so that undoing just one of the two edits leaves the mark.
        const auto earlier = earlier_wording(tag, before);
        file.set(source, {"was"}, was.empty() ? earlier : fmt::format("{} ({})", was, earlier));
    }
    return true;
}

}  // namespace

Language as_updated(const Language& language, const Files& strings, const Conventions& conventions) {
    Language updated{language.tag};
    edit::DictionaryEditor editor(strings, language.tag);
    for (const auto* file : editor.files()) {
        Findings ignored;
        read_translations(file->as_read(), conventions, updated, ignored);
    }
    return updated;
}

void record_wording(const Language& origin, const std::string& source, edit::DictionaryEditor& editor) {
    if (const auto now = wording_in(origin, source); !now.empty()) {
        editor.holder(source)->set(source, {"from"}, now);
    }
}

std::vector<std::string> mark_reworded(const Language& origin, edit::DictionaryEditor& editor) {
    std::vector<std::string> marked;
    for (auto* file : editor.files()) {
        for (const auto& source : file->sources()) {
            const auto now = wording_in(origin, source);
            if (!now.empty() && !file->is_blank(source) && follow_wording(*file, source, origin.tag, now)) {
                marked.push_back(source);
            }
        }
    }
    return marked;
}

void mark_reworded(const Project& project, const Files& strings, UpdatePlan& plan) {
    for (const auto& language : project.languages) {
        const auto& origin = origin_of(project, language);
        if (origin.is_source()) {
            continue;
        }
        const auto updated = edit::with_changes(strings, plan.changes);
        edit::DictionaryEditor editor(updated, language.tag);
        for (auto& source : mark_reworded(as_updated(origin, updated, project.conventions), editor)) {
            plan.steps.push_back({Step::Kind::reworded, language.tag, std::move(source)});
        }
        plan.changes = edit::changes_between(strings, edit::with_changes(updated, editor.changes()));
    }
}

edit::Change record_translated_from(const Language& language, const std::string& tag, const Files& strings) {
    const std::string key = "translated-from";
    const auto name = language.folder() + "/language.yaml";
    const auto* file = find_file(strings, name);
    if (file == nullptr) {
        throw edit::Refused(name + " is missing, so nothing was written", "restore it");
    }
    edit::TranslationFile settings(*file);
    if (!settings.has(key)) {
        settings.add(key, "");
    }
    settings.set(key, {"text"}, tag);
    return {name, file->bytes, settings.bytes()};
}

}  // namespace xq::workbench
