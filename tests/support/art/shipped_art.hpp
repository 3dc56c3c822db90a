// The project's own art folder, for tests.
#pragma once

#include "pipeline/game/art/art.hpp"
#include "pipeline/game/diagrams/diagram.hpp"

namespace xq::test {

[[nodiscard]] const Files& art_files();

/// A different 11×11 pattern for each ideograph, so that no test needs the fonts.
[[nodiscard]] std::optional<Bitmap> patterned_glyph(char32_t character);

/// Converted once.
[[nodiscard]] const art::Artwork& shipped_art();

[[nodiscard]] const art::Picture& picture_named(const art::Artwork& artwork, std::string_view name);

[[nodiscard]] Diagram parse_diagram(const std::string& text, Findings& findings);

}  // namespace xq::test
