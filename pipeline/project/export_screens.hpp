// The screens that go out with an exported file.
#pragma once

#include "pipeline/project/run.hpp"
#include "pipeline/translate/exchange/sheet.hpp"

namespace xq {

/// Gives each row that shows on a screen a picture of it, in the sheet's language, with the row's own box outlined. The
/// pictures' names start with `folder`. The run may have errors, but not in its art.
void add_screens(exchange::Sheet& sheet, const Run& run, const std::string& folder);

/// Writes the rows' pictures below `beside`, and removes those that an earlier export left in `folder`.
void write_screens(const exchange::Sheet& sheet, const std::filesystem::path& beside, const std::string& folder);

}  // namespace xq
