// What the page lists: every text of a project that someone can edit.
#pragma once

#include <string>
#include <vector>

#include "pipeline/text/load/project.hpp"

namespace xq::serve {

inline constexpr int not_in_cartridge = -1;

struct Row {
    /// Stays the same while other strings come and go, unlike the number.
    std::string key;
    const SourceString* string = nullptr;
    int number = not_in_cartridge;
    bool is_term = false;

    [[nodiscard]] bool is_language_name() const { return number == Script::language_name; }
};

/// In the order of the source files, after the language's name.
[[nodiscard]] std::vector<Row> list_rows(const Script& script);

/// The language's own wording. Its text is empty if there is none.
[[nodiscard]] Wording own_wording(const Row& row, const Language& language);

/// The source before its edit, while the translation needs review; else "".
[[nodiscard]] std::string earlier_source(const Row& row, const Language& language);

struct OpenConflict {
    Conflict conflict;
    std::string current;  ///< What the project has in its field.
};

/// What imports have brought for the row's sentence, and nobody has chosen on.
[[nodiscard]] std::vector<OpenConflict> conflicts_of(const Row& row, const Language& language);

/// Typed text as the loader would give it back from a file.
[[nodiscard]] std::string as_loaded(std::string_view typed);

}  // namespace xq::serve
