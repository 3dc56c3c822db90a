// Finds font files on this machine, or fetches them.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/text/fonts/font_list.hpp"

namespace xq {

struct FontFiles {
    std::string name;
    std::string sha256;
    std::vector<std::string> faces;  ///< One file's bytes, or a substitute's slices.
};

/// A font without a hash is the file project/fonts/FILE, or FILE in $XQPACK_FONT_DIR. One with a hash is also looked
/// for in the user's cache and in ../shared/fonts, else downloaded, and is then kept in the user's cache.
/// `notes` gets a sentence for the user when something is downloaded, or a substitute is used.
[[nodiscard]] std::optional<FontFiles> obtain_font(const FontSpec& spec, const std::filesystem::path& project,
                                                   Findings& findings, std::vector<std::string>& notes);

}  // namespace xq
