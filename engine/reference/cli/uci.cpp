// The computer player as a UCI engine. Searches are short, so each is finished before the next line is read.
#include <fmt/core.h>

#include <chrono>
#include <iostream>
#include <memory>
#include <sstream>
#include <utility>

#include "engine/reference/cli/cartridge_player.hpp"
#include "engine/reference/cli/command.hpp"
#include "engine/reference/cli/match_report.hpp"
#include "xqref/notation.hpp"

namespace xqref::cli {
namespace {

std::string lower_case(std::string text) {
    std::ranges::transform(text, text.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return text;
}

/// The words up to `last`, which is passed over, or to the end.
std::string words_until(std::istream& words, std::string_view last) {
    std::string text;
    for (std::string word; words >> word && word != last;) {
        text += (text.empty() ? "" : " ") + word;
    }
    return text;
}

class UciSession {
public:
    explicit UciSession(const std::string& rom) {
        if (!rom.empty()) {
            cartridge_ = std::make_unique<CartridgePlayer>(xq::host::Cartridge::load(rom));
        }
    }

    void obey(const std::string& command, std::istream& words) {
        if (command == "uci") {
            fmt::print(
                "id name Xiangqi Pack {}{}\nid author the Xiangqi Pack authors\n"
                "option name Level type combo default hard var easy var normal var hard\n"
                "option name Seed type spin default 0 min 0 max 2147483647\nuciok\n",
                XQREF_VERSION, cartridge_ ? " (cartridge)" : "");
        } else if (command == "isready") {
            fmt::print("readyok\n");
        } else if (command == "ucinewgame") {
            new_game();
        } else if (command == "setoption") {
            set_option(words);
        } else if (command == "position") {
            set_position(words);
        } else if (command == "go") {
            go(words);
        } else if (command == "stop" || command == "ponderhit") {
            fmt::print("{}", std::exchange(held_answer_, ""));
        } else if (command != "debug") {
            throw std::invalid_argument(fmt::format("unknown command \"{}\"", command));
        }
    }

private:
    void new_game() {
        player_ = search::Player(seed_);
        if (cartridge_) {
            cartridge_->new_game(seed_);
        }
    }

    void set_option(std::istream& words) {
        words_until(words, "name");
        const std::string name = lower_case(words_until(words, "value"));
        const std::string value = lower_case(words_until(words, ""));
        if (const std::optional<Level> level = level_named(value); name == "level" && level) {
            level_ = *level;
        } else if (int seed = 0; name == "seed" && std::istringstream(value) >> seed && seed >= 0) {
            seed_ = seed;
            new_game();
        } else {
            throw std::invalid_argument("the options are Level (easy, normal or hard) and Seed (a number)");
        }
    }

    /// A refused position leaves none, so that `go` cannot answer for the wrong one.
    void set_position(std::istream& words) {
        game_.reset();
        const std::string start = words_until(words, "moves");
        if (start != "startpos" && !start.starts_with("fen ")) {
            throw std::invalid_argument("position needs \"startpos\" or \"fen FEN\"");
        }
        Judge game(start == "startpos" ? Position() : Position::from_fen(start.substr(4)));
        for (std::string word; words >> word;) {
            const std::optional<Move> move = from_iccs(word);
            if (!move || !game.position().is_legal(*move)) {
                throw std::invalid_argument(fmt::format("{} is no legal move in {}", word, game.position().fen()));
            }
            // Another program's judge may play on where this one would not.
            if (game.verdict()) {
                game = Judge(game.position());
            }
            game.play(*move);
        }
        game_ = std::move(game);
    }

    void go(std::istream& words) {
        std::optional<int> nodes;
        bool wait_for_stop = false;
        for (std::string word; words >> word;) {
            if (int count = 0; word == "nodes" && words >> count) {
                nodes = count;
            }
            wait_for_stop = wait_for_stop || word == "infinite" || word == "ponder";
        }
        const bool can_move = game_ && !game_->position().legal_moves().empty();
        const std::string answer = fmt::format("bestmove {}\n", can_move ? to_iccs(think(nodes)) : "(none)");
        held_answer_ = wait_for_stop ? answer : "";
        fmt::print("{}", wait_for_stop ? "" : answer);
    }

    Move think(std::optional<int> nodes) {
        search::Choice choice;
        double seconds = 0;
        if (cartridge_) {
            if (nodes) {
                fmt::print("info string the cartridge always spends its level's budget\n");
            }
            cartridge_->load(*game_);
            const TimedChoice timed = cartridge_->think(level_);
            choice = timed.choice;
            seconds = timed.seconds();
        } else {
            const auto start = std::chrono::steady_clock::now();
            choice = player_.choose(*game_, level_, nodes);
            seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        }
        const std::optional<int> mate = choice.mate_in();
        fmt::print("info depth {} score {} {} nodes {} time {:.0f} pv {}\n", choice.depth, mate ? "mate" : "cp",
                   mate.value_or(choice.score), choice.nodes, 1000 * seconds, to_iccs(choice.move));
        return choice.move;
    }

    std::unique_ptr<CartridgePlayer> cartridge_;
    search::Player player_;
    std::optional<Judge> game_ = Judge();
    Level level_ = Level::hard;
    std::uint32_t seed_ = 0;
    std::string held_answer_;
};

int run_uci(const std::string& rom) {
    UciSession session(rom);
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream words(line);
        std::string command;
        if (!(words >> command)) {
            continue;
        }
        if (command == "quit") {
            break;
        }
        try {
            session.obey(command, words);
        } catch (const std::invalid_argument& error) {
            fmt::print("info string error: {}\n", error.what());
        }
        std::fflush(stdout);
    }
    return exit_fine;
}

const Registration uci_command([](const Command& program) {
    const auto rom = std::make_shared<std::string>();
    const Command command = program.add("uci", "Play xiangqi as a UCI engine, with moves in ICCS",
                                        {"xqref uci", "xqref uci --rom out/xiangqi-pack.sfc"});
    command.text("--rom", *rom, "Let this cartridge think; times are then emulated time");
    command.run([rom] { return run_uci(*rom); });
});

}  // namespace
}  // namespace xqref::cli
