// Where a test finds the checkout, the built programs and the public test data.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace xq::test {

[[nodiscard]] std::filesystem::path source_dir();

/// A program of this build, such as "xqpack".
[[nodiscard]] std::filesystem::path program(std::string_view name);

/// Prints the line by which test.sh counts a skip.
void report_skip(std::string_view reason);

/// A file of ../shared, such as "rules/perft.jsonl". If it is absent, reports a skip and gives nothing.
[[nodiscard]] std::optional<std::filesystem::path> shared_file(std::string_view name);

/// True under `./test.sh --full`, when long tests run whole and not on their seeded share.
[[nodiscard]] bool full_run();

/// A new empty folder that is removed with this object.
class ScratchDir {
public:
    ScratchDir();
    ~ScratchDir();
    ScratchDir(const ScratchDir&) = delete;
    ScratchDir& operator=(const ScratchDir&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace xq::test
