// Gives a language that exists the fitting that a new one gets.
#pragma once

#include <filesystem>
#include <string>

#include "pipeline/text/load/project.hpp"
#include "pipeline/translate/edit/changes.hpp"

namespace xq::workbench {

struct AddedFitting {
    edit::Changes changes;
    std::string summary;  ///< For people.
};

/// A setting that the language has stays, even an empty one. Throws CannotRun if its settings or fonts are at fault.
[[nodiscard]] AddedFitting plan_fitting(const Language& language, const std::filesystem::path& root,
                                        FontLibrary& fonts);

}  // namespace xq::workbench
