// Alpha-beta over the face-up pieces. A score is what the side to move gains from here on, so a leaf is 0.
#pragma once

#include "judgement.hpp"

namespace xqref::banqi {

class Search {
public:
    Search(const Position& position, const Worths& worths);

    /// The score of an action that is followed by `depth` - 1 full turns, and then by takes down to depth `floor`.
    /// A flip or a dark take counts as a pass. At or below `alpha`, the score is only a bound.
    [[nodiscard]] int score(Action action, int depth, int floor, int alpha);

    /// Once this is true, the last score and all later ones mean nothing.
    [[nodiscard]] bool out_of_work() const;

private:
    [[nodiscard]] int scan_work() const;
    int after_move(Action action, int depth, int alpha, int beta);
    int after_turn(int depth, int alpha, int beta);
    int turn(int depth, int alpha, int beta);
    int chain(Square square, int depth, int alpha, int beta);
    int best_take(ActionList& takes, int depth, int alpha, int beta);
    int best_step(ActionList& steps, int depth, int alpha, int beta);

    Position position_;
    const Worths& worths_;
    bool can_pass_;
    /// The work of generating each colour's actions.
    std::array<int, 2> scan_work_{};
    /// The step that last refuted a line at each depth.
    std::array<Action, 16> killers_{};
    int floor_ = 0;
    int ply_ = 0;
    int work_ = 0;
};

}  // namespace xqref::banqi
