#include "pipeline/translate/edit/dictionary_editor.hpp"

#include <algorithm>

#include "pipeline/translate/edit/emit.hpp"

namespace xq::edit {

Field field_for(const Translation* translation, const SourceString& string) {
    if (translation == nullptr) {
        return {"text"};
    }
    const auto* shown = translation->wording_for(string);
    if (const auto own = translation->speakers.find(string.speaker);
        own != translation->speakers.end() && shown == &own->second) {
        return {"speakers", string.speaker};
    }
    if (translation->contexts.contains(string.context) && shown != &translation->wording) {
        return {"contexts", string.context};
    }
    return {"text"};
}

Field short_field_for(const Translation* translation, const SourceString& string) {
    for (const auto& name : {string.speaker, string.context}) {
        if (translation != nullptr && translation->shorts.contains(name) &&
            translation->short_for(string) == &translation->shorts.at(name)) {
            return {"shorts", name};
        }
    }
    const auto field = field_for(translation, string);
    return field.size() == 1 ? Field{"short"} : Field{"shorts", field[1]};
}

DictionaryEditor::DictionaryEditor(const Files& strings, const std::string& tag)
    : strings_(strings), folder_("strings/" + tag + "/") {
    for (const auto& file : strings) {
        if (file.name.starts_with(folder_) && file.name != folder_ + "language.yaml" &&
            file.name != folder_ + "obsolete.yaml") {
            files_.emplace(file.name, file);
        }
    }
}

std::vector<TranslationFile*> DictionaryEditor::files() {
    std::vector<TranslationFile*> all;
    for (auto& [name, file] : files_) {
        if (name != folder_ + "obsolete.yaml") {
            all.push_back(&file);
        }
    }
    return all;
}

TranslationFile* DictionaryEditor::holder(const std::string& source) {
    const auto all = files();
    const auto found = std::ranges::find_if(all, [&](const TranslationFile* file) { return file->has(source); });
    return found == all.end() ? nullptr : *found;
}

TranslationFile& DictionaryEditor::open(const std::string& name, const std::string& heading) {
    if (const auto found = files_.find(name); found != files_.end()) {
        return found->second;
    }
    const auto* file = find_file(strings_, name);
    return files_.try_emplace(name, file != nullptr ? *file : NamedBytes{name, emit_comment(heading) + "\n"})
        .first->second;
}

std::string DictionaryEditor::home_name(const SourceString& string) const {
    constexpr std::string_view source_folder = "strings/source/";
    const auto name = string.where.file.text().substr(source_folder.size());
    // These two names have jobs of their own in a language's folder.
    return folder_ + (name == "language.yaml" || name == "obsolete.yaml" ? "source-" : "") + name;
}

TranslationFile& DictionaryEditor::home_of(const SourceString& string) {
    return open(home_name(string),
                "Translates " + string.where.file.text() + ". Write each translation between its quotes.");
}

TranslationFile& DictionaryEditor::obsolete() {
    return open(folder_ + "obsolete.yaml",
                "Translations of sentences that the source no longer has.\n"
                "`xqpack update` brings one back if its sentence returns.");
}

void DictionaryEditor::set(const SourceString& string, const Field& field, const std::string& text) {
    auto* file = holder(string.text);
    if (file == nullptr) {
        file = &home_of(string);
        file->add(string.text, "");
    }
    if (text.empty() && field != Field{"text"}) {
        file->clear(string.text, field);
    } else {
        file->set(string.text, field, text);
    }
}

void DictionaryEditor::carry(const std::string& old, const std::string& source, OldSentence fate) {
    auto* file = holder(old);
    if (file == nullptr) {
        return;
    }
    const auto copy = file->block(old);
    file->rename(old, source);
    if (fate == OldSentence::still_used) {
        file->insert(copy, source);
    }
    // `was` names the sentence that was translated, however often it has been edited since.
    const auto translated = file->get(source, {"was"});
    if (translated == source) {
        file->clear(source, {"was"});
    } else if (translated.empty() && !file->is_blank(source)) {
        file->set(source, {"was"}, old);
    }
}

void DictionaryEditor::mark_reviewed(const std::string& source) {
    if (auto* file = holder(source)) {
        file->clear(source, {"was"});
    }
}

Changes DictionaryEditor::changes() const {
    Files edited;
    for (const auto& [name, file] : files_) {
        if (file.is_edited() && (find_file(strings_, name) != nullptr || !file.sources().empty())) {
            edited.push_back({name, file.bytes()});
        }
    }
    return changes_between(strings_, edited);
}

}  // namespace xq::edit
