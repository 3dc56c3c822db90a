// manifest.json: where everything is in the ROM, and what it was made from.
#pragma once

#include <string>

#include "pipeline/project/run.hpp"

namespace xq {

[[nodiscard]] std::string make_manifest(const Run& run);

struct BuildRecord {
    std::string content_digest;  ///< Empty if the manifest cannot be read.
    Pseudo pseudo = Pseudo::without;
    std::vector<std::string> languages;  ///< Their tags, in the cartridge's order.
};

[[nodiscard]] BuildRecord read_manifest(std::string_view manifest);

}  // namespace xq
