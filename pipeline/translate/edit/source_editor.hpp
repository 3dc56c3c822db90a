// Edits one text of any YAML file: a source string, or a language's name.
#pragma once

#include "pipeline/translate/edit/changes.hpp"

namespace xq::edit {

/// Replaces the text that starts at `where`, such as SourceString::where. Throws Refused.
[[nodiscard]] Change set_text_at(const Files& files, const Location& where, const std::string& text);

}  // namespace xq::edit
