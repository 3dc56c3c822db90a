// Reading and writing whole files. Bytes are held in std::string throughout the pipeline.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/base/findings.hpp"

namespace xq {

struct NamedBytes {
    std::string name;  ///< For a project's file, its path from the project, with forward slashes.
    std::string bytes;

    bool operator==(const NamedBytes&) const = default;
};

using Files = std::vector<NamedBytes>;

inline constexpr std::size_t max_file_bytes = std::size_t{8} << 20;

[[nodiscard]] const NamedBytes* find_file(const Files& files, std::string_view name);

/// Nothing if the path is not a readable regular file.
[[nodiscard]] std::optional<std::string> read_file(const std::filesystem::path& path);

/// Differs whenever the file has been replaced or written; "" if there is none.
[[nodiscard]] std::string file_identity(const std::filesystem::path& path);

/// Every file below project/folder with one of the extensions (".yaml"), sorted by name. Hidden files and editors'
/// leftovers are passed over. A file that is unreadable or larger than max_file_bytes is a finding.
[[nodiscard]] Files read_folder(const std::filesystem::path& project, std::string_view folder,
                                const std::vector<std::string_view>& extensions, Findings& findings);

enum class Owner {
    user,
    program,  ///< Its files can be made again, so nobody waits for the disk.
};

/// Replaces the file in one step, making its folders. Leaves an identical file untouched. Throws CannotRun.
void write_file(const std::filesystem::path& path, std::string_view bytes, Owner owner = Owner::user);

/// Removes what a killed write_file left below the folder. Nothing may be writing there.
void remove_unfinished_writes(const std::filesystem::path& folder);

/// The folder for downloads that all of a user's projects share.
[[nodiscard]] std::filesystem::path user_cache_dir();

/// A new empty folder that is removed with this object.
class TempDir {
public:
    TempDir();
    ~TempDir();
    TempDir(const TempDir&) = delete;
    TempDir& operator=(const TempDir&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// Holds a folder for one writer at a time, waiting for its turn. The system frees it if the process is killed.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    int descriptor_;
};

}  // namespace xq
