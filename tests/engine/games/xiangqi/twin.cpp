#include "tests/engine/games/xiangqi/twin.hpp"

#include <catch2/catch.hpp>

#include "tests/support/cartridge/cartridge.hpp"
#include "xqref/notation.hpp"

namespace xq::test {
namespace {

using namespace xqref;

constexpr int no_square = 0xFF;
constexpr int nobody = 2;

std::string word_bytes(int value) {
    return {static_cast<char>(value), static_cast<char>(value >> 8)};
}

std::string board_bytes(const Position& position) {
    return {position.board().begin(), position.board().end()};
}

std::string move_bytes(const Position& position) {
    std::string bytes;
    for (const Move move : position.legal_moves()) {
        bytes += word_bytes(move_word(move));
    }
    return bytes;
}

std::string camp_bytes(const Judge& game) {
    std::string camp(piece_count + 1, 0);
    for (const Ply& ply : game.plies()) {
        ++camp[ply.taken];
    }
    return camp.substr(0, piece_count);
}

std::string describe_game(const Judge& game) {
    std::string text = game.start().fen();
    for (const Move move : game.moves()) {
        text += " " + to_iccs(move);
    }
    return text;
}

void require_same_verdict(const host::Console& console, const std::optional<Verdict>& verdict) {
    REQUIRE(console.word("xiangqi_over") == (verdict ? 1 : 0));
    if (verdict) {
        REQUIRE(name(static_cast<Reason>(console.word("xiangqi_reason"))) == name(verdict->reason));
        REQUIRE(console.word("xiangqi_winner") == (verdict->winner ? static_cast<int>(*verdict->winner) : nobody));
        REQUIRE(console.word("xiangqi_rule") == verdict->rule);
        REQUIRE(console.word("xiangqi_loop_length") == static_cast<int>(verdict->loop.size()));
    }
}

}  // namespace

std::string record_of(const Judge& game) {
    std::string record = word_bytes(1) + word_bytes(static_cast<int>(game.start().turn())) +
                         word_bytes(game.counters().moves) + board_bytes(game.start());
    for (std::size_t index = 0; index < game.moves().size(); ++index) {
        const Ply& ply = game.plies()[index];
        const int flags = (ply.checks ? 1 : 0) | (ply.chases ? 2 : 0) | (ply.counters.progress == 0 ? 4 : 0);
        record += word_bytes(move_word(game.moves()[index])) + word_bytes(ply.taken | flags << 8);
    }
    return record;
}

RulesTwin::RulesTwin(host::Core core) : console_(built_cartridge(), core) {
    console_.call("xiangqi_new_game");
    require_same_state();
}

void RulesTwin::set_up(const Position& position) {
    judge_ = Judge(position);
    console_.set_bytes("xiangqi_board", board_bytes(position));
    console_.set_word("xiangqi_turn", static_cast<int>(position.turn()));
    console_.call("xiangqi_set_up");
    require_same_state();
}

void RulesTwin::resume(Judge game, std::size_t plies) {
    judge_ = std::move(game);
    while (judge_.moves().size() > plies) {
        judge_.undo();
    }
    console_.set_bytes("xiangqi_record", record_of(judge_));
    REQUIRE_FALSE(console_.call("xiangqi_resume").carry);
    require_same_state();
}

int RulesTwin::play(Move move) {
    judge_.play(move);
    const host::CallResult played = console_.call("xiangqi_play", {.a = move_word(move)});
    require_same_state();
    REQUIRE_FALSE(played.carry);
    REQUIRE(played.a == judge_.plies().back().taken);
    return played.frames;
}

void RulesTwin::take_back() {
    const host::CallResult undone = console_.call("xiangqi_take_back");
    REQUIRE_FALSE(undone.carry);
    REQUIRE(undone.a == move_word(judge_.moves().back()));
    judge_.undo();
    require_same_state();
}

void RulesTwin::require_same_refusal(Move move) {
    INFO(judge_.position().fen() << " " << to_iccs(move));
    const std::optional<Refusal> expected = refusal_of(judge_.position(), move);
    const host::CallResult refused = console_.call("xiangqi_refusal", {.a = move_word(move)});
    REQUIRE(refused.carry == expected.has_value());
    if (expected) {
        REQUIRE(name(static_cast<RefusalCode>(refused.a)) == name(expected->code));
        REQUIRE(refused.x == expected->blocker.value_or(no_square));
    }
}

bool RulesTwin::require_same_risk(Move move) {
    INFO(describe_game(judge_) << " then " << to_iccs(move));
    const std::optional<Verdict> expected = judge_.repetition_risk(move);
    const host::CallResult risk = console_.call("xiangqi_repetition_risk", {.a = move_word(move)});
    REQUIRE(risk.carry == expected.has_value());
    if (expected) {
        REQUIRE(risk.a == static_cast<int>(expected->reason));
        REQUIRE(risk.x == expected->rule);
    }
    require_same_state();
    return risk.carry;
}

void RulesTwin::require_same_state() {
    INFO(describe_game(judge_));
    const Position& position = judge_.position();
    const std::string record = record_of(judge_);
    REQUIRE(console_.bytes("xiangqi_board", square_count) == board_bytes(position));
    REQUIRE(console_.word("xiangqi_turn") == static_cast<int>(position.turn()));
    REQUIRE(console_.bytes("xiangqi_moves", 2 * console_.word("xiangqi_move_count")) == move_bytes(position));
    REQUIRE((console_.word("xiangqi_checker") != no_square) == position.in_check());
    REQUIRE(console_.bytes("xiangqi_record", static_cast<int>(record.size())) == record);
    REQUIRE(console_.bytes("xiangqi_camp", piece_count) == camp_bytes(judge_));
    REQUIRE(console_.word("xiangqi_progress") == judge_.counters().progress);
    REQUIRE(console_.word("xiangqi_effective") == judge_.counters().effective);
    REQUIRE(console_.word("xiangqi_ply") == judge_.counters().moves);
    require_same_verdict(console_, judge_.verdict());
}

}  // namespace xq::test
