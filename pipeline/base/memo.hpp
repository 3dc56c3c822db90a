// Thousands of small results in one entry of the cache, each found by what it was made from.
#pragma once

#include <tsl/robin_map.h>

#include <deque>
#include <string>

#include "pipeline/base/cache.hpp"
#include "pipeline/base/hash.hpp"

namespace xq {

/// For one thread at a time. What it gives lasts as long as it does.
class Memo {
public:
    /// `stamp` is of what all the results depend on.
    Memo(Cache& cache, std::string key, std::string stamp);
    Memo(const Memo&) = delete;
    Memo& operator=(const Memo&) = delete;

    [[nodiscard]] std::optional<std::string_view> find(std::string_view inputs);
    std::string_view put(std::string_view inputs, std::string result);

    /// A few results are quicker made again than all are written.
    [[nodiscard]] bool is_worth_saving() const { return added_.size() * 100 > entries_.size(); }
    /// Stores the results that were asked for, and no others.
    void save();

private:
    using Results = std::vector<std::pair<Digest, std::string_view>>;
    struct Entry {
        std::string_view result;
        bool used = false;
    };

    Cache& cache_;
    std::string key_;
    std::string stamp_;
    std::string stored_;
    std::deque<std::string> added_;  ///< The results that are not within `stored_`.
    tsl::robin_map<Digest, Entry, DigestHash> entries_;
};

/// What `make` gives, unless the memo has it. There may be none.
template <typename Make, typename Value = std::invoke_result_t<Make>>
[[nodiscard]] Value recall(Memo* memo, std::string_view inputs, const Make& make) {
    if (memo == nullptr) {
        return make();
    }
    const auto found = memo->find(inputs);
    return from_record<Value>(found ? *found : memo->put(inputs, to_record(make())));
}

}  // namespace xq
