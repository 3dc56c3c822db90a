#pragma once

#include "pipeline/text/load/project.hpp"
#include "pipeline/translate/exchange/sheet.hpp"

namespace xq::exchange {

inline constexpr std::string_view speaker_prefix = "speaker=";
inline constexpr std::string_view form_prefix = "form=";

/// A row for each sentence in each of its contexts, in the source's order, and one for each wording that the language
/// has for a speaker or a form.
[[nodiscard]] Sheet export_sheet(const Project& project, const Language& language);

}  // namespace xq::exchange
