#include "pipeline/base/stage.hpp"

#include <algorithm>
#include <iterator>

namespace xq {

void StageOutput::append(StageOutput other) {
    std::ranges::move(other.assembly, std::back_inserter(assembly));
    std::ranges::move(other.blobs, std::back_inserter(blobs));
    std::ranges::move(other.files, std::back_inserter(files));
    findings.append(other.findings);
}

}  // namespace xq
