// The language that another is translated from, where that is not the source.
#pragma once

#include "pipeline/text/load/project.hpp"

namespace xq {

/// The source language, unless this one names another.
[[nodiscard]] const Language& origin_of(const Project& project, const Language& language);

/// What `was` holds when it is the origin's wording that has changed: "en: Sound".
[[nodiscard]] std::string earlier_wording(const std::string& tag, const std::string& text);

/// Reports a `translated-from` that names no other language, and each changed wording that `update` has yet to mark.
void check_origins(const Project& project, Findings& findings);

}  // namespace xq
