#include "pipeline/drawing/recipe.hpp"

#include <algorithm>

namespace xq::recipes {

std::string substitute(std::string_view text, const Variables& variables) {
    constexpr std::size_t longest_result = 200;
    std::string result;
    for (auto start = text.find('$'); start != std::string_view::npos; start = text.find('$')) {
        const auto end = std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz", start + 1), text.size());
        const auto found = variables.find(text.substr(start + 1, end - start - 1));
        result += text.substr(0, start);
        result += found == variables.end() ? text.substr(start, end - start) : std::string_view(found->second);
        text.remove_prefix(end);
    }
    result += text;
    // Variables that are made of each other could otherwise grow without end.
    return result.substr(0, longest_result);
}

}  // namespace xq::recipes
