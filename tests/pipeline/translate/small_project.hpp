// A scratch project of a few sentences, in the source and in English, for running xqpack on.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "pipeline/base/process.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {

class SmallProject {
public:
    SmallProject();

    [[nodiscard]] const std::filesystem::path& root() const { return folder_.path(); }
    /// Runs xqpack in the project. `out` holds standard error too.
    [[nodiscard]] ProcessResult run(std::vector<std::string> arguments) const;
    /// The same, for a command that has to succeed.
    std::string must_run(const std::vector<std::string>& arguments) const;

    /// "" for a file that is not there.
    [[nodiscard]] std::string read(const std::string& name) const;
    void write(const std::string& name, const std::string& bytes) const;
    /// Replaces the first place that has `old`, which has to exist.
    void replace(const std::string& name, const std::string& old, const std::string& text) const;
    /// Every file of strings/.
    [[nodiscard]] std::map<std::string, std::string> strings() const;

private:
    TempDir folder_;
};

[[nodiscard]] std::string replaced(std::string text, const std::string& old, const std::string& with);
/// With a byte-order mark.
[[nodiscard]] std::string as_utf16(const std::string& text, bool big_endian = false);

}  // namespace xq::test
