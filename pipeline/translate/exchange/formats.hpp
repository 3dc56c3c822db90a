// Picks a format by a file's extension.
#pragma once

#include <filesystem>

#include "pipeline/translate/exchange/sheet.hpp"

namespace xq::exchange {

enum class Format { po, xliff, csv };

/// Throws CannotRun for any other extension.
[[nodiscard]] Format format_of(const std::filesystem::path& file, bool reading);

[[nodiscard]] std::string write_sheet(const Sheet& sheet, Format format);

/// Reads the file in any encoding that decode_text knows. `tag` is the language that it should hold.
[[nodiscard]] Sheet read_sheet(const NamedBytes& file, Format format, const std::string& tag, Findings& findings);

}  // namespace xq::exchange
