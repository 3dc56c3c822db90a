// A project that `xqpack init --bare` has just made.
#pragma once

#include <catch2/catch.hpp>

#include "pipeline/base/process.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {

class BareProject {
public:
    explicit BareProject(const std::string& source = "en") {
        const auto made =
            run_process({program("xqpack").string(), "init", "--bare", "--source", source, root_.string()});
        INFO(made.err);
        REQUIRE(made.status == 0);
        said_ = made.out;
    }

    [[nodiscard]] std::filesystem::path path(const std::string& name = "") const { return root_ / name; }
    [[nodiscard]] std::string read(const std::string& name) const { return read_file(path(name)).value_or(""); }
    void write(const std::string& name, const std::string& bytes) const { write_file(path(name), bytes); }
    void replace(const std::string& name, const std::string& old, const std::string& fresh) const {
        auto bytes = read(name);
        REQUIRE(bytes.find(old) != std::string::npos);
        write(name, bytes.replace(bytes.find(old), old.size(), fresh));
    }

    /// Runs xqpack in the project's folder, and gives all that it printed.
    std::string xqpack(std::vector<std::string> arguments, int status = 0) {
        arguments.insert(arguments.begin(), program("xqpack").string());
        const auto result = run_process(arguments, root_);
        INFO(arguments.at(1) << ": " << result.out << result.err);
        CHECK(result.status == status);
        said_ += result.out + result.err;
        return result.out + result.err;
    }

    /// All that it has printed so far.
    [[nodiscard]] const std::string& said() const { return said_; }

private:
    TempDir scratch_;
    std::filesystem::path root_ = scratch_.path() / "Moon Trip";
    std::string said_;
};

}  // namespace xq::test
