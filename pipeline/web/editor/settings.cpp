#include "pipeline/web/editor/settings.hpp"

#include <algorithm>

#include "pipeline/translate/edit/tree_editor.hpp"

namespace xq::serve {
namespace {

edit::TreeEditor editor_of(const Snapshot& snapshot, const std::string& name) {
    const auto* file = find_file(snapshot.text().files.strings, name);
    if (file == nullptr) {
        throw edit::Refused(name + " is missing, so nothing was written", "restore it");
    }
    return edit::TreeEditor(*file);
}

// `listed` is what holds now. A variant may have it from its base, and one word may stand without brackets.
void switch_listed(edit::TreeEditor& editor, const edit::Path& path, std::vector<std::string> listed,
                   const Switch& wanted) {
    const auto written = editor.find(path);
    const bool adds_to_list = wanted.on && written && written->is_list();
    for (const auto& value : wanted.values) {
        if (!wanted.on) {
            std::erase(listed, as_loaded(value));
        } else if (std::ranges::count(listed, as_loaded(value)) == 0) {
            listed.push_back(as_loaded(value));
            if (adds_to_list) {
                editor.insert(edit::below(path, std::to_string(editor.find(path)->items.size())),
                              {.text = listed.back()});
            }
        }
    }
    const auto items = mapped(listed, [](const std::string& text) { return yaml::Node{.text = text}; });
    if (listed.empty()) {
        editor.erase(path);
    } else if (!adds_to_list) {
        editor.set(path, {.kind = yaml::Node::Kind::list, .items = items, .in_braces = true});
    }
}

}  // namespace

edit::Changes switch_changes(const Snapshot& snapshot, const Switch& wanted) {
    const auto& language = snapshot.project().language(wanted.language);
    if (wanted.name == "allow") {
        const auto& source = snapshot.row(wanted.key).string->text;
        const auto* entry = language.find(source);
        if (entry == nullptr) {
            throw edit::Refused("this sentence has no translation yet", "save one first");
        }
        auto editor = editor_of(snapshot, entry->key_where.file.text());
        switch_listed(editor, {source, "allow"}, entry->allow, wanted);
        return {editor.change()};
    }
    auto editor = editor_of(snapshot, language.folder() + "/language.yaml");
    if (wanted.name == "words") {
        switch_listed(editor, {"words"}, language.words, wanted);
    } else if (wanted.name == "draft") {
        editor.set({"draft"}, {.text = wanted.on ? "true" : "false"});
    } else {
        throw CannotRun("there is no such setting", "load the page again");
    }
    return {editor.change()};
}

}  // namespace xq::serve
