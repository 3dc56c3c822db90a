// Kingma and Ba's gradient descent, for one number.
#pragma once

#include <algorithm>
#include <cmath>

namespace xqref::tuner {

class Adam {
public:
    /// How far to move on this step of so many: about 1 at first, and nothing by the last.
    [[nodiscard]] float stride(float slope, int step, int steps) {
        momentum_ += 0.1F * (slope - momentum_);
        energy_ += std::max(0.01F, 1 / static_cast<float>(step + 1)) * (slope * slope - energy_);
        const float rate = 1 - static_cast<float>(step) / static_cast<float>(steps);
        return -rate * momentum_ / (std::sqrt(energy_) + 1e-12F);
    }

private:
    float momentum_ = 0;
    float energy_ = 0;
};

}  // namespace xqref::tuner
