// What a stage hands to the link stage and to the final write.
#pragma once

#include <functional>

#include "pipeline/base/cache.hpp"
#include "pipeline/base/files.hpp"
#include "pipeline/base/findings.hpp"

namespace xq {

struct StageOutput {
    /// Generated assembly: "name.s" is assembled, and "name.inc" can be included by any engine file.
    Files assembly;
    /// Data of at most 32 KiB each, which the link stage places within one bank and exports under its name.
    Files blobs;
    /// Files for the output folder, such as "music/title.spc".
    Files files;
    Findings findings;

    void append(StageOutput other);
};

/// The output stored under the key; on a miss, what `make` gives.
[[nodiscard]] StageOutput cached_stage(Cache& cache, std::string_view key, const std::function<StageOutput()>& make);

}  // namespace xq
