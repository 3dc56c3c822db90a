#include "tests/support/environment.hpp"

#include <cstdlib>
#include <iostream>
#include <string>
#include <utility>

namespace xq::test {
namespace {

bool has_skipped = false;

}  // namespace

std::filesystem::path source_dir() {
    return XQ_SOURCE_DIR;
}

std::filesystem::path program(std::string_view name) {
    return std::filesystem::path(XQ_PROGRAM_DIR) / name;
}

void report_skip(std::string_view reason) {
    std::cout << "SKIPPED: " << reason << '\n';
    has_skipped = true;
}

bool take_skip() {
    return std::exchange(has_skipped, false);
}

std::optional<std::filesystem::path> shared_file(std::string_view name) {
    auto path = source_dir().parent_path() / "shared" / name;
    if (std::filesystem::exists(path)) {
        return path;
    }
    report_skip("../shared/" + std::string(name) + " is absent");
    return std::nullopt;
}

bool full_run() {
    return std::getenv("XQ_FULL_TESTS") != nullptr;
}

OwnCache::OwnCache() {
    const auto users = user_cache_dir();
    setenv("XDG_CACHE_HOME", folder_.path().c_str(), 1);
    for (const auto* downloads : {"fonts", "player"}) {
        std::error_code ignored;
        std::filesystem::create_directories(user_cache_dir());
        std::filesystem::copy(users / downloads, user_cache_dir() / downloads, std::filesystem::copy_options::recursive,
                              ignored);
    }
}

}  // namespace xq::test
