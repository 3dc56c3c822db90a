#include "pipeline/base/memo.hpp"

#include "pipeline/base/records.hpp"

namespace xq {

Memo::Memo(Cache& cache, std::string key, std::string stamp)
    : cache_(cache), key_(std::move(key)), stamp_(std::move(stamp)), stored_(cache.get(key_, stamp_).value_or("")) {
    RecordReader reader(stored_);
    std::vector<Digest> digests;
    reader.array(digests);
    entries_.reserve(digests.size());
    for (const Digest& digest : digests) {
        entries_[digest].result = reader.view();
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
    std::vector<Digest> digests;
    std::size_t size = 0;
    for (const auto& [digest, entry] : entries_) {
        if (entry.used) {
            digests.push_back(digest);
            size += 2 * sizeof digest + entry.result.size();
        }
    }
    RecordWriter writer;
    writer.reserve(size);
    writer.array(digests);
    for (const Digest& digest : digests) {
        writer.text(entries_[digest].result);
    }
    cache_.put(key_, std::move(writer).take(), stamp_);
}

}  // namespace xq
