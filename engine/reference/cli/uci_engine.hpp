// Another program's UCI engine as one side of a match.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "engine/reference/cli/coordinates.hpp"
#include "engine/reference/src/arena/contender.hpp"

namespace xqref::cli {

/// A running program and the lines to and from it. No shell is involved.
class Conversation {
public:
    /// Throws std::runtime_error if the program cannot be started.
    explicit Conversation(const std::vector<std::string>& command);
    Conversation(const Conversation&) = delete;
    Conversation& operator=(const Conversation&) = delete;
    ~Conversation();

    void say(const std::string& line);
    /// The lines up to and including the first that starts with `word`. Throws if the program ends or falls silent.
    std::vector<std::string> hear_until(const std::string& word);

    [[nodiscard]] const std::string& program() const { return program_; }

private:
    std::string program_;
    pid_t child_ = 0;
    int socket_ = -1;
    std::string unread_;
};

class UciEngine : public arena::Contender {
public:
    /// Each option is NAME=VALUE. With 0 nodes the engine gets a bare `go`.
    UciEngine(const std::vector<std::string>& command, const std::vector<std::string>& options, int nodes);

    void new_game(std::uint32_t seed) override;
    [[nodiscard]] search::Choice choose(const Judge& game) override;

private:
    Conversation engine_;
    int nodes_;
    Coordinates coordinates_;
};

}  // namespace xqref::cli
