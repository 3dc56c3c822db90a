// Brings the languages' files in step with the source.
#pragma once

#include <string>
#include <vector>

#include "pipeline/text/load/project.hpp"
#include "pipeline/translate/edit/changes.hpp"

namespace xq::workbench {

struct Step {
    enum class Kind { carried, restored, moved, added, retired, reworded };

    Kind kind;
    std::string language;
    std::string source;
    std::string from;  ///< The sentence that a translation was carried from.
};

struct UpdatePlan {
    std::vector<Step> steps;
    edit::Changes changes;
};

/// The source must be whole. `strings` are the files that the project was loaded from. Throws edit::Refused.
[[nodiscard]] UpdatePlan plan_update(const Project& project, const Files& strings);

/// The files of a language that has none yet: every key, and no translation.
[[nodiscard]] edit::Changes plan_empty_dictionary(const Project& project, const std::string& tag);

/// The steps for people, each sentence once with its languages.
[[nodiscard]] std::string describe(const std::vector<Step>& steps);

}  // namespace xq::workbench
