#include "pipeline/web/diff/revision.hpp"

#include <fmt/core.h>

#include <sstream>

#include "pipeline/base/process.hpp"
#include "pipeline/base/unicode.hpp"
#include "pipeline/project/project_files.hpp"

namespace xq {
namespace {

namespace fs = std::filesystem;

std::string commit_named(const fs::path& project, const std::string& revision) {
    const auto cannot = [&](std::string_view cause, const std::string& fix) {
        return CannotRun(fmt::format("there is no project folder \"{}\", and {}", revision, cause), fix);
    };
    if (!find_program("git")) {
        throw cannot("git is not installed", "install git, or give the folder of an older copy");
    }
    if (const auto top = run_process({"git", "rev-parse", "--show-toplevel"}, project); top.status != 0) {
        throw cannot(fmt::format("git says: {}", trim(top.err)), "give the folder of an older copy");
    }
    const auto found =
        run_process({"git", "rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"}, project);
    if (found.status != 0) {
        throw cannot("no revision has that name",
                     "give a branch, a tag or a commit, such as main or HEAD~1; a shallow clone has to fetch it first");
    }
    return std::string(trim(found.out));
}

// A font that may not be published is in no commit. Its pin says whether it was the same then.
void lend_ignored_fonts(const fs::path& project, const fs::path& copy) {
    std::istringstream names(
        run_process({"git", "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "fonts"}, project).out);
    for (std::string name; std::getline(names, name, '\0');) {
        if (!fs::exists(copy / name)) {
            write_file(copy / name, read_file(project / name).value_or(""));
        }
    }
}

}  // namespace

fs::path copy_revision(const fs::path& project, const std::string& revision, const fs::path& scratch) {
    const auto folder = commit_named(project, revision) + ":./";
    const auto tree = run_process({"git", "rev-parse", "--verify", "--quiet", folder}, project);
    auto copy = scratch / "project";
    fs::create_directory(copy);
    if (tree.status == 0) {
        // Unlike `git archive`, this leaves nothing out. It works in an index of its own.
        const auto read = run_process(
            {"env", "GIT_INDEX_FILE=" + (scratch / "index").string(), "git", "-c", "core.splitIndex=false", "-c",
             "core.sparseCheckout=false", "-c", "core.fsmonitor=false", "--work-tree=" + copy.string(), "read-tree",
             "--reset", "-u", "--no-recurse-submodules", std::string(trim(tree.out))},
            project);
        if (read.status != 0) {
            throw CannotRun(fmt::format("git cannot read {}: {}", revision, trim(read.err)),
                            "fetch that revision, and make sure that the disk has room");
        }
    }
    if (!is_project(copy)) {
        throw CannotRun(fmt::format("at {}, this folder held no project", revision), "give a later revision");
    }
    lend_ignored_fonts(project, copy);
    return copy;
}

}  // namespace xq
