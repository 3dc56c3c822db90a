// The content that a newer engine needs and an older project lacks.
#pragma once

#include "pipeline/base/files.hpp"

namespace xq {

/// Both are the files below strings/. Gives each of the project's files that gains something, whole: the shipped
/// entries whose ids it lacks, their translations in the languages that it has, and the boxes and screens that it
/// lacks. Lines are only ever added. Throws CannotRun if one of the project's files is broken.
[[nodiscard]] Files add_missing_strings(const Files& project, const Files& shipped);

}  // namespace xq
