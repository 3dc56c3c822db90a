#include "pipeline/base/cache.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include "pipeline/base/hash.hpp"
#include "pipeline/base/records.hpp"

namespace xq {
namespace {

// Another build of this program may make other bytes from the same content.
const std::string& program_identity() {
    static const std::string identity = [] {
        struct stat status {};
        stat("/proc/self/exe", &status);
        return fmt::format("{} {} {}", status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
    }();
    return identity;
}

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

std::string encode_stage(const StageOutput& output) {
    RecordWriter writer;
    for (const Files* files : {&output.assembly, &output.blobs, &output.files}) {
        writer.number(files->size());
        for (const auto& file : *files) {
            writer.text(file.name);
            writer.text(file.bytes);
        }
    }
    return std::move(writer).take();
}

StageOutput decode_stage(std::string_view bytes) {
    RecordReader reader(bytes);
    StageOutput output;
    for (Files* files : {&output.assembly, &output.blobs, &output.files}) {
        files->resize(reader.number());
        for (auto& file : *files) {
            file.name = reader.text();
            file.bytes = reader.text();
        }
    }
    return output;
}

}  // namespace

Cache::Cache(std::filesystem::path folder, std::filesystem::path borrowed)
    : folder_(std::move(folder)), borrowed_(std::move(borrowed)) {}

std::filesystem::path Cache::entry_path(std::string_view key) {
    const auto name = Hasher().add(program_identity()).add(key).digest();
    const std::lock_guard lock(mutex_);
    used_.insert(name);
    return folder_ / name;
}

std::optional<std::string> Cache::get(std::string_view key) {
    if (!is_on()) {
        return std::nullopt;
    }
    const auto path = entry_path(key);
    auto entry = read_entry(path);
    return entry || borrowed_.empty() ? std::move(entry) : read_entry(borrowed_ / path.filename());
}

void Cache::put(std::string_view key, std::string value) {
    try {
        if (is_on()) {
            value += Hasher().add(value).digest();
            const auto path = entry_path(key);
            // ext4 sends a file to the disk before it may replace another. An entry has its digest for that.
            std::error_code ignored;
            std::filesystem::remove(path, ignored);
            write_file(path, value);
        }
    } catch (const CannotRun&) {
        // An entry that cannot be kept only costs the next run some time.
    }
}

StageOutput Cache::stage(std::string_view key, const std::function<StageOutput()>& make) {
    if (const auto stored = get(key)) {
        return decode_stage(*stored);
    }
    auto output = make();
    // Findings are not stored, so a stage that has any runs again and repeats them.
    if (output.findings.empty()) {
        put(key, encode_stage(output));
    }
    return output;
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
