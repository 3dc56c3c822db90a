#include "pipeline/base/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <cstring>

namespace xq {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_prefix = ".xqpack-draft-";

[[noreturn]] void cannot_write(const fs::path& path, const std::string& cause) {
    throw CannotRun(fmt::format("cannot write {}: {}", path.string(), cause),
                    "make sure that the folder is yours to write and that the disk has room");
}

void make_folders(const fs::path& folder) {
    std::error_code error;
    if (!folder.empty() && !fs::create_directories(folder, error) && error) {
        cannot_write(folder, error.message());
    }
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
    return true;
}

// Piece by piece, as a changed file mostly differs early.
bool holds(const fs::path& path, std::string_view bytes) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) {
        return false;
    }
    std::array<char, 1 << 16> piece;
    ssize_t count = 0;
    while ((count = read(descriptor, piece.data(), piece.size())) > 0 &&
           bytes.starts_with(std::string_view(piece.data(), count))) {
        bytes.remove_prefix(count);
    }
    close(descriptor);
    return count == 0 && bytes.empty();
}

// Hidden files, Office's lock files and Emacs's auto-saves.
bool is_leftover(const fs::path& path) {
    const auto name = path.filename().string();
    return name.starts_with('.') || name.starts_with("~$") || name.starts_with('#');
}

void read_project_file(const fs::path& path, const std::string& name, Files& files, Findings& findings) {
    std::error_code error;
    const auto size = fs::file_size(path, error);
    if (!error && size > max_file_bytes) {
        findings.error("limit", {name, 1}, fmt::format("this file has {} bytes; the limit is {}", size, max_file_bytes),
                       "split it into smaller files");
    } else if (auto bytes = read_file(path)) {
        files.push_back({name, std::move(*bytes)});
    } else {
        findings.error("unreadable", {name, 1}, "this file cannot be read",
                       "make it an ordinary file that you may read, or remove it");
    }
}

}  // namespace

const NamedBytes* find_file(const Files& files, std::string_view name) {
    const auto found = std::ranges::find(files, name, &NamedBytes::name);
    return found == files.end() ? nullptr : &*found;
}

std::optional<std::string> read_file(const fs::path& path) {
    // Non-blocking, so that a pipe by this name is refused and not waited for.
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) {
        return std::nullopt;
    }
    std::optional<std::string> bytes;
    struct stat status {};
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        bytes.emplace(status.st_size, '\0');
        std::size_t done = 0;
        ssize_t count = 0;
        while (done < bytes->size() && (count = read(descriptor, bytes->data() + done, bytes->size() - done)) > 0) {
            done += count;
        }
        bytes->resize(done);
        if (count < 0) {
            bytes.reset();
        }
    }
    close(descriptor);
    return bytes;
}

std::string file_identity(const fs::path& path) {
    struct stat status {};
    return stat(path.c_str(), &status) != 0 ? ""
                                            : fmt::format("{} {} {} {}\n", status.st_ino, status.st_size,
                                                          status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

Files read_folder(const fs::path& project, std::string_view folder, const std::vector<std::string_view>& extensions,
                  Findings& findings) {
    Files files;
    std::error_code error;
    const auto top = project / folder;
    const auto project_length = top.native().size() - folder.size();
    fs::recursive_directory_iterator entry(top, error);
    for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        const auto& path = entry->path();
        if (is_leftover(path)) {
            entry.disable_recursion_pending();
        } else if (std::ranges::count(extensions, path.extension().string()) > 0) {
            read_project_file(path, path.native().substr(project_length), files, findings);
        }
    }
    if (error) {
        findings.error("unreadable", {std::string(folder)}, "this folder cannot be read: " + error.message(),
                       "restore it, and make sure that you may read all of it");
    }
    std::ranges::sort(files, {}, &NamedBytes::name);
    return files;
}

void write_file(const fs::path& path, std::string_view bytes) {
    struct stat old {};
    const bool exists = stat(path.c_str(), &old) == 0;
    if (exists && S_ISREG(old.st_mode) && static_cast<std::size_t>(old.st_size) == bytes.size() && holds(path, bytes)) {
        return;
    }
    make_folders(path.parent_path());
    static std::atomic<int> serial = 0;
    const auto draft = path.parent_path() / fmt::format("{}{}-{}", draft_prefix, getpid(), serial++);
    const int descriptor = open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        cannot_write(path, std::strerror(errno));
    }
    const bool written = write_all(descriptor, bytes) && (!exists || fchmod(descriptor, old.st_mode & 0777) == 0);
    if (close(descriptor) != 0 || !written || rename(draft.c_str(), path.c_str()) != 0) {
        const std::string cause = std::strerror(errno);
        unlink(draft.c_str());
        cannot_write(path, cause);
    }
}

void remove_unfinished_writes(const fs::path& folder) {
    // The pipeline writes no deeper, and the folder may be a large one of the user's.
    constexpr int deepest = 1;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error); !error && entry != fs::recursive_directory_iterator();
         entry.increment(error)) {
        if (entry.depth() == deepest) {
            entry.disable_recursion_pending();
        }
        if (entry->path().filename().string().starts_with(draft_prefix)) {
            unlink(entry->path().c_str());
        }
    }
}

fs::path user_cache_dir() {
    if (const char* cache = std::getenv("XDG_CACHE_HOME"); cache != nullptr && *cache != '\0') {
        return fs::path(cache) / "xqpack";
    }
    if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0') {
        return fs::path(home) / ".cache" / "xqpack";
    }
    return fs::temp_directory_path() / fmt::format("xqpack-cache-{}", getuid());
}

TempDir::TempDir() {
    std::string name = (fs::temp_directory_path() / "xqpack-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) {
        cannot_write(name, std::strerror(errno));
    }
    path_ = name;
}

TempDir::~TempDir() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

FolderLock::FolderLock(const fs::path& folder) {
    make_folders(folder);
    descriptor_ = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor_ < 0) {
        cannot_write(folder, std::strerror(errno));
    }
    while (flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
    }
}

FolderLock::~FolderLock() {
    close(descriptor_);
}

}  // namespace xq
