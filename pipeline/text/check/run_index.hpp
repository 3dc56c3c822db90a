// Narrows down which sentences are worth comparing, so that matching many takes linear time.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

namespace xq {

/// Finds texts by the rare runs of letters that they share with another.
class RunIndex {
public:
    explicit RunIndex(const std::vector<std::u32string_view>& texts);

    /// The places of a few texts that share the most with this one. Of a short list, all.
    [[nodiscard]] std::vector<std::size_t> likeliest(std::u32string_view text) const;

private:
    std::size_t count_;
    std::unordered_map<std::u32string_view, std::vector<std::size_t>> holders_;
};

}  // namespace xq
