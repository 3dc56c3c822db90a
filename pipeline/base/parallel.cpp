#include "pipeline/base/parallel.hpp"

#include <tbb/parallel_for.h>

namespace xq {

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
    // Otherwise an exception in an outer loop would end this one early, and its caller would go on with half the
    // results.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::parallel_for(std::size_t{0}, count, work, tbb::simple_partitioner(), context);
}

void in_parallel(std::initializer_list<std::function<void()>> jobs) {
    parallel_for(jobs.size(), [&](std::size_t index) { std::data(jobs)[index](); });
}

}  // namespace xq
