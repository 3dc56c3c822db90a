#include "search.hpp"

#include "tuning.hpp"

namespace xqref::banqi {

Search::Search(const Position& position, const Worths& worths)
    : position_(position), worths_(worths), can_pass_(face_down_count(position) > 0) {
    scan_work_.fill(tuning::scan_work);
    for (const Cell cell : position.cells) {
        if (cell < empty) {
            const bool reaches_far = kind_of(cell) == Kind::cannon || slides(position, cell);
            scan_work_[static_cast<int>(side_of(cell))] += reaches_far ? tuning::far_reaching_work : 1;
        }
    }
}

int Search::score(Action action, int depth, int floor, int alpha) {
    floor_ = floor;
    const bool passes = action.from == action.to || position_.cells[action.to] == face_down;
    return passes ? after_turn(depth, alpha, tuning::infinity) : after_move(action, depth, alpha, tuning::infinity);
}

bool Search::out_of_work() const {
    return work_ >= tuning::work_budget;
}

int Search::scan_work() const {
    return scan_work_[static_cast<int>(position_.side)];
}

int Search::after_move(Action action, int depth, int alpha, int beta) {
    auto& cells = position_.cells;
    const Cell victim = cells[action.to];
    // Adding the depth prefers the sooner of two equal takes.
    const int gain = victim == empty ? 0 : worths_[victim] + std::max(depth, 0);
    cells[action.to] = cells[action.from];
    cells[action.from] = empty;
    ++ply_;
    const int rest = victim != empty && position_.options.chain_captures
                         ? chain(action.to, depth, alpha - gain, beta - gain)
                         : after_turn(depth, alpha - gain, beta - gain);
    --ply_;
    cells[action.from] = cells[action.to];
    cells[action.to] = victim;
    return gain + rest;
}

int Search::after_turn(int depth, int alpha, int beta) {
    work_ += tuning::node_work;
    if (depth <= floor_ || ply_ >= tuning::max_ply || out_of_work()) {
        return 0;
    }
    position_.side = other(position_.side);
    const int score = -turn(depth - 1, -beta, -alpha);
    position_.side = other(position_.side);
    return score;
}

int Search::turn(int depth, int alpha, int beta) {
    if (depth <= 0) {
        alpha = std::max(alpha, 0);
        if (alpha >= beta) {
            return alpha;
        }
    }
    ActionList list;
    add_takes(position_, list);
    work_ += scan_work();
    const bool can_take = list.size() > 0;
    alpha = best_take(list, depth, alpha, beta);
    if (depth <= 0 || alpha >= beta) {
        return alpha;
    }
    if (can_pass_) {
        alpha = std::max(alpha, after_turn(depth, alpha, beta));
        if (alpha >= beta) {
            return alpha;
        }
    }
    list.clear();
    add_steps(position_, list);
    work_ += scan_work() + list.size();
    if (list.size() == 0 && !can_take && !can_pass_) {
        return -tuning::win - depth;
    }
    return best_step(list, depth, alpha, beta);
}

int Search::chain(Square square, int depth, int alpha, int beta) {
    ActionList takes;
    if (ply_ < tuning::max_ply && !out_of_work()) {
        add_takes_from(position_, square, takes);
    }
    work_ += tuning::node_work;
    alpha = best_take(takes, depth, alpha, beta);
    return alpha >= beta ? alpha : std::max(alpha, after_turn(depth, alpha, beta));
}

int Search::best_take(ActionList& takes, int depth, int alpha, int beta) {
    work_ += takes.size();
    for (int index = 0; index < takes.size() && alpha < beta; ++index) {
        for (int later = index + 1; later < takes.size(); ++later) {
            if (worths_[position_.cells[takes[later].to]] > worths_[position_.cells[takes[index].to]]) {
                std::swap(takes[index], takes[later]);
            }
        }
        alpha = std::max(alpha, after_move(takes[index], depth, alpha, beta));
    }
    return alpha;
}

int Search::best_step(ActionList& steps, int depth, int alpha, int beta) {
    for (int index = 1; index < steps.size(); ++index) {
        if (steps[index] == killers_[depth]) {
            std::swap(steps[0], steps[index]);
            break;
        }
    }
    for (const Action step : steps) {
        alpha = std::max(alpha, after_move(step, depth, alpha, beta));
        if (alpha >= beta) {
            killers_[depth] = step;
            break;
        }
    }
    return alpha;
}

}  // namespace xqref::banqi
