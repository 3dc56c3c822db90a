#include "pipeline/base/suggest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "pipeline/base/ranges.hpp"
#include "pipeline/base/unicode.hpp"

namespace xq {

int edit_distance(std::u32string_view a, std::u32string_view b) {
    std::vector<int> before_last(b.size() + 1);
    std::vector<int> last(b.size() + 1);
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        before_last.swap(last);
        last.swap(row);
        row[0] = static_cast<int>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], before_last[j - 2] + 1);
            }
        }
    }
    return row.back();
}

std::string suggest(std::string_view unknown, const std::vector<std::string>& names) {
    const auto known = filtered(names, [](const std::string& name) { return !name.empty(); });
    if (known.empty()) {
        return "remove it; there is nothing that it could name";
    }
    constexpr std::size_t longest_name = 64;
    const auto wanted = to_utf32(unknown).substr(0, longest_name);
    const auto distance = [&](const std::string& name) { return edit_distance(wanted, to_utf32(name)); };
    const auto& nearest = *std::ranges::min_element(known, {}, distance);
    constexpr std::size_t most_listed = 16;
    if (distance(nearest) <= std::max<int>(2, static_cast<int>(wanted.size()) / 2) || known.size() > most_listed) {
        return fmt::format("did you mean \"{}\"?", nearest);
    }
    return fmt::format("use one of: {}", fmt::join(known, ", "));
}

}  // namespace xq
