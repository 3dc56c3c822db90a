// Results kept between builds, keyed by the content that they were made from.
#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_set>

#include "pipeline/base/records.hpp"

namespace xq {

/// A file with its digest behind it. One that is damaged reads as absent, and one that cannot be written is let go.
[[nodiscard]] std::optional<std::string> read_entry(const std::filesystem::path& path);
void write_entry(const std::filesystem::path& path, std::string value);

/// Safe to share between threads. An entry that is damaged, or that another xqpack wrote, counts as absent.
class Cache {
public:
    /// Keeps nothing.
    Cache() = default;
    /// What `folder` lacks is looked for in `borrowed`, which is only read.
    explicit Cache(std::filesystem::path folder, std::filesystem::path borrowed = {});

    [[nodiscard]] bool is_on() const { return !folder_.empty(); }

    /// `key` and `stamp` hold digests of everything that the value depends on. An entry replaces one with another
    /// stamp, so builds that fail, and tidy nothing, do not pile them up.
    [[nodiscard]] std::optional<std::string> get(std::string_view key, std::string_view stamp = {});
    void put(std::string_view key, std::string value, std::string_view stamp = {});

    /// The value under the key, or else what `make` gives, which is then stored if `is_good` says so.
    template <typename Make, typename Value = std::invoke_result_t<Make>>
    [[nodiscard]] Value recall(std::string_view key, std::string_view stamp, const Make& make,
                               std::type_identity_t<bool (*)(const Value&)> is_good = nullptr) {
        if (const auto stored = get(key, stamp)) {
            return from_record<Value>(*stored);
        }
        auto value = make();
        if (is_on() && (is_good == nullptr || is_good(value))) {
            put(key, to_record(value), stamp);
        }
        return value;
    }

    /// Spares the entry from `drop_unused` without reading it.
    void keep(std::string_view key) { std::ignore = entry_path(key); }

    /// Removes the entries that this object has not been asked for.
    void drop_unused();

private:
    [[nodiscard]] std::filesystem::path entry_path(std::string_view key);

    std::filesystem::path folder_;
    std::filesystem::path borrowed_;
    std::mutex mutex_;
    std::unordered_set<std::string> used_;  ///< File names.
};

}  // namespace xq
