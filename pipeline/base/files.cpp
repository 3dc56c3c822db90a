#include "pipeline/base/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "pipeline/base/drafts.hpp"

namespace xq {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view scratch_prefix = "xqpack-scratch-";

int open_folder(const fs::path& folder) {
    return open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

// Those whose lock nobody holds belong to a process that was killed.
void remove_abandoned_scratch() {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(fs::temp_directory_path(ignored), ignored)) {
        struct stat status {};
        if (entry.path().filename().string().starts_with(scratch_prefix) && lstat(entry.path().c_str(), &status) == 0 &&
            S_ISDIR(status.st_mode) && status.st_uid == geteuid()) {
            const int descriptor = open_folder(entry);
            if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
                fs::remove_all(entry, ignored);
            }
            close(descriptor);
        }
    }
}

fs::path make_unique_folder(const fs::path& start) {
    std::string name = start.string() + "XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        cannot_write(name, std::strerror(errno));
    }
    return name;
}

// Holds this process's temporary folders, and is locked for as long as it lives.
struct ProcessScratch {
    fs::path path;

    ProcessScratch() {
        remove_abandoned_scratch();
        // Another process may take it for abandoned before it is locked.
        while (!fs::exists(path)) {
            path = make_unique_folder(fs::temp_directory_path() / scratch_prefix);
            flock(open_folder(path), LOCK_EX);
        }
        // The folders inside decide who may enter them.
        fs::permissions(path, fs::perms::group_exec | fs::perms::others_exec, fs::perm_options::add);
    }
    ~ProcessScratch() { rmdir(path.c_str()); }
    ProcessScratch(const ProcessScratch&) = delete;
    ProcessScratch& operator=(const ProcessScratch&) = delete;
};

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

void write_file(const fs::path& path, std::string_view bytes, Owner owner) {
    if (holds(path, bytes)) {
        return;
    }
    static std::atomic<int> serial = 0;
    const auto target = behind_links(path);
    const auto draft = target.parent_path() / fmt::format("{}{}-{}", draft_prefix, getpid(), serial++);
    write_draft(draft, target, bytes, owner);
    if (rename(draft.c_str(), target.c_str()) != 0) {
        const std::string cause = std::strerror(errno);
        unlink(draft.c_str());
        cannot_write(path, cause);
    }
}

void remove_unfinished_writes(const fs::path& folder) {
    remove_abandoned_scratch();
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
    static const ProcessScratch scratch;
    path_ = make_unique_folder(scratch.path / "");
}

TempDir::~TempDir() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

FolderLock::FolderLock(const fs::path& folder) {
    make_folders(folder);
    descriptor_ = open_folder(folder);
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
