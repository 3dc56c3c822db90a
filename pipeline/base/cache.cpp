#include "pipeline/base/cache.hpp"

#include <fstream>

#include "pipeline/base/files.hpp"
#include "pipeline/base/hash.hpp"

namespace xq {
namespace {

// The stamp is the end of the value. A stale entry may be large, and is not read beyond that.
std::optional<std::string> read_stamped(const std::filesystem::path& path, std::string_view stamp) {
    if (!stamp.empty()) {
        std::string found(stamp.size(), '\0');
        std::ifstream file(path, std::ios::binary);
        file.seekg(-static_cast<std::streamoff>(stamp.size() + Hasher::digest_size), std::ios::end);
        if (!file.read(found.data(), std::ssize(found)) || found != stamp) {
            return std::nullopt;
        }
    }
    auto entry = read_entry(path);
    if (!entry || !entry->ends_with(stamp)) {
        return std::nullopt;
    }
    entry->resize(entry->size() - stamp.size());
    return entry;
}

}  // namespace

std::optional<std::string> read_entry(const std::filesystem::path& path) {
    auto entry = read_file(path);
    if (!entry || entry->size() < Hasher::digest_size) {
        return std::nullopt;
    }
    const auto size = entry->size() - Hasher::digest_size;
    const std::string_view bytes = *entry;
    if (Hasher().add(bytes.substr(0, size)).digest() != bytes.substr(size)) {
        return std::nullopt;
    }
    entry->resize(size);
    return entry;
}

void write_entry(const std::filesystem::path& path, std::string value) {
    value += Hasher().add(value).digest();
    try {
        write_file(path, value, Owner::program);
    } catch (const CannotRun&) {
        // An entry that cannot be kept only costs the next run some time.
    }
}

Cache::Cache(std::filesystem::path folder, std::filesystem::path borrowed)
    : folder_(std::move(folder)), borrowed_(std::move(borrowed)) {}

std::filesystem::path Cache::entry_path(std::string_view key) {
    // Another build of this program may make other bytes from the same content.
    static const auto program = file_identity("/proc/self/exe");
    const auto name = Hasher().add(program).add(key).digest();
    const std::lock_guard lock(mutex_);
    used_.insert(name);
    return folder_ / name;
}

std::optional<std::string> Cache::get(std::string_view key, std::string_view stamp) {
    if (!is_on()) {
        return std::nullopt;
    }
    const auto path = entry_path(key);
    auto entry = read_stamped(path, stamp);
    return entry || borrowed_.empty() ? std::move(entry) : read_stamped(borrowed_ / path.filename(), stamp);
}

void Cache::put(std::string_view key, std::string value, std::string_view stamp) {
    if (is_on()) {
        write_entry(entry_path(key), std::move(value.append(stamp)));
    }
}

void Cache::drop_unused() {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored)) {
        if (!used_.contains(entry.path().filename())) {
            std::filesystem::remove(entry.path(), ignored);
        }
    }
}

}  // namespace xq
