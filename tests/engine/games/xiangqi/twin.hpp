// The cartridge's xiangqi rules, driven beside the C++ judge.
#pragma once

#include "rom/host/console.hpp"
#include "xqref/judge.hpp"

namespace xq::test {

[[nodiscard]] inline int move_word(xqref::Move move) {
    return move.from | move.to << 8;
}

/// The bytes of a saved game, as engine/xiangqi/rules/rules.inc lays them out.
[[nodiscard]] std::string record_of(const xqref::Judge& game);

/// Each step is done on both sides, and then requires all their state to be equal.
class RulesTwin {
public:
    explicit RulesTwin(host::Core core = host::Core::performance);

    void set_up(const xqref::Position& position);
    /// Goes straight to that game's position after so many plies, through a saved record.
    void resume(xqref::Judge game, std::size_t plies);
    /// Gives the frames that it took.
    int play(xqref::Move move);
    void take_back();
    void require_same_refusal(xqref::Move move);
    /// Gives whether there is a risk.
    bool require_same_risk(xqref::Move move);
    void require_same_state();

    [[nodiscard]] host::Console& console() { return console_; }
    [[nodiscard]] const xqref::Judge& judge() const { return judge_; }

private:
    host::Console console_;
    xqref::Judge judge_;
};

}  // namespace xq::test
