#include "tests/support/environment.hpp"

#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include <string>

namespace xq::test {

std::filesystem::path source_dir() {
    return XQ_SOURCE_DIR;
}

std::filesystem::path program(std::string_view name) {
    return std::filesystem::path(XQ_PROGRAM_DIR) / name;
}

void report_skip(std::string_view reason) {
    std::cout << "SKIPPED: " << reason << '\n';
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

ScratchDir::ScratchDir() {
    std::string name = (std::filesystem::temp_directory_path() / "xqpack-test-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) {
        throw std::runtime_error("cannot make a scratch folder");
    }
    path_ = name;
}

ScratchDir::~ScratchDir() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace xq::test
