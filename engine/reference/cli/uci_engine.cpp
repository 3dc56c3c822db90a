#include "engine/reference/cli/uci_engine.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <sstream>

#include "pipeline/base/findings.hpp"
#include "pipeline/base/process.hpp"

namespace xqref::cli {
namespace {

constexpr int patience_seconds = 300;

/// The word that follows the last `key` in the lines, or nothing.
std::string word_after(const std::vector<std::string>& lines, const std::string& key) {
    std::string found;
    for (const std::string& line : lines) {
        std::istringstream words(line);
        for (std::string word; words >> word;) {
            if (word == key) {
                words >> found;
            }
        }
    }
    return found;
}

}  // namespace

Conversation::Conversation(const std::vector<std::string>& command) : program_(command.at(0)) {
    // Unlike a pipe, a socket pair can be written without a signal when the program has ended.
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throw std::runtime_error(fmt::format("cannot start {}: {}", program_, std::strerror(errno)));
    }
    try {
        child_ = xq::start_process(command, {ends[1], ends[1], STDERR_FILENO});
    } catch (const xq::CannotRun& error) {
        close(ends[0]);
        close(ends[1]);
        throw std::runtime_error(fmt::format("{}; give --engine the program's full path", error.what()));
    }
    close(ends[1]);
    socket_ = ends[0];
}

Conversation::~Conversation() {
    close(socket_);
    kill(child_, SIGKILL);
    waitpid(child_, nullptr, 0);
}

void Conversation::say(const std::string& line) {
    const std::string text = line + '\n';
    if (send(socket_, text.data(), text.size(), MSG_NOSIGNAL) != static_cast<ssize_t>(text.size())) {
        throw std::runtime_error(fmt::format("{} has ended; is it a UCI engine?", program_));
    }
}

std::vector<std::string> Conversation::hear_until(const std::string& word) {
    std::vector<std::string> lines;
    while (lines.empty() || !lines.back().starts_with(word)) {
        if (const std::size_t end = unread_.find('\n'); end != std::string::npos) {
            lines.push_back(unread_.substr(0, end));
            unread_.erase(0, end + 1);
            continue;
        }
        pollfd waiting{.fd = socket_, .events = POLLIN};
        std::array<char, 4096> buffer{};
        const ssize_t size =
            poll(&waiting, 1, patience_seconds * 1000) > 0 ? read(socket_, buffer.data(), buffer.size()) : 0;
        if (size <= 0) {
            throw std::runtime_error(fmt::format("{} never said \"{}\"; is it a UCI engine?", program_, word));
        }
        unread_.append(buffer.data(), size);
    }
    return lines;
}

UciEngine::UciEngine(const std::vector<std::string>& command, const std::vector<std::string>& options, int nodes)
    : engine_(command), nodes_(nodes) {
    engine_.say("uci");
    for (const std::string& line : engine_.hear_until("uciok")) {
        if (line.starts_with("option name UCI_Variant ")) {
            engine_.say("setoption name UCI_Variant value xiangqi");
        }
    }
    for (const std::string& option : options) {
        const std::size_t equals = option.find('=');
        if (equals == std::string::npos) {
            throw std::runtime_error(fmt::format("the engine option \"{}\" is not of the form NAME=VALUE", option));
        }
        engine_.say(fmt::format("setoption name {} value {}", option.substr(0, equals), option.substr(equals + 1)));
    }
    // No first move is legal under both numberings of the ranks.
    engine_.say("position startpos");
    engine_.say("go nodes 1");
    coordinates_.first_rank =
        coordinates_.read(word_after(engine_.hear_until("bestmove"), "bestmove"), Position()) ? 0 : 1;
}

void UciEngine::new_game(std::uint32_t /*seed*/) {
    engine_.say("ucinewgame");
    engine_.say("isready");
    engine_.hear_until("readyok");
}

search::Choice UciEngine::choose(const Judge& game) {
    std::string position = fmt::format("position fen {} moves", game.start().fen());
    for (const Move move : game.moves()) {
        position += ' ' + coordinates_.write(move);
    }
    engine_.say(position);
    engine_.say(nodes_ > 0 ? fmt::format("go nodes {}", nodes_) : "go");
    const std::vector<std::string> lines = engine_.hear_until("bestmove");
    const std::optional<Move> move = coordinates_.read(word_after(lines, "bestmove"), game.position());
    if (!move) {
        throw std::runtime_error(fmt::format("{} answered \"{}\", which is no legal move in {}", engine_.program(),
                                             lines.back(), game.position().fen()));
    }
    search::Choice choice{*move};
    std::istringstream(word_after(lines, "nodes")) >> choice.nodes;
    return choice;
}

}  // namespace xqref::cli
