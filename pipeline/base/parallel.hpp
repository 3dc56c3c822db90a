#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>

namespace xq {

/// Calls work(0) … work(count - 1) on as many threads as there are cores. Rethrows the lowest index's exception.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

/// The same for jobs of different kinds. They start in their order, so the longest should come first.
void in_parallel(std::initializer_list<std::function<void()>> jobs);

}  // namespace xq
