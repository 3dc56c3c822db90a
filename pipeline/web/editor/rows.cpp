#include "pipeline/web/editor/rows.hpp"

#include <set>

#include "pipeline/base/hash.hpp"
#include "pipeline/base/unicode.hpp"
#include "pipeline/translate/edit/dictionary_editor.hpp"

namespace xq::serve {

std::vector<Row> list_rows(const Script& script) {
    std::set<Location> terms;
    for (const auto& term : script.terms) {
        terms.insert(term.where);
    }
    std::vector<Row> rows{{"language-name", &script.strings[Script::language_name], Script::language_name}};
    std::map<std::string, int> repeats;
    for (const auto* string : script.translatable()) {
        // A term with a box is a string too, and that comes first.
        if (rows.back().is_term && rows.back().string->where == string->where) {
            continue;
        }
        const auto digest =
            Hasher().add(string->text).add(string->context).add(string->group).add(string->speaker).digest();
        rows.push_back({digest + "-" + std::to_string(repeats[digest]++), string, script.number_of(*string),
                        terms.contains(string->where)});
    }
    return rows;
}

Wording own_wording(const Row& row, const Language& language) {
    if (row.is_language_name()) {
        return language.name;
    }
    if (language.is_source()) {
        return {row.string->text, row.string->where};
    }
    const auto* translation = language.find(row.string->text);
    if (translation == nullptr) {
        return {};
    }
    const auto* wording = translation->wording_for(*row.string);
    return wording != nullptr ? *wording : Wording{"", translation->key_where};
}

std::string earlier_source(const Row& row, const Language& language) {
    const auto* translation = language.find(row.string->text);
    return translation != nullptr ? translation->was.text : "";
}

std::map<std::string, std::string> texts_of(const Translation* translation) {
    if (translation == nullptr) {
        return {};
    }
    std::map<std::string, std::string> texts = {{"text", translation->wording.text},
                                                {"short", translation->short_wording.text},
                                                {"gender", translation->gender}};
    for (const auto& [group, member] : field_groups) {
        for (const auto& [name, wording] : translation->*member) {
            texts[field_name({group, name})] = wording.text;
        }
    }
    return texts;
}

std::vector<std::string> fields_of(const Row& row, const Language& language) {
    if (!row.is_translatable_in(language)) {
        return {};
    }
    const SourceString& string = *row.string;
    const auto* entry = language.find(string.text);
    std::vector<std::string> names;
    if (string.box != no_box) {
        names.push_back(field_name(edit::short_field_for(entry, string)));
    }
    for (const auto& [group, name] : {std::pair("speakers", &string.speaker), {"contexts", &string.context}}) {
        if (!name->empty()) {
            names.push_back(field_name({group, *name}));
        }
    }
    names.emplace_back("text");
    if (row.is_term) {
        names.emplace_back("gender");
        for (const auto& [name, text] : texts_of(entry)) {
            if (name.starts_with("forms.")) {
                names.push_back(name);
            }
        }
    }
    names.push_back(field_name({"comments", field_name(edit::field_for(entry, string))}));
    return names;
}

std::vector<OpenConflict> conflicts_of(const Row& row, const Language& language) {
    const auto* translation = language.find(row.string->text);
    if (translation == nullptr || translation->conflicts.empty()) {
        return {};
    }
    auto fields = texts_of(translation);
    return mapped(translation->conflicts, [&](const auto& conflict) {
        return OpenConflict{conflict, fields[field_name(conflict.field)]};
    });
}

std::string as_loaded(std::string_view typed) {
    return trim(typed).empty() ? "" : to_nfc(typed.substr(0, typed.find_last_not_of('\n') + 1));
}

}  // namespace xq::serve
