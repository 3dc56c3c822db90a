#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace xq::workbench {

/// The upright fonts of normal weight in which fontconfig finds all the letters, the most promising first.
[[nodiscard]] std::vector<std::filesystem::path> installed_fonts_with(const std::u32string& letters);

}  // namespace xq::workbench
