// A project's fonts and strings, loaded: where every command starts.
#pragma once

#include "pipeline/game/content/content.hpp"
#include "pipeline/project/project_files.hpp"
#include "pipeline/text/load/project.hpp"

namespace xq {

enum class Pseudo { without, with };

/// It can be moved, but not copied: the project's font chains point into `fonts`.
struct LoadedText {
    TextFiles files;
    FontLibrary fonts;
    Content content;
    Project project;
    Findings findings;
};

[[nodiscard]] LoadedText load_text(TextFiles files, Cache& cache, Pseudo pseudo);
[[nodiscard]] LoadedText load_text(TextFiles files, Pseudo pseudo = Pseudo::without);

}  // namespace xq
