// What the report shows of one language: its figures, and every string's glyphs.
#pragma once

#include <string>

#include "pipeline/snes/banks/pack.hpp"
#include "pipeline/text/typeset.hpp"

namespace xq {

/// A JSON object for the page's script.
[[nodiscard]] std::string report_part(const Language& language, const TypesetLanguage& typeset,
                                      const PackedLanguage& packed);

}  // namespace xq
