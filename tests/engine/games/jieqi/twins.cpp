// The cartridge's jieqi rules and players, beside the library's.
#include <bit>
#include <catch2/catch.hpp>
#include <set>

#include "tests/support/cartridge/cartridge.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/match/jieqi_games.hpp"
#include "xqref/jieqi_player.hpp"
#include "xqref/notation.hpp"

namespace xq::test::jieqi_twins {
namespace {

using namespace xqref;

constexpr int no_square = 0xFF;
constexpr int nobody = 2;

std::string random_bytes(const Random& random) {
    const auto bytes = std::bit_cast<std::array<char, sizeof random>>(random);
    return {bytes.begin(), bytes.end()};
}

/// Each step is done on both sides, and then requires all their state to be equal.
class Twins {
public:
    Twins(host::Console& console, std::uint32_t seed)
        : console_(console), game_(seed), random_(tabletop::players_seed(seed)) {
        console_.call("jieqi_new_game", {.a = static_cast<int>(seed & 0xFFFF), .y = static_cast<int>(seed >> 16)});
        compare();
    }

    /// Goes straight to that game's position, through a record.
    Twins(host::Console& console, jieqi::Game game, std::uint32_t seed)
        : console_(console), game_(std::move(game)), random_(seed) {
        console_.set_bytes("xiangqi_record", jieqi_record(game_));
        REQUIRE_FALSE(console_.call("xiangqi_resume").carry);
        console_.write(generator(), random_bytes(random_));
        compare();
    }

    [[nodiscard]] const Judge& judge() const { return game_.judge(); }

    Move think(Level level) {
        INFO(game_.log() << "level " << static_cast<int>(level));
        const Move move = jieqi::choose(judge(), level, random_);
        const int chosen = console_.call("jieqi_think", {.a = static_cast<int>(level)}).a;
        REQUIRE(to_iccs({static_cast<Square>(chosen), static_cast<Square>(chosen >> 8)}) == to_iccs(move));
        REQUIRE(console_.read(generator(), sizeof(Random)) == random_bytes(random_));
        return move;
    }

    /// Gives the refusal's code, if there is one.
    std::optional<RefusalCode> play(Move move) {
        INFO(game_.log() << "then " << to_iccs(move));
        const std::optional<Refusal> refusal = game_.play(move);
        const host::CallResult played = console_.call("xiangqi_play", {.a = move.from | move.to << 8});
        REQUIRE(played.carry == refusal.has_value());
        if (refusal) {
            REQUIRE(name(static_cast<RefusalCode>(played.a)) == name(refusal->code));
            REQUIRE(played.x == refusal->blocker.value_or(no_square));
            return refusal->code;
        }
        compare();
        return std::nullopt;
    }

private:
    [[nodiscard]] int generator() const { return console_.symbol("jieqi_shuffle") + tabletop::box_size; }

    void compare() const {
        const Position& position = game_.position();
        std::string covered;
        for (Square square = 0; square < square_count; ++square) {
            covered += static_cast<char>(position.is_covered(square));
        }
        std::string moves;
        for (const Move move : position.legal_moves()) {
            moves += {static_cast<char>(move.from), static_cast<char>(move.to)};
        }
        std::array<std::string, 2> camps{std::string(piece_count + 1, 0), std::string(piece_count + 1, 0)};
        for (std::size_t index = 0; index < judge().plies().size(); ++index) {
            const Ply& ply = judge().plies()[index];
            ++camps[ply.took_covered ? 1 : 0][ply.took_covered ? game_.dealt_to(judge().moves()[index].to) : ply.taken];
        }
        std::string record = console_.bytes("xiangqi_record", static_cast<int>(jieqi_record(game_).size()));
        for (std::size_t flags = record_heading_size + 3; flags < record.size(); flags += 4) {
            record[flags] &= saved_flags;
        }
        REQUIRE(record == jieqi_record(game_));
        REQUIRE(console_.bytes("xiangqi_board", square_count) ==
                std::string(position.board().begin(), position.board().end()));
        REQUIRE(console_.bytes("xiangqi_covered", square_count) == covered);
        REQUIRE(console_.bytes("xiangqi_moves", 2 * console_.word("xiangqi_move_count")) == moves);
        REQUIRE(console_.bytes("xiangqi_camp", piece_count) == camps[0].substr(0, piece_count));
        REQUIRE(console_.bytes("xiangqi_covered_camp", piece_count) == camps[1].substr(0, piece_count));
        REQUIRE((console_.word("xiangqi_checker") != no_square) == position.in_check());
        REQUIRE(console_.word("xiangqi_progress") == judge().counters().progress);
        REQUIRE(console_.word("xiangqi_effective") == judge().counters().effective);
        const std::optional<Verdict>& verdict = judge().verdict();
        REQUIRE(console_.word("xiangqi_over") == (verdict ? 1 : 0));
        if (verdict) {
            REQUIRE(console_.word("xiangqi_reason") == static_cast<int>(verdict->reason));
            REQUIRE(console_.word("xiangqi_winner") == (verdict->winner ? static_cast<int>(*verdict->winner) : nobody));
            REQUIRE(console_.word("xiangqi_rule") == verdict->rule);
        }
    }

