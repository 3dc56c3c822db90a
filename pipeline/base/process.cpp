#include "pipeline/base/process.hpp"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <sstream>

#include "pipeline/base/findings.hpp"

namespace xq {
namespace {

/// What a program reads or prints. Unlike a pipe it never fills, so nobody has to read while the program runs.
class MemoryFile {
public:
    explicit MemoryFile(std::string_view bytes = {}) {
        if (pwrite(descriptor_, bytes.data(), bytes.size(), 0) != std::ssize(bytes)) {
            throw CannotRun(fmt::format("cannot open a file: {}", std::strerror(errno)), "close some programs");
        }
    }
    ~MemoryFile() { close(descriptor_); }
    MemoryFile(const MemoryFile&) = delete;
    MemoryFile& operator=(const MemoryFile&) = delete;

    [[nodiscard]] int descriptor() const { return descriptor_; }
    [[nodiscard]] std::string bytes() const {
        std::string all(lseek(descriptor_, 0, SEEK_END), '\0');
        all.resize(std::max<ssize_t>(pread(descriptor_, all.data(), all.size(), 0), 0));
        return all;
    }

private:
    int descriptor_ = memfd_create("output", MFD_CLOEXEC);
};

}  // namespace

std::optional<std::filesystem::path> find_program(std::string_view name) {
    const char* path = std::getenv("PATH");
    std::istringstream folders(path != nullptr ? path : "/usr/bin:/bin");
    for (std::string folder; std::getline(folders, folder, ':');) {
        auto candidate = std::filesystem::path(folder) / name;
        if (access(candidate.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(candidate)) {
            return candidate;
        }
    }
    return std::nullopt;
}

pid_t start_process(const std::vector<std::string>& command, Streams streams, const std::filesystem::path& folder) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (const auto& argument : command) {
        arguments.push_back(const_cast<char*>(argument.c_str()));
    }
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, streams.in, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, streams.out, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, streams.err, STDERR_FILENO);
    if (!folder.empty()) {
        posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    }
    pid_t child = 0;
    const int failure = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) {
        throw CannotRun(fmt::format("cannot run {}: {}", command[0], std::strerror(failure)),
                        "install it, or run ./build.sh, which installs what is missing");
    }
    return child;
}

ProcessResult run_process(const std::vector<std::string>& command, const std::filesystem::path& folder,
                          std::string_view input) {
    const MemoryFile in(input);
    const MemoryFile out;
    const MemoryFile err;
    const pid_t child = start_process(command, {in.descriptor(), out.descriptor(), err.descriptor()}, folder);
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out.bytes(), err.bytes()};
}

}  // namespace xq
