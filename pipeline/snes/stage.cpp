#include "pipeline/snes/stage.hpp"

#include <algorithm>
#include <iterator>

namespace xq {

void StageOutput::add_include(std::string_view name, const Constants& defined, const std::vector<std::string>& declared,
                              std::string_view more) {
    includes.push_back({std::string(name), defined, declared, std::string(more)});
    std::ranges::copy(defined, std::back_inserter(constants));
}

void StageOutput::append(StageOutput other) {
    std::ranges::move(other.assembly, std::back_inserter(assembly));
    std::ranges::move(other.blobs, std::back_inserter(blobs));
    std::ranges::move(other.files, std::back_inserter(files));
    std::erase_if(pictures, [&](const NamedBytes& own) { return find_file(other.pictures, own.name) != nullptr; });
    std::ranges::move(other.pictures, std::back_inserter(pictures));
    std::ranges::move(other.constants, std::back_inserter(constants));
    std::ranges::move(other.includes, std::back_inserter(includes));
    gallery += other.gallery;
    findings.append(other.findings);
}

StageOutput cached_stage(Cache& cache, std::string_view key, const std::function<StageOutput()>& make) {
    // A key leaves out where things were written, so a stage that has findings runs again and repeats them.
    return cache.recall(key, "", make, [](const StageOutput& output) { return output.findings.empty(); });
}

}  // namespace xq
