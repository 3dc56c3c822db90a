#include <catch2/catch.hpp>

#include "tests/support/environment.hpp"
#include "tests/support/project/faults.hpp"
#include "tests/support/project/project_copy.hpp"

using namespace xq;
using namespace xq::test;
using Catch::Contains;

namespace {

namespace fs = std::filesystem;

constexpr int killed_status = 128 + 9;

// Hidden files too, so that a leftover shows.
std::map<std::string, std::string> everything_in(const fs::path& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        files[entry.path().lexically_relative(folder)] = read_file(entry).value_or("a folder");
    }
    return files;
}

// `update` has to move the English from one file to a new one, which takes two renames.
struct RenamedSource : ProjectCopy {
    RenamedSource() : ProjectCopy(Start::cold) {
        for (const auto* name : {"art", "mml", "engine", "rom"}) {
            remove(name);
        }
        for (const auto& entry : fs::directory_iterator(path("strings"))) {
            const auto name = entry.path().filename();
            if (entry.is_directory() && name != "source" && name != "en" && name != "zh-Hant") {
                fs::remove_all(entry);
            }
        }
        fs::create_directory(path("strings/source/new"));
        fs::rename(path("strings/source/title.yaml"), path("strings/source/new/start.yaml"));
    }
};

}  // namespace

TEST_CASE("an update that is killed, or finds the disk full, at any step is finished or undone") {
    if (!can_inject_faults()) {
        return;
    }
    const auto [calls, fault] = GENERATE(table<std::string, std::string>(
        {{renames, killed}, {"fsync", killed}, {"write", killed}, {"write", disk_full}, {"/^mkdir", disk_full}}));
    const RenamedSource whole;
    const auto before = everything_in(whole.path());
    REQUIRE(whole.xqpack({"update"}).status == 0);
    const auto after = everything_in(whole.path());
    for (int step = 1;; ++step) {
        CAPTURE(calls, fault, step);
        const RenamedSource project;
        const int status = run_with_fault(calls, step, fault, project.command({"update"})).status;
        if (status == 0) {
            CHECK(step > 1);
            break;
        }
        REQUIRE(status == (fault == killed ? killed_status : 2));
        if (fault == killed) {
            REQUIRE(project.xqpack({"update", "--dry-run"}).status == 0);
        }
        const auto now = everything_in(project.path());
        CHECK((now == before || now == after));
    }
}

TEST_CASE("every draft is on the disk before the first rename") {
    if (!can_inject_faults()) {
        return;
    }
    const RenamedSource project;
    auto command = project.command({"update"});
    command.insert(command.begin(), {"strace", "-y", "-e", "trace=fsync,/^rename"});
    const auto calls = run_process(command).err;
    CHECK_THAT(calls.substr(0, calls.find("rename")),
               Contains("/strings/en/.xqpack-draft-") && Contains("/strings/en/new/.xqpack-draft-"));
}

TEST_CASE("a file that is edited after a kill keeps that edit") {
    if (!can_inject_faults()) {
        return;
    }
    const RenamedSource project;
    REQUIRE(run_with_fault(renames, 2, killed, project.command({"update"})).status == killed_status);
    const auto edited = project.read("strings/en/title.yaml") + "# Typed since.\n";
    project.write("strings/en/title.yaml", edited);
    const auto next = project.xqpack({"update"});
    CHECK(next.status == 2);
    CHECK_THAT(next.err, Contains("title.yaml.unfinished"));
    CHECK(project.read("strings/en/title.yaml") == edited);
}

TEST_CASE("a link has its target edited, and a read-only file is refused") {
    const RenamedSource project;
    fs::rename(project.path("strings/en/title.yaml"), project.path("shared.yaml"));
    fs::create_symlink("../../shared.yaml", project.path("strings/en/title.yaml"));
    fs::permissions(project.path("shared.yaml"), fs::perms::owner_read);
    const auto before = everything_in(project.path());
    const auto refused = project.xqpack({"update"});
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, Contains("strings/en/title.yaml is read-only"));
    CHECK((everything_in(project.path()) == before));

    fs::permissions(project.path("shared.yaml"), fs::perms::owner_write, fs::perm_options::add);
    REQUIRE(project.xqpack({"update"}).status == 0);
    CHECK(fs::is_symlink(project.path("strings/en/title.yaml")));
    CHECK(project.read("shared.yaml") != before.at("shared.yaml"));
}

TEST_CASE("an init that is cut short does not block the next") {
    if (!can_inject_faults()) {
        return;
    }
    const TempDir scratch;
    const auto init = [&](const char* name) {
        return std::vector<std::string>{program("xqpack").string(), "init", (scratch.path() / name).string()};
    };
    REQUIRE(run_process(init("whole")).status == 0);
    // Its last step is a rename for each file, and before those it writes each file.
    const auto files = static_cast<int>(everything_in(scratch.path() / "whole").size());
    const auto [calls, fault] =
        GENERATE(table<std::string, std::string>({{renames, killed}, {"write", killed}, {"write", disk_full}}));
    CHECK(run_with_fault(calls, files * 2 / 3, fault, init("cut")).status != 0);
    CHECK_FALSE(fs::is_empty(scratch.path() / "cut") == (fault == killed));
    CHECK(run_process(init("cut")).status == 0);
    CHECK((everything_in(scratch.path() / "cut") == everything_in(scratch.path() / "whole")));
}

TEST_CASE("output that cannot be written gives status 2") {
    const RenamedSource project;
    auto command = project.command({"update", "--dry-run"});
    command.insert(command.begin(), {"sh", "-c", "exec \"$@\" >/dev/full", "sh"});
    const auto result = run_process(command);
    CHECK(result.status == 2);
    CHECK_THAT(result.err, Contains("No space left"));
}
