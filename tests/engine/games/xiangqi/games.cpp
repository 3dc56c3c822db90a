#include <catch2/catch.hpp>

#include <set>

#include "tests/engine/games/xiangqi/twin.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/xiangqi/public_data.hpp"
#include "tests/support/xiangqi/random_games.hpp"
#include "tests/support/xiangqi/uncovering_loops.hpp"
#include "xqref/notation.hpp"
#include "xqref/refusal.hpp"

namespace xq::test {
namespace {

using namespace xqref;

/// Plays the game's last plies, or all of them in a full run, and gives how often the warning was due.
int follow_ending(RulesTwin& twin, const Judge& game, std::size_t plies) {
    const std::span<const Move> moves = game.moves();
    const std::size_t first = full_run() ? 0 : moves.size() - std::min(plies, moves.size());
    twin.resume(game, first);
    int warnings = 0;
    for (std::size_t index = first; index < moves.size(); ++index) {
        if (index + 2 >= moves.size() && (full_run() || game.verdict()->winner)) {
            warnings += twin.require_same_risk(moves[index]) ? 1 : 0;
        }
        twin.play(moves[index]);
    }
    return warnings;
}

}  // namespace

TEST_CASE("the cartridge rules on the public repetition cases") {
    RulesTwin twin;
    const std::vector<RepetitionCase> cases = repetition_cases();
    for (std::size_t index = 0; index < cases.size(); ++index) {
        // By default each case is played in one of its four reflections.
        if (!full_run() && index % 4 != index / 4 % 4) {
            continue;
        }
        const RepetitionCase& loop = cases[index];
        INFO(loop.id);
        Judge game(loop.start);
        for (const Move move : loop.moves) {
            game.play(move);
        }
        follow_ending(twin, game, 1);
        CHECK(twin.console().word("xiangqi_rule") == loop.rule);
    }
}

TEST_CASE("the cartridge counts a guard as false if taking back leaves a check that the capture uncovered") {
    RulesTwin twin;
    for (const auto& [fen, cycle, winner] : uncovering_loops) {
        INFO(fen);
        twin.set_up(Position::from_fen(fen));
        for (int ply = 0; ply < 8; ++ply) {
            twin.play(from_iccs(cycle[ply % 4]).value());
        }
        CHECK(twin.judge().verdict().value().winner == winner);
    }
}

TEST_CASE("the cartridge rules on random loops as the C++ does, and warns the loser first") {
    RulesTwin twin;
    std::set<int> rules;
    for (const Judge& game : full_run() ? random_loops(20'000, 15) : random_loops(1'500, 1)) {
        const int warnings = follow_ending(twin, game, 2);
        CHECK((warnings > 0 || !game.verdict()->winner));
        rules.insert(game.verdict()->rule);
    }
    CHECK(rules.size() >= 15);
}

TEST_CASE("the cartridge follows games to checkmate, stalemate and each counter") {
    RulesTwin twin;
    for (int seed = 0; seed < (full_run() ? 3 : 1); ++seed) {
        for (const Reason end :
             {Reason::checkmate, Reason::stalemate, Reason::progress, Reason::effective, Reason::moves}) {
            const Judge game = game_ending_in(end, seed);
            follow_ending(twin, game, 12);
            CHECK(twin.console().word("xiangqi_reason") == static_cast<int>(end));
            const host::CallResult late = twin.console().call("xiangqi_play", {.a = move_word(game.moves()[0])});
            CHECK((late.carry && late.a == static_cast<int>(RefusalCode::game_over)));
            twin.take_back();
        }
    }
}

TEST_CASE("the cartridge follows random play and take-backs, in a few frames a move") {
    RulesTwin twin(host::Core::balanced);
    // The sound's upload takes half of each frame at first.
    twin.console().run(150);
    Random random(2);
    int slowest = 0;
    for (int step = 0; step < (full_run() ? 3'000 : 150); ++step) {
        if (twin.judge().verdict()) {
            twin.set_up(Position());
        } else if (!twin.judge().moves().empty() && random.below(8) == 0) {
            twin.take_back();
        } else {
            const int frames = twin.play(random_move(twin.judge().position(), random));
            slowest = twin.judge().verdict() ? slowest : std::max(slowest, frames);
        }
    }
    // The thinker does this while the piece slides, and has at least half of those frames.
    constexpr int slide_frames = 16;
    CHECK(slowest <= slide_frames / 2);
}

TEST_CASE("a side resigns on the cartridge, once") {
    RulesTwin twin;
    host::Console& console = twin.console();
    console.call("xiangqi_resign", {.a = static_cast<int>(Side::red)});
    console.call("xiangqi_resign", {.a = static_cast<int>(Side::black)});
    CHECK(console.word("xiangqi_over") == 1);
    CHECK(console.word("xiangqi_winner") == static_cast<int>(Side::black));
    CHECK(console.word("xiangqi_reason") == static_cast<int>(Reason::resignation));
}

TEST_CASE("a damaged record gives a new game") {
    RulesTwin twin;
    const Judge game = random_game(3, 20);
    const std::string record = record_of(game);
    twin.resume(game, 20);
    CHECK(twin.console().call("xiangqi_record_size").a == static_cast<int>(record.size()));
    twin.set_up(Position());
    const std::size_t last_ply = record.size() - 4;
    // The version, the side, the number of plies, a square of the board, and a ply's from, to and piece taken.
    for (const std::size_t offset : std::vector<std::size_t>{0, 2, 5, 50, last_ply, last_ply + 1, last_ply + 2}) {
        INFO(offset);
        std::string damaged = record;
        damaged[offset] = 'Z';
        twin.console().set_bytes("xiangqi_record", damaged);
        CHECK(twin.console().call("xiangqi_resume").carry);
        twin.require_same_state();
    }
}

}  // namespace xq::test
