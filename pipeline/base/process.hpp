// Runs other programs. No shell is involved, so arguments stay text.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace xq {

struct ProcessResult {
    int status = 0;  ///< The exit status, or 128 + the signal that ended it.
    std::string out;
    std::string err;
};

[[nodiscard]] std::optional<std::filesystem::path> find_program(std::string_view name);

/// The file descriptors that a program gets as its standard streams.
struct Streams {
    int in;
    int out;
    int err;
};

/// Starts command[0], looked up in PATH, in `folder` if one is given. Throws CannotRun if it cannot be started. Any
/// thread may call this: it neither forks nor changes the working folder.
[[nodiscard]] pid_t start_process(const std::vector<std::string>& command, Streams streams,
                                  const std::filesystem::path& folder = {});

/// Starts it with this input, and waits for its end.
[[nodiscard]] ProcessResult run_process(const std::vector<std::string>& command,
                                        const std::filesystem::path& folder = {}, std::string_view input = {});

}  // namespace xq
