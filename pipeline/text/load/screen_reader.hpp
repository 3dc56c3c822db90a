// The `screens` of strings/boxes.yaml.
#pragma once

#include "pipeline/text/load/boxes.hpp"

namespace xq {

/// Adds the screens to a set that has its inks and boxes. Reports whatever the engine needs of them and does not find,
/// and whatever is in another's way.
void read_screens(const std::vector<yaml::Entry>& entries, const Needs& needs, BoxSet& set, Findings& findings);

}  // namespace xq
