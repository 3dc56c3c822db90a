// What the pages show of one language: its figures, and every string's glyphs.
#pragma once

#include <string>

#include "pipeline/snes/banks/pack.hpp"
#include "pipeline/text/typeset.hpp"

namespace xq {

class GlyphAtlas;
class JsonWriter;

/// The cartridge's strings by number, and then the terms without a box and the texts for use outside.
[[nodiscard]] std::vector<const SourceString*> reported_strings(const Script& script);

/// An object for one string as the language `tag` shows it. If it `lacks_glyphs`, their stand-ins are marked.
void write_entry(const LaidOutString& string, const std::string& tag, bool lacks_glyphs, GlyphAtlas& atlas,
                 JsonWriter& json);

/// A JSON object for the page's script.
[[nodiscard]] std::string report_part(const Script& script, const Language& language, const TypesetLanguage& typeset,
                                      const PackedLanguage& packed);

}  // namespace xq
