// A made-up language that is longer than English and full of accents. It finds tight boxes before a translator does,
// and any plain letters on its screens have bypassed the pipeline.
#pragma once

#include "pipeline/text/load/project.hpp"

namespace xq {

inline constexpr const char* pseudo_tag = "en-XA";

/// Accents and doubles the vowels of what the player would read, and leaves markup and placeholders alone.
[[nodiscard]] std::string pseudo_translate(std::string_view text);

/// Adds it as the last language: a draft made from the reference language, or from the source in a project without it.
void add_pseudo_language(Project& project);

}  // namespace xq
