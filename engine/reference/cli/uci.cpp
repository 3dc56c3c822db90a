// The computer player as a UCI or UCCI engine. Searches are short, so each is finished before the next line is read.
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <iterator>
#include <memory>
#include <sstream>
#include <utility>

#include "engine/reference/cli/cartridge_player.hpp"
#include "engine/reference/cli/command.hpp"
#include "engine/reference/cli/coordinates.hpp"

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

std::vector<std::string> remaining_words(std::istream& words) {
    return {std::istream_iterator<std::string>(words), {}};
}

Judge game_after(const Position& start, const std::vector<std::string>& moves, Coordinates coordinates) {
    Judge game(start);
    for (const std::string& word : moves) {
        const std::optional<Move> move = coordinates.read(word, game.position());
        if (!move) {
            throw std::invalid_argument(fmt::format("{} is no legal move in {}", word, game.position().fen()));
        }
        // Another program's judge may play on where this one would not.
        if (game.verdict()) {
            game = Judge(game.position());
        }
        game.play(*move);
    }
    return game;
}

class UciSession {
public:
    explicit UciSession(const std::string& rom) {
        if (!rom.empty()) {
            cartridge_ = std::make_unique<CartridgePlayer>(xq::host::Cartridge::load(rom));
        }
    }

    /// Gives whether the session goes on.
    bool hear(const std::string& line) {
        std::istringstream words(line);
        std::string command;
        try {
            if (words >> command) {
                obey(command, words);
            }
        } catch (const std::invalid_argument& error) {
            tell(fmt::format("error: {}", error.what()));
        }
        return command != "quit";
    }

private:
    void obey(const std::string& command, std::istream& words) {
        if (command == "uci" || command == "ucci") {
            introduce(command);
        } else if (command == "quit") {
            fmt::print("{}", ucci_ ? "bye\n" : "");
        } else if (command == "banmoves") {
            banned_ = game_ ? legal_among(remaining_words(words)) : std::vector<Move>{};
        } else if (command == "isready") {
            fmt::print("readyok\n");
        } else if (command == "ucinewgame") {
            new_game();
        } else if (command == "setoption") {
            set_option(words);
        } else if (command == "position") {
            set_position(words);
        } else if (command == "go") {
            go(remaining_words(words));
        } else if (command == "stop" || command == "ponderhit") {
            fmt::print("{}", std::exchange(held_answer_, ""));
        } else if (command != "debug") {
            throw std::invalid_argument(fmt::format("unknown command \"{}\"", command));
        }
    }

    void tell(const std::string& text) const { fmt::print("info {} {}\n", ucci_ ? "message" : "string", text); }

    void introduce(const std::string& protocol) {
        ucci_ = protocol == "ucci";
        std::string rungs;
        for (int number = 1; number <= rung_count; ++number) {
            rungs += fmt::format(" var rung-{}", number);
        }
        // XBoard's adapter takes a list's first choice for its default.
        fmt::print(
            "id name Xiangqi Pack {0}{1}\nid author the Xiangqi Pack authors\n"
            "option {2}Level type combo default hard var hard var normal var easy{5}\n"
            "option {2}Seed type spin default 0 min 0 max 2147483647\n{3}\n{4}ok\n",
            XQREF_VERSION, cartridge_ ? " (cartridge)" : "", ucci_ ? "" : "name ",
            ucci_ ? "option newgame type button" : "option name UCI_Variant type combo default xiangqi var xiangqi",
            protocol, rungs);
    }

    void new_game() {
        player_ = search::Player(seed_);
        if (cartridge_) {
            cartridge_->new_game(seed_);
        }
    }

    /// UCI writes "name Level value easy", and UCCI "Level easy".
    void set_option(std::istream& words) {
        std::string name;
        if (words >> name && name == "name") {
            name = words_until(words, "value");
        }
        name = lower_case(name);
        const std::string value = lower_case(words_until(words, ""));
        if (const std::optional<Level> level = level_named(value); name == "level" && level) {
            level_ = *level;
        } else if (int seed = 0; name == "seed" && std::istringstream(value) >> seed && seed >= 0) {
            seed_ = seed;
            new_game();
        } else if (name == "newgame") {
            new_game();
        } else if (name == "uci_variant" && value == "xiangqi") {
            // Clients that choose a variant are made for Fairy-Stockfish, and count the ranks as it does.
            variant_chosen_ = !ucci_;
            coordinates_.first_rank = variant_chosen_ ? 1 : 0;
        } else if (!ucci_ || name == "level" || name == "seed") {  // UCCI clients send options that nobody offered.
            throw std::invalid_argument(
                "the options are Level (easy, normal, hard, or rung-1 to rung-8), Seed (a number) and UCI_Variant "
                "(xiangqi)");
        }
    }

    /// A client that chose the variant may yet write ICCS. If its moves are legal only in the other numbering of the
    /// ranks, that one is used from then on. `read` throws std::invalid_argument to refuse.
    template <typename Read>
    auto in_clients_ranks(Read read) {
        try {
            return read(coordinates_);
        } catch (const std::invalid_argument& refusal) {
            if (!variant_chosen_) {
                throw;
            }
            try {
                const Coordinates other{1 - coordinates_.first_rank};
                auto moves = read(other);
                coordinates_ = other;
                return moves;
            } catch (const std::invalid_argument&) {
                throw refusal;
            }
        }
    }

