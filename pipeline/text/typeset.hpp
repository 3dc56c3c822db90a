// Lays out and checks everything that one language shows, falling back where it has to.
#pragma once

#include <map>

#include "pipeline/text/check/dictionary.hpp"
#include "pipeline/text/check/tiles.hpp"
#include "pipeline/text/fonts/font_library.hpp"
#include "pipeline/text/layout/layout_cache.hpp"

namespace xq {

struct TypesetLanguage {
    LanguageLayout layout;
    /// A draft's own wordings that had errors, by string, for the report. The layout has the fallback in their place.
    std::map<int, LaidOutString> rejected;
    TilePlan tiles;
    Progress progress;
    Findings findings;
};

/// Languages can be typeset at the same time. The result points to glyphs that `fonts` and `layouts` own.
[[nodiscard]] TypesetLanguage typeset_language(const Project& project, const FontLibrary& fonts,
                                               const Language& language, LayoutCache* layouts = nullptr);

/// Whether another string of this one's menu or row needs the narrow chain. For a preview of one string.
[[nodiscard]] bool is_in_narrow_menu(const Project& project, const FontLibrary& fonts, const Language& language,
                                     int string);

}  // namespace xq
