#include "search.hpp"

namespace xqref::jieqi {

Search::Search(const Judge& game) : grid_(game), mover_(game.position().turn() == Side::red ? red : black) {
    scan_work_.fill(tuning::scan_work);
    for (const Piece piece : game.position().board()) {
        if (piece != no_piece) {
            const bool slides = kind_of(piece) == Kind::chariot || kind_of(piece) == Kind::cannon;
            scan_work_[side_of(piece) == Side::red ? red : black] += slides ? tuning::slider_work : 1;
        }
    }
}

int Search::score(Move move, int depth, int alpha) {
    return after({0, mover_, 0, depth, alpha, tuning::infinity}, Grid::hop_of(move));
}

int Search::after(const Node& node, Hop hop) {
    const Cell piece = grid_[hop.from];
    const Cell victim = grid_[hop.to];
    const Cell arrived = (piece & tuning::covered) != 0 ? node.side | tuning::unknown : piece;
    const int balance = node.balance + grid_.value(arrived, hop.to) - grid_.value_at(hop.from) + grid_.value_at(hop.to);
    if (node.depth <= 1 && balance <= node.alpha && node.ply > 0) {
        return node.alpha;
    }
    grid_[hop.from] = 0;
    grid_[hop.to] = arrived;
    const int score = -search({node.ply + 1, node.side ^ sides, -balance, node.depth - 1, -node.beta, -node.alpha});
    grid_[hop.from] = piece;
    grid_[hop.to] = victim;
    return score;
}

int Search::search(Node node) {
    work_left_ -= tuning::node_work;
    if (out_of_work() || node.ply == tuning::max_ply) {
        return node.balance;
    }
    if (node.depth >= 0) {
        work_left_ -= tuning::check_work;
        node.depth += grid_.in_check(node.side) ? 1 : 0;
    }
    const int mated = (node.ply + 1) * tuning::ply_cost - tuning::win;
    node.alpha = std::max(node.alpha, node.depth <= 0 ? node.balance : mated);
    if (node.alpha >= node.beta) {
        return node.alpha;
    }
    node.alpha = best_take(node);
    const bool hopeless = node.depth == 1 && node.balance + tuning::quiet_margin <= node.alpha;
    return node.alpha >= node.beta || node.depth <= 0 || hopeless ? node.alpha : best_quiet(node);
}

void Search::list(Cell side, Sort sort, Hops& hops) {
    grid_.list(side, sort, hops);
    work_left_ -= scan_work_[side] + hops.size;
}

int Search::best_take(Node node) {
    Hops takes;
    list(node.side, Sort::takes, takes);
    const auto promise = [&](Hop hop) { return 8 * grid_.value_at(hop.to) - grid_.value_at(hop.from); };
    while (takes.size > 0 && node.alpha < node.beta) {
        Hop* const best = std::ranges::max_element(takes.items.data(), takes.items.data() + takes.size, {}, promise);
        const Hop take = *best;
        *best = takes.items[--takes.size];
        if ((grid_[take.to] & type_bits) == static_cast<int>(Kind::general)) {
            return node.beta;
        }
        node.alpha = std::max(node.alpha, after(node, take));
    }
    return node.alpha;
}

int Search::best_quiet(Node node) {
    Hops quiets;
    list(node.side, Sort::quiets, quiets);
    const std::span hops(quiets.items.data(), quiets.size);
    if (const auto killer = std::ranges::find(hops, killers_[node.ply]); killer != hops.end()) {
        std::swap(*killer, hops.front());
    }
    for (const Hop hop : hops) {
        node.alpha = std::max(node.alpha, after(node, hop));
        if (node.alpha >= node.beta) {
            killers_[node.ply] = hop;
            break;
        }
    }
    return node.alpha;
}

}  // namespace xqref::jieqi
