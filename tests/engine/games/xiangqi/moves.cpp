#include <catch2/catch.hpp>

#include <map>

#include "tests/engine/games/xiangqi/twin.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/xiangqi/public_data.hpp"
#include "tests/support/xiangqi/random_games.hpp"
#include "xqref/notation.hpp"

namespace xq::test {
namespace {

using namespace xqref;

std::uint64_t cartridge_perft(RulesTwin& twin, int depth) {
    const host::CallResult count = twin.console().call("xiangqi_perft", {.a = depth});
    return static_cast<std::uint64_t>(count.x) << 16U | count.a;
}

/// Moves of the position by what the C++ says of them, so that rare refusals are tried as often as common ones.
std::map<std::pair<int, bool>, std::vector<Move>> moves_by_refusal(const Position& position) {
    std::map<std::pair<int, bool>, std::vector<Move>> groups;
    for (Square from = 0; from <= square_count; ++from) {
        for (Square to = 0; to <= square_count; ++to) {
            const std::optional<Refusal> refusal = refusal_of(position, {from, to});
            groups[{refusal ? static_cast<int>(refusal->code) : -1, refusal && refusal->blocker}].push_back({from, to});
        }
    }
    return groups;
}

}  // namespace

TEST_CASE("the cartridge's perft is 44, 1,920, 79,666") {
    RulesTwin twin;
    CHECK(cartridge_perft(twin, 1) == 44);
    CHECK(cartridge_perft(twin, 2) == 1'920);
    CHECK(cartridge_perft(twin, 3) == 79'666);
}

TEST_CASE("the cartridge counts the moves of the public positions") {
    RulesTwin twin;
    int index = 0;
    for (const PerftCase& row : perft_cases()) {
        INFO(row.id);
        twin.set_up(Position::from_fen(row.fen));
        const int depth = full_run() ? 3 : ++index % 4 == 0 ? 2 : 1;
        CHECK(cartridge_perft(twin, depth) == row.counts[depth - 1]);
    }
}

TEST_CASE("the cartridge refuses a move for the same reason, and points at the same piece") {
    RulesTwin twin;
    Random random(1);
    std::map<std::pair<int, bool>, int> tried;
    for (int seed = 0; seed < (full_run() ? 400 : 40); ++seed) {
        twin.set_up(random_game(seed, 3 * seed % 150).position());
        if (twin.judge().verdict()) {
            continue;
        }
        for (const auto& [outcome, moves] : moves_by_refusal(twin.judge().position())) {
            if (full_run() || tried[outcome] < 12) {
                twin.require_same_refusal(moves[random.below(static_cast<int>(moves.size()))]);
                ++tried[outcome];
            }
        }
    }
    // Legal moves, every code but game_over, and two codes both with and without a blocker.
    CHECK(tried.size() == 18);
}

TEST_CASE("a jump that only fits by wrapping round the board is not a horse's or an elephant's") {
    RulesTwin twin;
    twin.set_up(Position::from_fen("3k5/9/9/9/9/9/N7N/B7B/9/4K4 w"));
    for (const char* move : {"a3i3", "i3a3", "i3a5", "a3i1", "a2i3", "i2a1"}) {
        twin.require_same_refusal(from_iccs(move).value());
    }
}

TEST_CASE("a refused move changes nothing on the cartridge") {
    RulesTwin twin;
    for (const int word : {move_word(from_iccs("b0d1").value()), 0xFFFF, 0}) {
        CHECK(twin.console().call("xiangqi_play", {.a = word}).carry);
        twin.require_same_state();
    }
    CHECK(twin.console().call("xiangqi_take_back").carry);
    twin.require_same_state();
}

TEST_CASE("the cartridge finds the moves of one piece") {
    RulesTwin twin;
    const MoveList moves = twin.judge().position().legal_moves();
    for (const Square square : {make_square(0, 0), make_square(1, 2), make_square(8, 3), make_square(4, 4)}) {
        const auto starts_there = [&](Move move) { return move.from == square; };
        const host::CallResult found = twin.console().call("xiangqi_moves_from", {.a = square});
        CHECK(found.a == std::count_if(moves.begin(), moves.end(), starts_there));
        CHECK(found.x == 2 * (std::find_if(moves.begin(), moves.end(), starts_there) - moves.begin()));
    }
}

TEST_CASE("a lesson's board needs no generals") {
    RulesTwin twin;
    host::Console& console = twin.console();
    std::string board(square_count, no_piece);
    board[make_square(4, 4)] = make_piece(Side::red, Kind::horse);
    board[make_square(4, 5)] = make_piece(Side::black, Kind::chariot);
    console.set_bytes("xiangqi_board", board);
    CHECK_FALSE(console.call("xiangqi_set_up").carry);
    CHECK(console.word("xiangqi_move_count") == 6);
    CHECK(console.call("xiangqi_refusal", {.a = move_word(from_iccs("e4d6").value())}).x == make_square(4, 5));
    CHECK_FALSE(console.call("xiangqi_play", {.a = move_word(from_iccs("e4c5").value())}).carry);
    CHECK(console.word("xiangqi_move_count") == 15);
}

TEST_CASE("the cartridge points at the piece that checks") {
    RulesTwin twin;
    twin.set_up(Position::from_fen("3k5/9/9/9/9/9/9/3n5/9/4K4 w"));
    CHECK(twin.console().word("xiangqi_checker") == make_square(3, 2));
}

}  // namespace xq::test
