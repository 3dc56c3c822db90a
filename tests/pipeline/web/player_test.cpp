#include "pipeline/web/player/player.hpp"

#include <fmt/core.h>

#include <catch2/catch.hpp>
#include <cstdlib>

#include "pipeline/base/hash.hpp"
#include "pipeline/base/image.hpp"
#include "pipeline/base/process.hpp"
#include "pipeline/web/player/emulator_store.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {
namespace {

namespace fs = std::filesystem;

class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::string& value) : name_(name) {
        if (const char* before = std::getenv(name)) {
            before_ = before;
        }
        setenv(name, value.c_str(), 1);
    }
    ~ScopedVariable() { before_ ? setenv(name_, before_->c_str(), 1) : unsetenv(name_); }

private:
    const char* name_;
    std::optional<std::string> before_;
};

// An empty cache, and an npm that counts its calls and hands out one small package.
struct PlayerWithFakeNpm {
    static constexpr const char* script = "window.fake = 1;";

    PlayerWithFakeNpm() {
        write_file(folder.path() / "package/fake.js", script);
        REQUIRE(run_process({"tar", "-czf", "fake.tgz", "package"}, folder.path()).status == 0);
        write_file(folder.path() / "npm", "#!/bin/sh\nprintf x >> \"${0%/*}/calls\"\ncp \"${0%/*}/fake.tgz\" .\n");
        fs::permissions(folder.path() / "npm", fs::perms::owner_all);
        pinned = sha256(read_file(folder.path() / "fake.tgz").value_or(""));
    }

    [[nodiscard]] PlayerPage make(const std::string& hash, const std::string& path = "fake.js") const {
        const Files sources = {{"rom/web/index.html", "<!-- styles --><!-- payload -->"},
                               {"rom/web/emulator.yaml",
                                fmt::format("packages:\n- npm: fake@1\n  sha256: {}\n  scripts: [{}]\n", hash, path)}};
        return make_player(sources, {}, "the ROM");
    }

    [[nodiscard]] std::size_t calls() const { return read_file(folder.path() / "calls").value_or("").size(); }
    [[nodiscard]] static fs::path kept_file() { return fs::directory_iterator(user_cache_dir() / "player")->path(); }

    TempDir folder;
    ScopedVariable cache{"XDG_CACHE_HOME", folder.path()};
    ScopedVariable programs{"PATH", folder.path().string() + ":/usr/bin:/bin"};
    std::string pinned;
};

}  // namespace

TEST_CASE_METHOD(PlayerWithFakeNpm, "the emulator is fetched once, and again if its copy is damaged", "[player]") {
    const auto page = make(pinned);
    CHECK(page.note.empty());
    CHECK_THAT(page.html, Catch::Contains(script_url(script)));
    CHECK(make(pinned).html == page.html);
    CHECK(calls() == 1);

    write_file(kept_file(), "damage" + read_file(kept_file()).value_or(""));
    CHECK(make(pinned).html == page.html);
    CHECK(calls() == 2);
}

TEST_CASE_METHOD(PlayerWithFakeNpm, "a package with another hash is refused, and not tried on every build",
                 "[player]") {
    const auto other = sha256("another package");
    for (int build = 0; build < 2; ++build) {
        const auto page = make(other);
        CHECK_THAT(page.note, Catch::Contains("fake@1 could not be fetched"));
        CHECK_THAT(page.html, Catch::Contains(data_url("application/octet-stream", "the ROM")) &&
                                  !Catch::Contains(script_url(script)));
    }
    CHECK(calls() == 1);

    fs::last_write_time(kept_file(), fs::file_time_type::clock::now() - std::chrono::hours(1));
    CHECK(make(other).note == make(other).note);
    CHECK(calls() == 2);
}

TEST_CASE_METHOD(PlayerWithFakeNpm, "the page says why it has no emulator", "[player]") {
    CHECK_THAT(make(pinned, "../calls").note, Catch::Contains("rom/web/emulator.yaml:4:"));
    CHECK_THAT(make(pinned, "absent.js").note, Catch::Contains("fake@1 has no file absent.js"));
    const ScopedVariable no_programs("PATH", (folder.path() / "package").string());
    CHECK_THAT(make(pinned).note, Catch::Contains("install npm"));
}

}  // namespace xq::test
