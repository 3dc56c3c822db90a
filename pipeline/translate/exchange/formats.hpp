// Picks a format by a file's extension.
#pragma once

#include <filesystem>

#include "pipeline/translate/exchange/sheet.hpp"

namespace xq::exchange {

enum class Format { po, xliff, csv, xlsx };

/// Throws CannotRun for any other extension.
[[nodiscard]] Format format_of(const std::filesystem::path& file, bool reading);

[[nodiscard]] Spacing spacing_of(Format format);

[[nodiscard]] std::string write_sheet(const Sheet& sheet, Format format);

/// The file's bytes. One past the limit is a finding, and is not read. Throws CannotRun if it cannot be read.
[[nodiscard]] NamedBytes open_sheet(const std::filesystem::path& file, Findings& findings);

[[nodiscard]] Sheet read_sheet(const NamedBytes& file, Format format, const Tags& tags, Findings& findings);

}  // namespace xq::exchange
