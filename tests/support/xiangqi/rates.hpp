// Thresholds for tests that count successes in seeded trials.
#pragma once

#include <cmath>

namespace xq::test {

/// Three standard deviations below the mean. A player whose true rate is `rate` reaches it with all but about one seed
/// in 300, so a change that only reshuffles its luck does not fail the test.
[[nodiscard]] inline int least_successes(int trials, double rate) {
    return static_cast<int>(trials * rate - 3 * std::sqrt(trials * rate * (1 - rate)));
}

}  // namespace xq::test
