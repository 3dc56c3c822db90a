// A scratch copy of the real project, and the real xqpack to run on it.
#pragma once

#include <string>
#include <vector>

#include "pipeline/base/files.hpp"
#include "pipeline/base/process.hpp"

namespace xq::test {

class ProjectCopy {
public:
    /// `warm` starts it with the checkout's cache, which spares a test the drawing and the assembling.
    enum class Start { cold, warm };
    explicit ProjectCopy(Start start = Start::warm);

    [[nodiscard]] std::filesystem::path path(const std::string& name = "") const { return root_ / name; }
    /// "" if there is no such file.
    [[nodiscard]] std::string read(const std::string& name) const;
    void write(const std::string& name, std::string_view bytes) const;
    void write(const Files& files) const;
    /// Replaces the first place that has `old`. Throws if there is none.
    void replace(const std::string& name, const std::string& old, const std::string& fresh) const;
    void remove(const std::string& name) const;
    /// Makes it a project of release 1.0.0, from what that wrote: the content of its `init`, and on top of that some
    /// archives of tests/pipeline/project/release/, whose README.md says what they hold.
    void put_back_to_release(const std::vector<std::string>& archives) const;

    /// The command line of `xqpack ARGUMENTS -C PROJECT`.
    [[nodiscard]] std::vector<std::string> command(std::vector<std::string> arguments) const;
    [[nodiscard]] ProcessResult xqpack(std::vector<std::string> arguments) const;

private:
    TempDir scratch_;
    std::filesystem::path root_;
};

}  // namespace xq::test
