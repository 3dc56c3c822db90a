// The shipped project in its source language, to be edited, checked and built in this process.
#pragma once

#include <catch2/catch.hpp>

#include "pipeline/project/run.hpp"
#include "rom/host/cartridge.hpp"
#include "tests/support/project/project_copy.hpp"

namespace xq::test {

class Trial {
public:
    Trial() {
        for (const auto& entry : std::filesystem::directory_iterator(files.path("strings"))) {
            if (const auto name = entry.path().filename();
                entry.is_directory() && name != "source" && name != "zh-Hant") {
                std::filesystem::remove_all(entry.path());
            }
        }
    }

    /// Counting from 1.
    [[nodiscard]] int line_of(const std::string& file, const std::string& text) const {
        const auto bytes = files.read(file);
        REQUIRE(bytes.find(text) != std::string::npos);
        return 1 + static_cast<int>(std::ranges::count(bytes.substr(0, bytes.find(text)), '\n'));
    }

    [[nodiscard]] Run check() { return run_stages(files.path(), {}, cache_); }

    [[nodiscard]] std::vector<Finding> errors() {
        auto all = check().findings.list();
        std::erase_if(all, [](const Finding& finding) { return finding.severity != Severity::error; });
        return all;
    }

    /// Fails the test unless there is exactly one.
    [[nodiscard]] Finding only_error() {
        const auto all = errors();
        for (const auto& error : all) {
            UNSCOPED_INFO(to_string(error.where) << ": " << error.message);
        }
        REQUIRE(all.size() == 1);
        return all.front();
    }

    /// Fails the test if there is an error.
    [[nodiscard]] Run build() {
        auto run = run_stages(files.path(), {.wants_rom = true}, cache_);
        for (const auto& finding : run.findings.list()) {
            if (finding.severity == Severity::error) {
                FAIL(to_string(finding.where) << ": " << finding.message);
            }
        }
        return run;
    }

    ProjectCopy files;

private:
    Cache cache_{files.path("out/.cache")};
};

inline host::Cartridge cartridge_of(const Run& run) {
    return {run.linked.rom, host::Symbols(run.linked.symbols)};
}

}  // namespace xq::test
