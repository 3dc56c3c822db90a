#include "pipeline/web/editor/edits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "pipeline/base/unicode.hpp"
#include "pipeline/translate/edit/dictionary_editor.hpp"
#include "pipeline/translate/edit/source_editor.hpp"
#include "pipeline/translate/update.hpp"

namespace xq::serve {
namespace {

void require_unchanged(const std::string& on_disk, const std::string& base) {
    if (on_disk != base) {
        throw edit::Refused(fmt::format("this string has changed on disk, to \"{}\", so nothing was written", on_disk),
                            "choose which of the two to keep");
    }
}

edit::Changes translation_changes(const Files& strings, const Language& language, const Row& row, const Edit& edit) {
    const SourceString& string = *row.string;
    auto on_disk = texts_of(language.find(string.text));
    edit::DictionaryEditor editor(strings, language.tag);
    for (const auto& [name, text, base] : edited_fields(language, row, edit)) {
        require_unchanged(on_disk[name], base);
        editor.set(string, field_named(name), text);
    }
    if (edit.reviewed) {
        editor.mark_reviewed(string.text);
    }
    return editor.changes();
}

edit::Changes settle_conflict(const Files& strings, const Language& language, const Row& row, const Edit& edit) {
    const auto conflicts = conflicts_of(row, language);
    const auto found = std::ranges::find(conflicts, edit.conflict, [](const auto& one) { return one.conflict.key; });
    if (found == conflicts.end() || found->current != edit.base ||
        (edit.text != found->current && edit.text != found->conflict.wording.text)) {
        throw edit::Refused("this conflict has changed on disk, so nothing was written", "choose again");
    }
    edit::DictionaryEditor editor(strings, language.tag);
    editor.set(*row.string, found->conflict.field, edit.text);
    editor.holder(row.string->text)->clear(row.string->text, {"conflicts", edit.conflict});
    return editor.changes();
}

// A wording that has a translation keeps it, and one that has had a translation gets that back from `update`.
edit::Changes carry_translation(const Files& strings, const std::string& tag, const std::string& old,
                                const std::string& text, edit::OldSentence fate) {
    edit::DictionaryEditor editor(strings, tag);
    if (auto* file = editor.holder(text); file != nullptr && !file->block(text).holds_work()) {
        file->take(text);
    }
    if (editor.holder(text) != nullptr || editor.obsolete().has(text)) {
        return {};
    }
    editor.carry(old, text, fate);
    return editor.changes();
}

// The translations are keyed by the sentence, so they have to follow it. `update` does the rest.
edit::Changes source_changes(const Snapshot& snapshot, const Row& row, const std::string& text, bool all_copies) {
    if (!snapshot.project().script.whole) {
        throw edit::Refused("a file of strings/source/ cannot be read", "correct its errors first");
    }
    const auto& old = row.string->text;
    // From the last to the first, since an edit moves what stands behind it.
    std::set<Location, std::greater<>> places;
    auto fate = edit::OldSentence::gone;
    for (const auto& other : snapshot.rows()) {
        if (other.is_language_name() || other.string->text != old) {
            continue;
        }
        if (all_copies || other.string->where == row.string->where) {
            places.insert(other.string->where);
        } else {
            fate = edit::OldSentence::still_used;
        }
    }
    auto files = snapshot.text().files;
    const auto apply = [&](const edit::Changes& changes) {
        files.strings = edit::with_changes(files.strings, changes);
    };
    for (const auto& place : places) {
        apply({edit::set_text_at(files.strings, place, text)});
    }
    for (const auto& language : snapshot.project().languages) {
        if (!language.is_source() && text != old) {
            apply(carry_translation(files.strings, language.tag, old, text, fate));
        }
    }
    const auto edited = load_text(files);
    if (!edited.project.script.whole) {
        throw edit::Refused("this text would be an error in strings/source/", "write it another way");
    }
    apply(workbench::plan_update(edited.project, files.strings).changes);
    return edit::changes_between(snapshot.text().files.strings, files.strings);
}

void require_inside(const std::filesystem::path& project, const std::string& name) {
    const auto real = std::filesystem::weakly_canonical(project / name);
    if (*real.lexically_relative(std::filesystem::canonical(project)).begin() == "..") {
        throw edit::Refused(fmt::format("{} leads out of the project, to {}", name, real.string()),
                            "edit that file yourself, or put a copy in place of the link");
    }
}

}  // namespace

std::vector<FieldEdit> edited_fields(const Language& language, const Row& row, const Edit& edit) {
    std::vector<FieldEdit> fields;
    if (edit.text != edit.base) {
        const auto name = field_name(edit::field_for(language.find(row.string->text), *row.string));
        fields.push_back({name, as_loaded(edit.text), edit.base});
    }
    // Any of the groups' will do, as a change on disk may have put another in force since the page offered it.
    static const std::set<std::string> single = {"text", "short", "gender"};
    for (const auto& [name, text, base] : edit.more) {
        const auto field = field_named(to_nfc(name));
        const bool is_known = field.size() == 1 ? single.contains(field.front()) : field_groups.contains(field.front());
        if (!is_known || field.back().empty() || (field.front() == "speakers" && field.back() != row.string->speaker)) {
            throw CannotRun(fmt::format("this string has no field \"{}\"", name), "load the page again");
        }
        fields.push_back({field_name(field), as_loaded(name == "gender" ? trim(text) : text), base});
    }
    return fields;
}

edit::Changes text_changes(const Snapshot& snapshot, const Edit& edit) {
    const Row& row = snapshot.row(edit.key);
    const Language& language = snapshot.project().language(edit.language);
    const auto& files = snapshot.text().files;
    if (!edit.conflict.empty()) {
        return settle_conflict(files.strings, language, row, edit);
    }
    // A text that was left alone may change on disk without harm.
    if (edit.text != edit.base || edit.more.empty()) {
        require_unchanged(own_wording(row, language).text, edit.base);
    }
    if (row.is_translatable_in(language)) {
        return translation_changes(files.strings, language, row, edit);
    }
    const auto text = as_loaded(edit.text);
    if (text.empty()) {
        throw edit::Refused("this text cannot be empty", "write something, or undo the edit");
    }
    return row.is_language_name() ? edit::Changes{edit::set_text_at(files.strings, language.name.where, text)}
                                  : source_changes(snapshot, row, text, edit.all_copies);
}

void save_changes(const Snapshot& snapshot, const edit::Changes& changes) {
    const auto& project = snapshot.text().files.root;
    for (const auto& change : changes) {
        require_inside(project, change.name);
    }
    edit::save(project, changes);
}

}  // namespace xq::serve
