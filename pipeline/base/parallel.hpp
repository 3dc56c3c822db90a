#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>

namespace xq {

/// Calls work(0) … work(count - 1) on oneTBB's threads, whose headers are too slow to compile for every caller.
/// It returns only when all are done, or throws what one of them threw.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

/// The same for jobs of different kinds.
void in_parallel(std::initializer_list<std::function<void()>> jobs);

}  // namespace xq
