// Alpha-beta that needs no secret: a covered piece is worth the mean of those that its side has not shown, and once it
// has moved it stands still for the rest of the line. An illegal move is refuted by taking the general.
#pragma once

#include "grid.hpp"

namespace xqref::jieqi {

class Search {
public:
    explicit Search(const Judge& game);

    /// What a move gains over `depth` plies and the takes after them. At or below `alpha`, it is only a bound.
    [[nodiscard]] int score(Move move, int depth, int alpha);

    void allow_work(int work) { work_left_ = work; }
    /// Once this is true, the last score and all later ones mean nothing.
    [[nodiscard]] bool out_of_work() const { return work_left_ < 0; }

private:
    struct Node {
        int ply;
        Cell side;
        /// What that side has gained since the root.
        int balance;
        int depth;
        int alpha;
        int beta;
    };

    int search(Node node);
    int after(const Node& node, Hop hop);
    int best_take(Node node);
    int best_quiet(Node node);
    void list(Cell side, Sort sort, Hops& hops);

    Grid grid_;
    Cell mover_;
    /// By side: the work of listing its moves.
    std::array<int, sides> scan_work_{};
    /// The quiet move that last refuted a line at each ply.
    std::array<Hop, tuning::max_ply + 1> killers_{};
    int work_left_ = 0;
};

}  // namespace xqref::jieqi
