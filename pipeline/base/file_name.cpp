#include "pipeline/base/file_name.hpp"

#include <mutex>
#include <set>

namespace xq {

FileName::FileName(std::string_view name) {
    static std::mutex mutex;
    static std::set<std::string, std::less<>> names;
    // A reader names its file again and again.
    thread_local const std::string* last = nullptr;
    if (name.empty()) {
        return;
    }
    if (last == nullptr || *last != name) {
        const std::lock_guard lock(mutex);
        last = &*names.emplace(name).first;
    }
    stored_ = last;
}

const std::string& FileName::text() const {
    static const std::string none;
    return stored_ != nullptr ? *stored_ : none;
}

}  // namespace xq
