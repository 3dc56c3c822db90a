// What the report shows of one language: its figures, and every string's glyphs.
#pragma once

#include <string>

#include "pipeline/snes/banks/pack.hpp"
#include "pipeline/text/typeset.hpp"
#include "pipeline/web/report/json_writer.hpp"

namespace xq {

/// The strings and their atlas, as a JSON object that is left open. It needs no banks, so it is made beside them.
[[nodiscard]] JsonWriter begin_report_part(const TypesetLanguage& typeset);

/// Adds the figures, and gives the object for the page's script.
[[nodiscard]] std::string end_report_part(JsonWriter json, const Language& language, const Progress& progress,
                                          const PackedLanguage& packed);

}  // namespace xq
