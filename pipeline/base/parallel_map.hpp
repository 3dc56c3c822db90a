#pragma once

#include <vector>

#include "pipeline/base/findings.hpp"
#include "pipeline/base/parallel.hpp"

namespace xq {

/// The results of work(0, findings) … work(count - 1, findings), made in parallel. The findings keep that order.
template <typename Work>
[[nodiscard]] auto parallel_map(std::size_t count, Findings& findings, const Work& work) {
    std::vector<std::invoke_result_t<Work, std::size_t, Findings&>> results(count);
    std::vector<Findings> found(count);
    parallel_for(count, [&](std::size_t index) { results[index] = work(index, found[index]); });
    for (const auto& each : found) {
        findings.append(each);
    }
    return results;
}

}  // namespace xq
