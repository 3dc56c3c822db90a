// The cartridge's xiangqi player against its twin: the same move, score, depth and nodes.
#include <catch2/catch.hpp>
#include <sstream>

#include "engine/reference/cli/cartridge_player.hpp"
#include "tests/support/cartridge/cartridge.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/xiangqi/bench_fens.hpp"
#include "tests/support/xiangqi/endings.hpp"
#include "xqref/notation.hpp"
#include "xqref/random.hpp"

namespace xqref::search {

std::ostream& operator<<(std::ostream& out, const Choice& choice) {
    return out << to_iccs(choice.move) << ", score " << choice.score << ", depth " << choice.depth << ", "
               << choice.nodes << " nodes";
}

namespace {

using xq::host::Core;
using xq::test::full_run;

struct Twins {
    explicit Twins(std::uint32_t seed, Core core = Core::performance)
        : cartridge(xq::test::built_cartridge(), core), reference(seed) {
        cartridge.new_game(seed);
    }

    /// The cartridge must hold the same game.
    cli::TimedChoice agree(const Judge& game, Level level) {
        INFO(game.position().fen() << " after " << game.moves().size() << " plies");
        const cli::TimedChoice timed = cartridge.think(level);
        REQUIRE(timed.choice == reference.choose(game, level));
        return timed;
    }

    /// The cartridge plays itself through its own rules. Gives the twin's game.
    Judge play(const Position& start, std::array<Level, 2> levels, std::size_t plies) {
        xq::host::Console& console = cartridge.console();
        Judge game(start);
        cartridge.load(game);
        console.call("xiangqi_set_up");
        while (!game.verdict() && game.moves().size() < plies) {
            const Move move = agree(game, levels[static_cast<int>(game.position().turn())]).choice.move;
            game.play(move);
            console.call("xiangqi_play", {.a = move.from | move.to << 8});
            const Board& board = game.position().board();
            REQUIRE(console.bytes("xiangqi_board", square_count) == std::string(board.begin(), board.end()));
            REQUIRE((console.word("xiangqi_over") != 0) == game.verdict().has_value());
        }
        return game;
    }

    cli::CartridgePlayer cartridge;
    Player reference;
};

}  // namespace

TEST_CASE("the twins play whole games alike, at every level") {
    // The short run plays the quickest pairing whole, and the start of a slow one.
    for (int number = 0; number < (full_run() ? 12 : 2); ++number) {
        const std::array levels{static_cast<Level>((number + 1) % 3), static_cast<Level>(number / 3 % 3)};
        Twins(0x51000 + number).play(Position(), levels, full_run() || number == 0 ? 200 : 20);
    }
}

TEST_CASE("the twins play alike on every rung of the ladder") {
    for (int number = 1; number < rung_count; number += 2) {
        const bool is_slow = number + 1 == rung_count;
        Twins(0x1AD00 + number)
            .play(Position(), {rung(number), rung(number + 1)},
                  full_run() ? 200
                  : is_slow  ? 20
                             : 70);
    }
}

TEST_CASE("the twins spend the same nodes on the fixed positions, none for longer than four seconds") {
    for (std::size_t index = 0; index < xq::test::bench_fens.size(); index += full_run() ? 1 : 3) {
        const Judge game(Position::from_fen(xq::test::bench_fens[index]));
        Twins twins(0, Core::balanced);
        twins.cartridge.load(game);
        CHECK(twins.agree(game, Level::hard).seconds() <= 4);
    }
}

TEST_CASE("the twins play the basic endings alike, and the cartridge mates a bare general with a chariot") {
    for (std::size_t index = 0; index < (full_run() ? xq::test::won_endings.size() : 1); ++index) {
        INFO(xq::test::won_endings[index].name);
        const Judge game =
            Twins(0).play(Position::from_fen(xq::test::won_endings[index].fen), {Level::hard, Level::hard}, 600);
        // How often the others are won is a rate, which the C++ twin's tests measure.
        CHECK((index > 0 || game.verdict().value().winner == Side::red));
    }
}

TEST_CASE("the twins judge repetitions and the coming draw alike") {
    std::vector<Judge> games;
    for (const auto& [fen, moves] : {
             std::pair{"3k5/R8/9/9/9/9/9/1r7/r8/4K4 w", "a8a9 d9d8 a9a8 d8d9 a8a9 d9d8"},
             std::pair{"3k5/R8/9/9/9/9/9/1r7/r8/4K4 w", "a8a9 d9d8 a9a8 d8d9 a8a9"},
             std::pair{"4k4/9/c8/9/9/9/9/9/1R7/3K5 w", "b1a1 a7b7 a1b1 b7a7 b1a1 a7b7"},
             std::pair{"4k4/9/c8/9/9/9/9/9/1R7/3K5 w", "d0d1 e9e8 d1d0 e8e9 d0d1"},
         }) {
        games.emplace_back(Position::from_fen(fen));
        std::istringstream words(moves);
        for (std::string word; words >> word;) {
            games.back().play(from_iccs(word).value());
        }
    }
    Judge drawn(Position::from_fen("2bak4/4a4/4b4/9/9/9/9/9/9/R2K5 w"));
    for (Random random; !drawn.verdict() && drawn.counters().progress < counter_limits.progress - 3;) {
        const MoveList moves = drawn.position().legal_moves();
        drawn.play(moves[random.below(static_cast<int>(moves.size()))]);
        if (drawn.plies().back().taken != no_piece || drawn.plies().back().checks) {
            drawn.undo();
        }
    }
    REQUIRE(drawn.counters().progress == counter_limits.progress - 3);
    games.push_back(drawn);

    Twins twins(4);
    for (const Judge& game : games) {
        twins.cartridge.load(game);
        for (const Level level : {Level::easy, Level::normal, Level::hard}) {
            twins.agree(game, level);
        }
    }
}

TEST_CASE("an abandoned search leaves the game as it was, and the next one sound") {
    const Judge game(Position::from_fen(xq::test::bench_fens[0]));
    Twins twins(9);
    xq::host::Console& console = twins.cartridge.console();
    twins.cartridge.load(game);
    const std::string board = console.bytes("xiangqi_board", square_count);
    for (const int frames : {1, 2, 3, 5, 8, 30}) {
        console.start_call("search_think", {.a = static_cast<int>(Level::hard)});
        console.run(frames);
        REQUIRE(console.word("thinker_busy") != 0);
    }
    CHECK(game.position().is_legal(twins.cartridge.think(Level::normal).choice.move));
    CHECK(console.bytes("xiangqi_board", square_count) == board);
    twins.cartridge.new_game(9);
    twins.agree(game, Level::normal);
}

TEST_CASE("the cartridge gives no move when there is none") {
    cli::CartridgePlayer cartridge(xq::test::built_cartridge(), Core::performance);
    cartridge.load(Judge(Position::from_fen("R3k4/R8/9/9/9/9/9/9/9/3K5 b")));
    for (const Level level : {Level::easy, Level::hard}) {
        CHECK(cartridge.think(level).choice.move == Move{0, 0});
    }
}

}  // namespace xqref::search
