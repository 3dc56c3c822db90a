#include "pipeline/project/project_format.hpp"

#include <fmt/core.h>

#include <limits>

#include "pipeline/base/fields.hpp"

namespace xq {

int read_project_format(const std::filesystem::path& project) {
    Findings ignored;
    const auto root =
        yaml::parse({project_format_file, read_file(project / project_format_file).value_or("")}, ignored);
    const auto* version = root ? root->find("version") : nullptr;
    return version != nullptr ? yaml::as_integer(*version, 0, std::numeric_limits<int>::max(), ignored) : 0;
}

void check_project_format(const std::filesystem::path& project, Findings& findings) {
    const int format = read_project_format(project);
    if (format != project_format) {
        findings.error(
            "version", {project_format_file, 1},
            fmt::format("this project has {}, and this xqpack builds format {}",
                        format == 0 ? "no format version" : fmt::format("format {}", format), project_format),
            format < project_format ? "run `xqpack upgrade`, which keeps all your content" : "install a newer xqpack");
    }
}

}  // namespace xq
