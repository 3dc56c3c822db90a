#pragma once

#include "pipeline/text/load/project.hpp"
#include "pipeline/translate/edit/changes.hpp"
#include "pipeline/translate/exchange/sheet.hpp"

namespace xq::exchange {

struct Difference {
    enum class Kind { added, changed, conflict };

    Kind kind = Kind::added;
    std::string source;
    std::string context;
    std::string before;
    std::string after;
};

struct ImportPlan {
    std::vector<Difference> differences;
    int unchanged = 0;
    int unmatched = 0;
    int newer_here = 0;  ///< Left alone in the file, and edited in the project.
    int reviewed = 0;
    int marked = 0;  ///< For review.
    int comments = 0;
    int replaced = 0;  ///< Wordings that go to obsolete.yaml.
    edit::Changes changes;
};

/// Merges the sheet into the language. `file` names it in findings. If there is any error, there are no changes.
/// Throws edit::Refused.
[[nodiscard]] ImportPlan plan_import(Sheet sheet, const std::string& file, const Project& project,
                                     const Language& language, const Files& strings, Findings& findings);

/// Each difference, for people.
[[nodiscard]] std::string list_differences(const ImportPlan& plan);
/// "2 added, 1 changed, …".
[[nodiscard]] std::string count_differences(const ImportPlan& plan);

}  // namespace xq::exchange
