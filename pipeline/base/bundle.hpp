// Several text files as one, which can still be read, searched and compared: each stands whole below a line with its
// name.
#pragma once

#include "pipeline/base/files.hpp"

namespace xq {

/// `preface` goes above the first. Every file has to end its last line.
[[nodiscard]] std::string pack_bundle(std::string_view preface, const Files& files);

/// The files of all the bundles.
[[nodiscard]] Files unpack_bundles(const Files& bundles, Findings& findings);

/// Where a place in one of their files is in the bundles. Any other place stays as it is.
[[nodiscard]] Location place_in_bundles(const Files& bundles, Location where);

/// As read_folder, and with those of the `bundled` files that the folder has no version of. If there are such, it need
/// not exist.
[[nodiscard]] Files read_folder_over(const Files& bundled, const std::filesystem::path& project,
                                     std::string_view folder, const std::vector<std::string_view>& extensions,
                                     Findings& findings);

}  // namespace xq
