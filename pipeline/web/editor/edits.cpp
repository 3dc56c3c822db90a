#include "pipeline/web/editor/edits.hpp"

#include <fmt/core.h>

#include "pipeline/translate/edit/dictionary_editor.hpp"
#include "pipeline/translate/edit/source_editor.hpp"
#include "pipeline/translate/update.hpp"

namespace xq::serve {
namespace {

edit::Changes translation_changes(const Files& strings, const Language& language, const SourceString& string,
                                  const Edit& edit) {
    edit::DictionaryEditor editor(strings, language.tag);
    if (edit.text != edit.base) {
        editor.set(string, edit::field_for(language.find(string.text), string), as_loaded(edit.text));
    }
    if (edit.reviewed) {
        editor.mark_reviewed(string.text);
    }
    return editor.changes();
}

// The translations are keyed by the sentence, so they have to follow it, as with `xqpack update`.
edit::Changes source_changes(TextFiles files, const edit::Change& change) {
    files.strings = edit::with_changes(std::move(files.strings), {change});
    const auto edited = load_text(std::move(files));
    if (!edited.project.script.whole) {
        throw edit::Refused("a file of strings/source/ cannot be read", "correct its errors first");
    }
    auto changes = workbench::plan_update(edited.project, edited.files.strings).changes;
    changes.push_back(change);
    return changes;
}

edit::Changes changes_for(const Snapshot& snapshot, const Language& language, const Row& row, const Edit& edit) {
    const auto& files = snapshot.text().files;
    if (!language.is_source() && !row.is_language_name()) {
        return translation_changes(files.strings, language, *row.string, edit);
    }
    const auto text = as_loaded(edit.text);
    if (text.empty()) {
        throw edit::Refused("this text cannot be empty", "write something, or undo the edit");
    }
    const auto change = edit::set_text_at(files.strings, own_wording(row, language).where, text);
    return row.is_language_name() ? edit::Changes{change} : source_changes(files, change);
}

void require_inside(const std::filesystem::path& project, const std::string& name) {
    const auto real = std::filesystem::weakly_canonical(project / name);
    if (*real.lexically_relative(std::filesystem::canonical(project)).begin() == "..") {
        throw edit::Refused(fmt::format("{} leads out of the project, to {}", name, real.string()),
                            "edit that file yourself, or put a copy in place of the link");
    }
}

}  // namespace

void save_edit(const Snapshot& snapshot, const Edit& edit) {
    const auto& language = snapshot.project().language(edit.language);
    const auto& row = snapshot.row(edit.key);
    if (const auto on_disk = own_wording(row, language).text; on_disk != edit.base) {
        throw edit::Refused(fmt::format("this string has changed on disk, to \"{}\", so nothing was written", on_disk),
                            "choose which of the two to keep");
    }
    const auto changes = changes_for(snapshot, language, row, edit);
    const auto& project = snapshot.text().files.root;
    for (const auto& change : changes) {
        require_inside(project, change.name);
    }
    edit::save(project, changes);
}

}  // namespace xq::serve