    /// A refused position leaves none, so that `go` cannot answer for the wrong one.
    void set_position(std::istream& words) {
        game_.reset();
        banned_.clear();
        const std::string start = words_until(words, "moves");
        if (start != "startpos" && !start.starts_with("fen ")) {
            throw std::invalid_argument("position needs \"startpos\" or \"fen FEN\"");
        }
        const Position position = start == "startpos" ? Position() : Position::from_fen(start.substr(4));
        const std::vector<std::string> moves = remaining_words(words);
        game_ = in_clients_ranks([&](Coordinates coordinates) { return game_after(position, moves, coordinates); });
    }

    /// Other words are passed over.
    std::vector<Move> legal_among(const std::vector<std::string>& words) {
        return in_clients_ranks([&](Coordinates coordinates) {
            std::vector<Move> moves;
            for (const std::string& word : words) {
                if (const std::optional<Move> move = coordinates.read(word, game_->position())) {
                    moves.push_back(*move);
                }
            }
            if (moves.empty()) {
                throw std::invalid_argument(fmt::format("none of these moves is legal in {}", game_->position().fen()));
            }
            return moves;
        });
    }

    /// What `searchmoves` and `banmoves` leave.
    std::vector<Move> allowed_moves(const std::vector<std::string>& limits) {
        const MoveList legal = game_->position().legal_moves();
        std::vector<Move> moves(legal.begin(), legal.end());
        if (const auto list = std::ranges::find(limits, "searchmoves"); list != limits.end()) {
            try {
                const std::vector<Move> named = legal_among({list, limits.end()});
                std::erase_if(moves, [&](Move move) { return std::ranges::count(named, move) == 0; });
            } catch (const std::invalid_argument& error) {
                tell(fmt::format("error: {}", error.what()));
                return {};
            }
        }
        std::erase_if(moves, [&](Move move) { return std::ranges::count(banned_, move) != 0; });
        return moves;
    }

    void go(const std::vector<std::string>& limits) {
        std::optional<int> nodes;
        bool wait_for_stop = false;
        for (std::size_t index = 0; index < limits.size(); ++index) {
            if (int count = 0;
                index > 0 && limits[index - 1] == "nodes" && std::istringstream(limits[index]) >> count) {
                nodes = count;
            }
            wait_for_stop = wait_for_stop || limits[index] == "infinite" || limits[index] == "ponder";
        }
        const std::vector<Move> moves = game_ ? allowed_moves(limits) : std::vector<Move>{};
        std::string answer = ucci_ ? "nobestmove\n" : "bestmove (none)\n";
        if (!moves.empty()) {
            answer = fmt::format("bestmove {}\n", coordinates_.write(think(moves, nodes)));
        }
        held_answer_ = wait_for_stop ? answer : "";
        fmt::print("{}", wait_for_stop ? "" : answer);
    }

    Move think(const std::vector<Move>& moves, std::optional<int> nodes) {
        const bool all_moves = moves.size() == game_->position().legal_moves().size();
        search::Choice choice;
        double seconds = 0;
        if (cartridge_ && all_moves) {
            if (nodes) {
                tell("the cartridge always spends its level's budget");
            }
            cartridge_->load(*game_);
            const TimedChoice timed = cartridge_->think(level_);
            choice = timed.choice;
            seconds = timed.seconds();
        } else {
            if (cartridge_) {
                tell("the cartridge cannot leave moves out, so its twin chooses this one");
            }
            const auto start = std::chrono::steady_clock::now();
            choice =
                all_moves ? player_.choose(*game_, level_, nodes) : player_.choose_among(moves, *game_, level_, nodes);
            seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        }
        const std::optional<int> mate = choice.mate_in();
        const std::string score = ucci_ ? std::to_string(choice.score)
                                        : fmt::format("{} {}", mate ? "mate" : "cp", mate.value_or(choice.score));
        fmt::print("info depth {} score {} nodes {} time {:.0f} pv {}\n", choice.depth, score, choice.nodes,
                   1000 * seconds, coordinates_.write(choice.move));
        return choice.move;
    }

    std::unique_ptr<CartridgePlayer> cartridge_;
    search::Player player_;
    std::optional<Judge> game_ = Judge();
    Level level_ = Level::hard;
    std::uint32_t seed_ = 0;
    std::string held_answer_;
    bool ucci_ = false;
    bool variant_chosen_ = false;
    Coordinates coordinates_;
    std::vector<Move> banned_;
};

int run_uci(const std::string& rom) {
    UciSession session(rom);
    for (std::string line; std::getline(std::cin, line) && session.hear(line);) {
        std::fflush(stdout);
    }
    return exit_fine;
}

const Registration uci_command([](const Command& program) {
    const auto rom = std::make_shared<std::string>();
    const Command command = program.add("uci", "Play xiangqi as a UCI or UCCI engine",
                                        {"xqref uci", "xqref uci --rom out/xiangqi-pack.sfc"});
    command.text("--rom", *rom, "Let this cartridge think; times are then emulated time");
    command.run([rom] { return run_uci(*rom); });
});

}  // namespace
}  // namespace xqref::cli
