// Where a test finds the checkout, the built programs and the public test data.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "pipeline/base/files.hpp"

namespace xq::test {

[[nodiscard]] std::filesystem::path source_dir();

/// A program of this build, such as "xqpack".
[[nodiscard]] std::filesystem::path program(std::string_view name);

/// Prints the reason, and makes the case count as skipped.
void report_skip(std::string_view reason);
/// Whether a skip was reported since the last call.
[[nodiscard]] bool take_skip();

/// A file of ../shared, such as "rules/perft.jsonl". If it is absent, reports a skip and gives nothing.
[[nodiscard]] std::optional<std::filesystem::path> shared_file(std::string_view name);

/// True under `./test.sh --full`, when long tests run whole and not on their seeded share.
[[nodiscard]] bool full_run();

/// Points this process and its children to a scratch cache, which starts with a copy of the user's downloads.
class OwnCache {
public:
    OwnCache();

private:
    TempDir folder_;
};

}  // namespace xq::test
