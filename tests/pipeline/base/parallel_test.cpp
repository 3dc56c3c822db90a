#include "pipeline/base/parallel.hpp"

#include <atomic>
#include <catch2/catch.hpp>
#include <stdexcept>

TEST_CASE("a loop is finished though a job beside its own has thrown") {
    constexpr int steps = 100'000;
    for (int round = 0; round < 20; ++round) {
        std::atomic<int> done = 0;
        const auto run = [&] {
            xq::in_parallel({
                [&] { xq::parallel_for(steps, [&](std::size_t /*step*/) { ++done; }); },
                [] { throw std::runtime_error("refused"); },
            });
        };
        CHECK_THROWS_WITH(run(), "refused");
        // A job that has not begun may be left out.
        CHECK((done == 0 || done == steps));
    }
}
