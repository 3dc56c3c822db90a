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

/// Where Debian's hyphen-* packages put their patterns.
inline constexpr const char* installed_patterns = "/usr/share/hyphen";

/// The same for hyphenation patterns, which are never downloaded. Only those with a hash may be the system's.
[[nodiscard]] std::optional<FontFiles> obtain_patterns(const FontSpec& spec, const std::filesystem::path& project,
                                                       Findings& findings);

}  // namespace xq
