#include "pipeline/base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

namespace xq {

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::vector<std::exception_ptr> failures(count);
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (auto index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                failures[index] = std::current_exception();
            }
        }
    };
    {
        static const std::size_t cores = std::thread::hardware_concurrency();
        const auto threads = std::min(count, cores);
        std::vector<std::jthread> others;
        for (std::size_t i = 1; i < threads; ++i) {
            others.emplace_back(drain);
        }
        drain();
    }
    for (const auto& failure : failures) {
        if (failure) {
            std::rethrow_exception(failure);
        }
    }
}

void in_parallel(std::initializer_list<std::function<void()>> jobs) {
    parallel_for(jobs.size(), [&](std::size_t index) { std::data(jobs)[index](); });
}

}  // namespace xq
