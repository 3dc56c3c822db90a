// Tells which of a map's entries or a list's items are the same ones in two versions of it.
#pragma once

#include <optional>
#include <vector>

#include "pipeline/translate/edit/merge.hpp"

namespace xq::edit {

/// For each part of one version, its place in the other.
using Pairing = std::vector<std::optional<std::size_t>>;

/// By key or name, and by having the same text.
[[nodiscard]] Pairing pair_equal(const std::vector<Part>& from, const std::vector<Part>& to, const MergeRules& rules);

/// Also pairs items that were edited: by likeness, and then by their place.
[[nodiscard]] Pairing pair_edited(const std::vector<Part>& from, const std::vector<Part>& to, const MergeRules& rules);

}  // namespace xq::edit