    host::Console& console_;
    jieqi::Game game_;
    Random random_;
};

Move any_move(const Position& position, Random& random) {
    const MoveList moves = position.legal_moves();
    return moves[random.below(static_cast<int>(moves.size()))];
}

/// Random moves, of which the later ones go back and forth, up to the last ply but one. `last` would end the game.
jieqi::Game loop_but_for(std::uint32_t seed, Move& last) {
    jieqi::Game game(seed);
    Random random(seed);
    for (const std::size_t start = 20 + seed % 60;;) {
        const std::span<const Move> moves = game.judge().moves();
        last = any_move(game.position(), random);
        if (moves.size() >= start) {
            const Move back{moves[moves.size() - 2].to, moves[moves.size() - 2].from};
            last = game.position().is_legal(back) ? back : last;
        }
        jieqi::Game next = game;
        next.play(last);
        if (next.judge().verdict()) {
            return game;
        }
        game = std::move(next);
    }
}

}  // namespace

TEST_CASE("the cartridge plays jieqi move for move as the library does") {
    host::Console console(built_cartridge(), host::Core::performance);
    for (int index = 0; index < (full_run() ? 12 : 1); ++index) {
        Twins twins(console, tabletop::match_seed(3, index));
        for (int ply = 0; !twins.judge().verdict(); ++ply) {
            // The slow levels have few turns, except in the full run.
            const int number = full_run() || ply % 16 == 5 ? rung_count - ply / 16 % 3 : 1 + ply % 4;
            twins.play(twins.think(ply % 16 == 10 ? static_cast<Level>(ply / 16 % 4) : rung(number)));
        }
    }
}

TEST_CASE("the cartridge follows random jieqi, and refuses moves with the library's code and blocker") {
    host::Console console(built_cartridge(), host::Core::performance);
    Random random(1);
    std::set<std::optional<RefusalCode>> codes;
    for (std::uint32_t seed = 0; seed < (full_run() ? 10 : 1); ++seed) {
        Twins twins(console, seed);
        for (int ply = 0; ply < 120 && !twins.judge().verdict(); ++ply) {
            std::set<RefusalCode> tried;
            for (int attempt = 0; attempt < 400 && tried.size() < 4; ++attempt) {
                const Move move{any_move(twins.judge().position(), random).from, static_cast<Square>(random.below(90))};
                const auto refusal = refusal_of(twins.judge().position(), move);
                const bool is_common = refusal && refusal->code <= RefusalCode::not_legal && attempt > 0;
                if (refusal && !is_common && tried.insert(refusal->code).second) {
                    codes.insert(twins.play(move));
                }
            }
            twins.play(any_move(twins.judge().position(), random));
        }
    }
    for (const RefusalCode code : {RefusalCode::in_check, RefusalCode::advisor_leaves_palace,
                                   RefusalCode::elephant_eye_blocked, RefusalCode::soldier_no_sideways}) {
        CHECK(codes.contains(code));
    }
}

TEST_CASE("the cartridge rules on jieqi's repetitions as the library does, and its player avoids losing by one") {
    host::Console console(built_cartridge(), host::Core::performance);
    std::map<Reason, int> seen;
    for (std::uint32_t seed = 0; seed < (full_run() ? 3000 : 250); ++seed) {
        Move last{};
        const jieqi::Game game = loop_but_for(seed, last);
        jieqi::Game ended = game;
        ended.play(last);
        if (++seen[ended.judge().verdict()->reason] <= (full_run() ? 60 : 4)) {
            Twins twins(console, game, seed);
            const Move chosen = twins.think(rung(4));
            CHECK((!game.judge().repetition_risk(chosen) || game.position().legal_moves().size() == 1));
            twins.play(last);
        }
    }
    CHECK(seen[Reason::perpetual_chase] > 0);
    CHECK(seen[Reason::no_violation] > 0);
}

TEST_CASE("the cartridge's move and its hint stay the same when the covered pieces are shuffled") {
    host::Console console(built_cartridge(), host::Core::performance);
    constexpr auto hint = static_cast<Level>(3);
    const auto [plies, level] = GENERATE_COPY(table<int, Level>({{0, rung(4)}, {9, Level::hard}, {20, hint}}));
    jieqi::Game game(plies);
    Random random(plies);
    while (std::ssize(game.judge().moves()) < plies) {
        game.play(jieqi::choose(game.judge(), rung(3), random));
    }
    const Move move = Twins(console, game, 1).think(level);
    for (int round = 0; round < 2; ++round) {
        const jieqi::Game other = with_secrets_shuffled(game, random);
        REQUIRE(jieqi_record(other) != jieqi_record(game));
        CHECK(Twins(console, other, 1).think(level) == move);
    }
}

}  // namespace xq::test::jieqi_twins
