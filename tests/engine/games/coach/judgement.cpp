// The coach's queries on the cartridge, against brute force.
#include <fmt/core.h>

#include <catch2/catch.hpp>
#include <map>

#include "tests/engine/games/coach/oracle.hpp"
#include "tests/support/cartridge/cartridge.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/match/xiangqi_player.hpp"

namespace xq::test {
namespace {

using xqref::Move;
using xqref::Position;

enum class Verdict { fine, forced, hangs, allows_mate };
enum class Reason {
    mates,
    escapes,
    stops_mate,
    wins,
    trades,
    flees,
    guards,
    checks,
    attacks,
    aims,
    marches,
    shelters,
    gains_room,
    waits
};

struct Coach {
    host::Console console{built_cartridge(), host::Core::performance};

    Coach() { settle(console); }

    void set_up(const Position& position) {
        console.set_bytes("xiangqi_board", std::string(position.board().begin(), position.board().end()));
        console.set_word("xiangqi_turn", static_cast<int>(position.turn()));
        REQUIRE_FALSE(console.call("xiangqi_set_up").carry);
    }

    host::CallResult ask(std::string_view routine, Move move) {
        return console.call(routine, {.a = move.from | move.to << 8});
    }
};

/// A move may be neither: only a check would do better, which may just put the loss off.
struct Truth {
    bool is_blunder = false;
    bool is_sound = false;
};

Truth truth_of(const Position& position, Move move) {
    const bool mated = can_mate(after(position, move));
    const int outcome = mated ? 0 : outcome_of(position, move);
    Truth truth{.is_sound = true};
    if (mated || outcome <= -least_loss) {
        for (const Move other : position.legal_moves()) {
            const Position next = after(position, other);
            if (!truth.is_blunder && (mated || outcome_of(position, other) >= outcome + least_loss) &&
                !can_mate(next)) {
                truth = {.is_blunder = mated || !next.in_check()};
            }
        }
    }
    return truth;
}

Position passed(const Position& position) {
    return {position.board(), other(position.turn())};
}

bool pays_to_take(const Position& position, int square) {
    return std::ranges::any_of(position.legal_moves(),
                               [&](Move move) { return move.to == square && exchange(position, move) > 0; });
}

int moves_from(const Position& position, xqref::Square square) {
    return static_cast<int>(std::ranges::count(position.legal_moves(), square, &Move::from));
}

bool is_true(Reason reason, const Position& position, Move move, int concerned) {
    const Position next = after(position, move);
    const xqref::Kind kind = xqref::kind_of(position.at(move.from));
    const auto is_theirs = [&] {
        const xqref::Piece piece = position.board().at(concerned);
        return piece != xqref::no_piece && xqref::side_of(piece) != position.turn();
    };
    const auto any_reply = [&](const auto& holds) {
        return std::ranges::any_of(passed(position).legal_moves(),
                                   [&](Move reply) { return reply.from == concerned && holds(reply); });
    };
    switch (reason) {
        case Reason::mates:
            return wins_at_once(position, move);
        case Reason::escapes:
            return position.in_check() && is_theirs();
        case Reason::stops_mate:
            return any_reply([&](Move reply) { return wins_at_once(passed(position), reply); }) && !can_mate(next);
        case Reason::wins:
            return concerned == move.to && exchange(position, move) > 0;
        case Reason::trades:
            return concerned == move.to && is_theirs();
        case Reason::flees:
            return any_reply([&](Move reply) { return reply.to == move.from; });
        case Reason::guards:
            return concerned != move.from && pays_to_take(passed(position), concerned);
        case Reason::checks:
            return next.in_check();
        case Reason::attacks:
            return pays_to_take(passed(next), concerned);
        case Reason::aims:
            return concerned == next.general(next.turn()) && xqref::file_of(move.to) == concerned % xqref::file_count;
        case Reason::marches:
            return kind == xqref::Kind::soldier && xqref::file_of(move.from) == xqref::file_of(move.to);
        case Reason::shelters:
            return kind < xqref::Kind::chariot;
        case Reason::gains_room:
            return moves_from(passed(next), move.to) > moves_from(position, move.from);
        case Reason::waits:
            return true;
    }
    return false;
}

}  // namespace

TEST_CASE_METHOD(Coach, "the coach warns of a piece or a mate given away, but not of a trade or of the inevitable") {
    struct Case {
        std::string_view what;
        std::string_view fen;
        std::string_view move;
        Verdict verdict;
        std::string_view reply;
    };
    for (const Case& one : std::initializer_list<Case>{
             {"a cannon for a horse", xqref::start_fen, "b2b9", Verdict::fine},
             {"a cannon for a soldier", "3k5/9/9/r1p6/9/2P6/9/2C6/9/4K4 w", "c2c6", Verdict::hangs, "a6c6"},
             {"a chariot into a horse's reach", "3k5/9/2n6/9/9/R8/9/9/9/4K4 w", "a4a6", Verdict::hangs, "c7a6"},
             {"a chariot for a guarded horse", "3k5/9/n7r/9/9/R8/9/9/9/4K4 w", "a4a7", Verdict::hangs, "i7a7"},
             {"a chariot for a chariot", "3k5/9/r7r/9/9/R8/9/9/9/4K4 w", "a4a7", Verdict::fine},
             {"a guard that walks away", "3k5/2r6/9/9/9/R1N6/9/9/9/4K4 w", "a4a3", Verdict::hangs, "c8c4"},
             {"an attacker that is pinned", "3k5/3n5/9/9/9/1N7/9/9/3R5/4K4 w", "b4c6", Verdict::fine},
             {"a soldier", "3k5/9/9/p8/9/P8/9/9/9/4K4 w", "a4a5", Verdict::fine},
             {"the only answer to a check", "5k3/9/9/9/9/9/9/3N5/r8/r2K5 w", "d2c0", Verdict::forced},
             {"one of two that are forked", "3k5/9/9/9/9/N2r3N1/9/9/9/5K3 w", "h4i6", Verdict::forced},
             {"a back rank left open", "3k5/9/9/9/9/9/9/1r7/8r/R3K4 w", "a0a5", Verdict::allows_mate, "b2b0"},
         }) {
        INFO(one.what);
        const Position position = Position::from_fen(one.fen);
        REQUIRE(position.is_legal(move_at(one.move)));
        set_up(position);
        const host::CallResult answer = ask("coach_judge", move_at(one.move));
        CHECK(static_cast<Verdict>(answer.a) == one.verdict);
        if (!one.reply.empty()) {
            CHECK(answer.x == (move_at(one.reply).from | move_at(one.reply).to << 8));
        }
    }
}

TEST_CASE_METHOD(Coach, "the coach's warnings agree with a full search of captures and mates") {
    std::map<std::string, int> counts;
    xqref::Random random(7);
    for (const Position& position : childrens_positions(full_run() ? 4000 : 300)) {
        set_up(position);
        // Mates are rare among random moves, so a move that allows one is added wherever there is one.
        const xqref::MoveList legal = position.legal_moves();
        std::vector<Move> moves = {legal[random.below(legal.size())]};
        const auto* fatal = std::ranges::find_if(legal, [&](Move move) { return can_mate(after(position, move)); });
        if (fatal != legal.end()) {
            moves.push_back(*fatal);
        }
        for (const Move move : moves) {
            CAPTURE(position.fen(), +move.from, +move.to);
            const host::CallResult answer = ask("coach_judge", move);
            const auto verdict = static_cast<Verdict>(answer.a);
            const bool warns = verdict >= Verdict::hangs;
            const Position next = after(position, move);
            const Truth truth = truth_of(position, move);
            if (warns) {
                const Move reply{static_cast<xqref::Square>(answer.x), static_cast<xqref::Square>(answer.x >> 8)};
                REQUIRE(next.is_legal(reply));
                REQUIRE((verdict == Verdict::hangs ? exchange(next, reply) >= least_loss : wins_at_once(next, reply)));
            }
            if (can_mate(next)) {
                REQUIRE((verdict == Verdict::allows_mate) == truth.is_blunder);
                ++counts[warns ? "mates" : "forced mates"];
            } else {
                counts["blunders"] += truth.is_blunder ? 1 : 0;
                counts["sound"] += truth.is_sound ? 1 : 0;
                counts["neither"] += !truth.is_blunder && !truth.is_sound ? 1 : 0;
                counts["misses"] += truth.is_blunder && !warns ? 1 : 0;
                counts["false alarms"] += truth.is_sound && warns ? 1 : 0;
            }
        }
    }
    for (const auto& [what, count] : counts) {
        fmt::print("{}: {}\n", what, count);
    }
    CHECK(counts["mates"] > 0);
    CHECK(counts["blunders"] > 50);
    CHECK(counts["misses"] * 10 <= counts["blunders"]);
    CHECK(counts["false alarms"] * 50 <= counts["sound"]);
}

TEST_CASE_METHOD(Coach,
                 "what a hint says of its move is true, and the pieces in danger are those that it pays to take") {
    xqref::search::Player adviser(1);
    for (const Position& position : childrens_positions(full_run() ? 2000 : 240)) {
        CAPTURE(position.fen());
        set_up(position);
        if (!position.in_check()) {
            for (int square = 0; square < xqref::square_count; ++square) {
                const bool in_danger = pays_to_take(position, square) || pays_to_take(passed(position), square);
                REQUIRE((console.byte("xiangqi_threatened", square) != 0) == in_danger);
            }
        }
        const Move move = adviser.choose(xqref::Judge(position), xqref::Level::normal).move;
        const host::CallResult answer = ask("coach_explain", move);
        CAPTURE(+move.from, +move.to, answer.a, answer.x);
        REQUIRE(is_true(static_cast<Reason>(answer.a), position, move, answer.x));
    }
}

TEST_CASE_METHOD(Coach, "each of a hint's reasons is given for its kind of move") {
    for (const auto& [fen, move, reason] : std::initializer_list<std::tuple<std::string, std::string, Reason>>{
             {"3k5/R8/9/9/9/9/9/2p6/1R7/5K3 w", "b1b9", Reason::mates},
             {"3k5/9/9/9/4r4/9/9/9/9/4K4 w", "e0f0", Reason::escapes},
             {"3k5/9/9/9/9/R8/9/1r7/8r/4K4 w", "a4a0", Reason::stops_mate},
             {"3k5/9/n8/9/9/R8/9/9/9/4K4 w", "a4a7", Reason::wins},
             {"3k5/9/r7r/9/9/R8/9/9/9/4K4 w", "a4a7", Reason::trades},
             {"3k5/9/9/r8/9/9/9/9/9/N3K4 w", "a0c1", Reason::flees},
             {"3k5/2r6/9/9/9/2N6/R8/9/9/4K4 w", "a3a4", Reason::guards},
             {"3k5/4a4/9/9/9/R8/9/9/9/5K3 w", "a4a9", Reason::checks},
             {"3k5/9/1n7/9/9/R8/9/9/9/4K4 w", "a4b4", Reason::attacks},
             {"4k4/9/9/9/9/9/9/1C7/9/3K5 w", "b2e2", Reason::aims},
             {"3k5/9/9/9/9/9/P8/9/9/4K4 w", "a3a4", Reason::marches},
             {"3k5/9/9/9/9/9/P8/9/9/3AK4 w", "d0e1", Reason::shelters},
             {"3k5/9/9/9/9/9/9/9/9/N3K4 w", "a0b2", Reason::gains_room},
             {"5k3/9/9/9/9/9/9/9/R8/3K5 w", "a1a2", Reason::waits},
         }) {
        INFO(fen);
        const Position position = Position::from_fen(fen);
        set_up(position);
        const host::CallResult answer = ask("coach_explain", move_at(move));
        CHECK(static_cast<Reason>(answer.a) == reason);
        CHECK(is_true(reason, position, move_at(move), answer.x));
    }
}

}  // namespace xq::test
