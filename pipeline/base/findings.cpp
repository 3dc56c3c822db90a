#include "pipeline/base/findings.hpp"

#include <algorithm>
#include <mutex>
#include <set>
#include <tuple>

namespace xq {

const std::string* FileName::stored(std::string_view name) {
    static std::mutex mutex;
    static std::set<std::string, std::less<>> names;
    const std::lock_guard lock(mutex);
    return name.empty() ? &none : &*names.emplace(name).first;
}

std::string to_string(const Location& where) {
    std::string text = where.file;
    if (where.line > 0) {
        text += ":" + std::to_string(where.line);
        if (where.column > 0) {
            text += ":" + std::to_string(where.column);
        }
    }
    return text;
}

std::string counted(std::ptrdiff_t count, std::string_view noun) {
    return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

Finding& Findings::add(Finding finding) {
    return list_.emplace_back(std::move(finding));
}

Finding& Findings::error(std::string kind, Location where, std::string message, std::string fix) {
    return add({Severity::error, std::move(kind), where, std::move(message), std::move(fix)});
}

Finding& Findings::warning(std::string kind, Location where, std::string message, std::string fix) {
    return add({Severity::warning, std::move(kind), where, std::move(message), std::move(fix)});
}

void Findings::append(const Findings& other) {
    list_.insert(list_.end(), other.list_.begin(), other.list_.end());
}

void Findings::sort() {
    const auto key = [](const Finding& f) { return std::tie(f.severity, f.where, f.language, f.kind, f.message); };
    std::stable_sort(list_.begin(), list_.end(), [&](const auto& a, const auto& b) { return key(a) < key(b); });
    list_.erase(std::unique(list_.begin(), list_.end()), list_.end());
}

int Findings::count(Severity severity) const {
    return static_cast<int>(std::ranges::count(list_, severity, &Finding::severity));
}

}  // namespace xq
