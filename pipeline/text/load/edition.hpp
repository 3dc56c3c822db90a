// Which of a project's languages go on a cartridge.
#pragma once

#include "pipeline/text/load/project.hpp"

namespace xq {

/// In the cartridge's order. It starts in the first.
using Edition = std::vector<const Language*>;

/// The languages of Project::edition_tags, and the pseudo-language if there is one. Throws CannotRun for a tag that the
/// project lacks, or that comes twice.
[[nodiscard]] Edition edition_of(const Project& project);

/// Its number on the cartridge. Throws CannotRun if it is left out.
[[nodiscard]] int number_in_edition(const Project& project, const Language& language);

/// Drops what was found in a language of which the edition shows nothing, not even as a fallback.
void keep_to_edition(const Project& project, Findings& findings);

}  // namespace xq
