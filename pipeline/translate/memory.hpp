// Translation memory: what a language has already made of sentences like this one.
#pragma once

#include <string>
#include <vector>

#include "pipeline/text/load/project.hpp"

namespace xq::workbench {

/// Only ever offered: nothing writes one into a translation.
struct Suggestion {
    std::string source;  ///< The sentence that it translates.
    std::string text;
    int likeness = 0;  ///< Of the two sentences' letters, in percent.
};

/// The key in obsolete.yaml of the `number`th wording that an import set aside for a sentence, from 1 on. It is not
/// the sentence itself, which `update` would bring back.
[[nodiscard]] std::string set_aside_key(const std::string& source, int number);

/// For each sentence, up to three near matches from the language's other entries and its obsolete.yaml, the best
/// first. `strings` are the files below strings/.
[[nodiscard]] std::vector<std::vector<Suggestion>> recall(const std::vector<std::string>& sentences,
                                                          const Project& project, const Language& language,
                                                          const Files& strings);

/// The entries of the language's obsolete.yaml, as its dictionary.
[[nodiscard]] Language read_obsolete(const Project& project, const Language& language, const Files& strings);

}  // namespace xq::workbench
