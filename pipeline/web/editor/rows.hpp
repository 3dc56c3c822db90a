// What the page lists: every text of a project that someone can edit.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "pipeline/text/load/project.hpp"

namespace xq::serve {

struct Row {
    /// Stays the same while other strings come and go, unlike the number.
    std::string key;
    const SourceString* string = nullptr;
    int number = no_string;
    bool is_term = false;

    [[nodiscard]] bool is_language_name() const { return number == Script::language_name; }
    /// Whether its wording in that language belongs in the dictionary.
    [[nodiscard]] bool is_translatable_in(const Language& language) const {
        return !language.is_source() && !is_language_name();
    }
};

/// An entry's fields that hold a wording for each name.
inline const std::map<std::string, std::map<std::string, Wording> Translation::*> field_groups = {
    {"contexts", &Translation::contexts},
    {"speakers", &Translation::speakers},
    {"shorts", &Translation::shorts},
    {"forms", &Translation::forms},
    {"comments", &Translation::comments}};

/// In the order of the source files, after the language's name.
[[nodiscard]] std::vector<Row> list_rows(const Script& script);

/// The language's own wording. Its text is empty if there is none.
[[nodiscard]] Wording own_wording(const Row& row, const Language& language);

/// The source before its edit, while the translation needs review; else "".
[[nodiscard]] std::string earlier_source(const Row& row, const Language& language);

/// An entry's texts, by `field_name`. `translation` may be null.
[[nodiscard]] std::map<std::string, std::string> texts_of(const Translation* translation);

/// The names of the entry's fields that bear on the row, whether it has them or not. None in the source language.
[[nodiscard]] std::vector<std::string> fields_of(const Row& row, const Language& language);

struct OpenConflict {
    Conflict conflict;
    std::string current;  ///< What the project has in its field.
};

/// What imports have brought for the row's sentence, and nobody has chosen on.
[[nodiscard]] std::vector<OpenConflict> conflicts_of(const Row& row, const Language& language);

/// Typed text as the loader would give it back from a file.
[[nodiscard]] std::string as_loaded(std::string_view typed);

}  // namespace xq::serve
