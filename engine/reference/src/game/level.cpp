#include "xqref/level.hpp"

#include <algorithm>

namespace xqref {

std::vector<std::string> level_names(int rungs) {
    std::vector<std::string> names{"easy", "normal", "hard"};
    for (int number = 1; number <= rungs; ++number) {
        names.push_back("rung-" + std::to_string(number));
    }
    return names;
}

std::optional<Level> level_named(std::string_view name) {
    const std::vector<std::string> names = level_names(rung_count);
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        return {};
    }
    const auto index = static_cast<int>(found - names.begin());
    const int past_hard = index - static_cast<int>(Level::hard);
    return past_hard > 0 ? rung(past_hard) : static_cast<Level>(index);
}

}  // namespace xqref
