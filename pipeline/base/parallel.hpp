#pragma once

#include <cstddef>
#include <functional>

namespace xq {

/// Calls work(0) … work(count - 1) on as many threads as there are cores. Rethrows the lowest index's exception.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace xq
