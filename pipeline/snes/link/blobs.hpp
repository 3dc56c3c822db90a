// Finds room for blobs in the part of the ROM that is neither code nor languages.
#pragma once

#include <cstddef>
#include <vector>

#include "pipeline/base/files.hpp"

namespace xq {

/// Each blob's offset in the ROM file. None crosses a bank.
[[nodiscard]] std::vector<std::size_t> place_blobs(const Files& blobs, Findings& findings);

/// Assembly that exports each blob's address and size, and `languages`, where the first language starts.
[[nodiscard]] NamedBytes blob_exports(const Files& blobs, const std::vector<std::size_t>& offsets);

}  // namespace xq
