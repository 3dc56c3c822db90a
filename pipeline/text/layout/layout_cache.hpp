// Keeps the texts that one language has laid out, so that the next build shapes and breaks only what was edited.
#pragma once

#include <string>

#include "pipeline/base/memo.hpp"
#include "pipeline/text/fonts/font_library.hpp"
#include "pipeline/text/layout/compositor.hpp"
#include "pipeline/text/shape/glyph_numbers.hpp"

namespace xq {

/// Of the fonts, and of the libraries that lay text out, which the system can replace under an unchanged program.
[[nodiscard]] std::string layout_tools_digest(const FontLibrary& fonts);

/// It holds glyphs and their places, never a finding, so a kept layout is checked like a new one.
/// For one thread at a time.
class LayoutCache {
public:
    /// `tag` is the language that shows the texts, whichever language's compositor lays them out.
    LayoutCache(Cache& cache, const FontLibrary& fonts, const std::string& tag);

    /// Spares the language's layouts from Cache::drop_unused without reading them.
    static void keep(Cache& cache, const std::string& tag);

    /// What the compositor gives. Its glyphs belong to the fonts or to this object.
    [[nodiscard]] Composition compose(Compositor& compositor, const RichText& text, const Box& box, Hyphens hyphens);

    /// For the language's other results that depend on the fonts. They are saved with the layouts.
    [[nodiscard]] Memo& memo() { return memo_; }

    void save();

private:
    struct StoredGlyph;

    [[nodiscard]] std::string encode(const Composition& composition);
    [[nodiscard]] Composition decode(std::string_view record) const;

    Memo memo_;
    std::vector<Glyph> pictures_;
    GlyphNumbers numbers_;
};

}  // namespace xq
