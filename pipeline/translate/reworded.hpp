// Marks translations for review when the wording changes that they were translated from.
#pragma once

#include "pipeline/translate/edit/dictionary_editor.hpp"
#include "pipeline/translate/update.hpp"

namespace xq::workbench {

/// The language's tag, and its dictionary as these files have it.
[[nodiscard]] Language as_updated(const Language& language, const Files& strings, const Conventions& conventions);

/// Notes in the sentence's entry that it translates today's wording of `origin`.
void record_wording(const Language& origin, const std::string& source, edit::DictionaryEditor& editor);

/// Marks each entry whose `from` is no longer the origin's wording, and gives one to those that lack it. Returns the
/// sentences that it marked.
std::vector<std::string> mark_reworded(const Language& origin, edit::DictionaryEditor& editor);

/// The same for every language with an origin, on top of what the plan already changes.
void mark_reworded(const Project& project, const Files& strings, UpdatePlan& plan);

/// Adds `translated-from` to the language's settings.
[[nodiscard]] edit::Change record_translated_from(const Language& language, const std::string& tag,
                                                  const Files& strings);

}  // namespace xq::workbench
