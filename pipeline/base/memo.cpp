#include "pipeline/base/memo.hpp"

namespace xq {

Memo::Memo(Cache& cache, std::string key, std::string stamp)
    : cache_(cache), key_(std::move(key)), stamp_(std::move(stamp)), stored_(cache.get(key_, stamp_).value_or("")) {
    const auto results = from_record<Results>(stored_);
    entries_.reserve(results.size());
    for (const auto& [digest, result] : results) {
        entries_[digest].result = result;
    }
}

std::optional<std::string_view> Memo::find(std::string_view inputs) {
    const auto found = entries_.find(digest_of(inputs));
    if (found == entries_.end()) {
        return std::nullopt;
    }
    found.value().used = true;
    return found->second.result;
}

std::string_view Memo::put(std::string_view inputs, std::string result) {
    return (entries_[digest_of(inputs)] = {added_.emplace_back(std::move(result)), true}).result;
}

void Memo::save() {
    Results results;
    std::size_t size = 0;
    for (const auto& [digest, entry] : entries_) {
        if (entry.used) {
            results.emplace_back(digest, entry.result);
            size += 2 * sizeof digest + entry.result.size();
        }
    }
    RecordWriter write;
    write.bytes.reserve(size);
    write(results);
    cache_.put(key_, std::move(write.bytes), stamp_);
}

}  // namespace xq
