#include "pipeline/base/drafts.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <tuple>

#include "pipeline/base/findings.hpp"

namespace xq {
namespace {

namespace fs = std::filesystem;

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

}  // namespace

void cannot_write(const fs::path& path, const std::string& cause) {
    throw CannotRun(fmt::format("cannot write {}: {}", path.string(), cause),
                    "make sure that the folder is yours to write and that the disk has room");
}

void make_folders(const fs::path& folder) {
    std::error_code error;
    if (!folder.empty() && !fs::create_directories(folder, error) && error) {
        cannot_write(folder, error.message());
    }
}

fs::path behind_links(const fs::path& path) {
    std::error_code error;
    const auto target = fs::is_symlink(path, error) ? fs::canonical(path, error) : path;
    return error ? path : target;
}

// Piece by piece, as a changed file mostly differs early.
bool holds(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    const int descriptor = fs::file_size(path, error) == bytes.size() ? open(path.c_str(), O_RDONLY | O_CLOEXEC) : -1;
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

void write_draft(const fs::path& draft, const fs::path& target, std::string_view bytes, Owner owner) {
    struct stat old {};
    const bool exists = stat(target.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        cannot_write(target, "it is not an ordinary file");
    }
    make_folders(draft.parent_path());
    const int descriptor = open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666);
    if (descriptor < 0) {
        cannot_write(target, std::strerror(errno));
    }
    // ext4 sends a file to the disk before it may replace another, unless its room was set aside.
    if (exists && owner == Owner::program) {
        std::ignore = fallocate(descriptor, 0, 0, std::ssize(bytes));
    }
    const bool written = write_all(descriptor, bytes) && (!exists || fchmod(descriptor, old.st_mode & 0777) == 0);
    if (close(descriptor) != 0 || !written) {
        const std::string cause = std::strerror(errno);
        unlink(draft.c_str());
        cannot_write(target, cause);
    }
}

void sync_to_disk(const fs::path& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    // EINVAL is a file system that cannot sync this kind of file, such as a shared folder's.
    const int error = descriptor >= 0 && (fsync(descriptor) == 0 || errno == EINVAL) ? 0 : errno;
    close(descriptor);
    if (error != 0) {
        cannot_write(path, std::strerror(error));
    }
}

}  // namespace xq
