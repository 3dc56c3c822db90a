// A font that is a PNG sheet of equal cells, with a text file that lists their characters row by row.
#pragma once

#include <filesystem>
#include <memory>

#include "pipeline/base/files.hpp"
#include "pipeline/text/fonts/face.hpp"

namespace xq {

[[nodiscard]] bool is_sheet(const std::filesystem::path& font);

/// NAME.txt for NAME.png.
[[nodiscard]] std::filesystem::path list_of_sheet(std::filesystem::path sheet);

/// Null, with findings, if either file is at fault or they do not match. A list that is missing has no bytes.
[[nodiscard]] std::unique_ptr<Face> open_sheet(const NamedBytes& png, const NamedBytes& list, Findings& findings);

}  // namespace xq
