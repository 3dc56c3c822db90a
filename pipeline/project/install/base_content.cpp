#include "pipeline/project/install/base_content.hpp"

#include "pipeline/base/process.hpp"
#include "pipeline/project/install/template.hpp"

namespace xq {

std::string pack_base_content(const Files& content) {
    const TempDir folder;
    for (const auto& file : content) {
        write_file(folder.path() / file.name, file.bytes);
    }
    auto packed = run_process({"tar", "--create", "--gzip", "--file=-", "--sort=name", "--mtime=@0", "--owner=0",
                               "--group=0", "--numeric-owner", "--mode=u=rwX,go=rX", "."},
                              folder.path());
    if (packed.status != 0) {
        throw CannotRun("cannot pack the shipped content: " + packed.err, "install GNU tar and gzip");
    }
    return std::move(packed.out);
}

Files read_base_content(const std::filesystem::path& shipped, const std::filesystem::path& project) {
    const auto own = project / base_content_file;
    const auto archive = std::filesystem::exists(own) ? own : shipped.parent_path() / "content-1.0.0.tar.gz";
    const TempDir folder;
    const auto unpacked = run_process(
        {"tar", "--extract", "--gzip", "--no-same-owner", "--file", std::filesystem::absolute(archive).string()},
        folder.path());
    if (unpacked.status != 0) {
        throw CannotRun("cannot unpack " + archive.string() + ": " + unpacked.err,
                        "restore that file, and make sure that the disk has room");
    }
    return read_content(folder.path());
}

}  // namespace xq
