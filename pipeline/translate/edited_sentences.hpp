// Decides, for one language, which sentences were edited into which.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "pipeline/translate/edit/dictionary_editor.hpp"
#include "pipeline/translate/sentences.hpp"

namespace xq::workbench {

/// From each new sentence to the key that it was. That key is gone from the source, and the new one is in no file.
[[nodiscard]] std::map<std::string, std::string> find_edited_sentences(const Project& project,
                                                                       const std::vector<Sentence>& sentences,
                                                                       edit::DictionaryEditor& editor);

}  // namespace xq::workbench
