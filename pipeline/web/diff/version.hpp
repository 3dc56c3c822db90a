// One side of a comparison.
#pragma once

#include "pipeline/project/run.hpp"
#include "pipeline/snes/screens/staging.hpp"

namespace xq {

/// One language of a version. It is empty if the version lacks the language.
struct Side {
    const BuiltLanguage* built = nullptr;
    const LanguageLayout* layout = nullptr;

    /// Null for no_string.
    [[nodiscard]] const LaidOutString* shown(int string) const {
        return layout != nullptr && string != no_string ? &layout->strings[string] : nullptr;
    }
};

struct Version {
    Run run;
    screens::Staging staging;
    std::vector<LanguageLayout> layouts;  ///< In the order of the run's languages.

    [[nodiscard]] const Project& project() const { return run.text.project; }
    [[nodiscard]] Side side(const std::string& tag) const;
};

/// It may have errors. Throws CannotRun.
[[nodiscard]] Version read_version(const std::filesystem::path& project, Cache& cache);

}  // namespace xq
