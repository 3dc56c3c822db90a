// What a stage hands to the link stage and to the final write.
#pragma once

#include <functional>

#include "pipeline/base/cache.hpp"
#include "pipeline/base/files.hpp"
#include "pipeline/base/findings.hpp"
#include "pipeline/snes/assembly.hpp"

namespace xq {

struct StageOutput {
    /// Generated assembly: "name.s" is assembled, and "name.inc" can be included by any engine file.
    Files assembly;
    /// Data of at most 32 KiB each, which the link stage places within one bank and exports under its name.
    Files blobs;
    /// Files for the output folder, such as "music/title.spc".
    Files files;
    /// A PNG of each picture as the console shows it, under the picture's name.
    Files pictures;
    /// What the report says of them, in HTML.
    std::string gallery;
    /// For later stages and the symbol file: the includes' constants, and others that no assembly needs.
    Constants constants;
    std::vector<Include> includes;
    Findings findings;

    /// Adds "name.inc", which defines the constants and declares the labels. A file may include it more than once.
    void add_include(std::string_view name, const Constants& defined, const std::vector<std::string>& declared = {},
                     std::string_view more = {});
    void append(StageOutput other);
};

/// The output stored under the key; on a miss, what `make` gives.
[[nodiscard]] StageOutput cached_stage(Cache& cache, std::string_view key, const std::function<StageOutput()>& make);

}  // namespace xq
