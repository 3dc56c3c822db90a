// Starts a language: its settings, its font and every key.
#pragma once

#include <filesystem>
#include <string>

#include "pipeline/text/load/project.hpp"
#include "pipeline/translate/edit/changes.hpp"

namespace xq::workbench {

struct LanguageRequest {
    std::string tag;             ///< As typed.
    std::filesystem::path font;  ///< If empty, one is found.
    int font_size = 0;           ///< 0 finds it.
    std::string fallback;
};

struct NewLanguage {
    std::string tag;
    edit::Changes changes;
    std::string summary;  ///< For people: what was chosen, and what to do next.
};

/// The source and the fonts must be whole. Throws CannotRun if the language exists, or there is no room for it.
[[nodiscard]] NewLanguage plan_language(const LanguageRequest& request, const std::filesystem::path& root,
                                        const Project& project, FontLibrary& fonts);

}  // namespace xq::workbench
