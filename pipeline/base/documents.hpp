// Parses many YAML files at once. Parsing is the slowest part of a small rebuild, so trees are cached.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pipeline/base/cache.hpp"
#include "pipeline/base/yaml.hpp"

namespace xq::yaml {

struct Document {
    std::string name;
    std::optional<Node> root;  ///< Nothing if the file is broken.
    Findings findings;
};

[[nodiscard]] std::vector<Document> parse_all(const Files& files, Cache& cache);

}  // namespace xq::yaml
