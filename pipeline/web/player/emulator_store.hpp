// Fetches the browser's emulator, and other pinned packages, once, and keeps them in the user's cache.
#pragma once

#include <string>

#include "pipeline/base/files.hpp"

namespace xq {

/// `list` is rom/web/emulator.yaml. Throws CannotRun if the list is at fault or a package cannot be had.
void embed_emulator(std::string& markup, const NamedBytes& list);

/// The first file of each package of such a list, under the package's name, and the others as "NAME/PATH".
[[nodiscard]] Files package_files(const NamedBytes& list);

/// Adds an element that holds a file for the page's scripts, which find it by its name.
void embed_file(std::string& markup, std::string_view name, std::string_view bytes);

[[nodiscard]] std::string script_url(std::string_view script);

}  // namespace xq
