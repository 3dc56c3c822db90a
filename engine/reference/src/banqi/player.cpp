#include <stdexcept>

#include "search.hpp"
#include "tuning.hpp"
#include "xqref/banqi_player.hpp"

namespace xqref::banqi {
namespace {

struct Candidate {
    Action action;
    /// What the search cannot see: the hunt, or a flip's prospects.
    int bonus = 0;
};

bool is_flip(Action action) {
    return action.from == action.to && action != stop_chain;
}

bool is_take(const Position& position, Action action) {
    return action.from != action.to && position.cells[action.to] != empty;
}

Action choose_easily(const Position& position, ActionList& actions, Random& random) {
    const int takes = static_cast<int>(
        std::count_if(actions.begin(), actions.end(), [&](Action action) { return is_take(position, action); }));
    if (takes == actions.size() || (takes > 0 && random.below(10) < tuning::easy_takes_in_ten)) {
        return actions[random.below(takes)];
    }
    return actions[takes + random.below(actions.size() - takes)];
}

void shuffle_actions(ActionList& actions, Random& random) {
    for (int last = actions.size() - 1; last > 0; --last) {
        std::swap(actions[last], actions[random.below(last + 1)]);
    }
}

/// Every move, and last the one flip that looks best, since all flips are alike to the search.
std::vector<Candidate> candidates_of(const Position& position, const ActionList& actions, const Worths& worths,
                                     Level level) {
    const Square prey = choose_prey(position);
    std::vector<Candidate> candidates;
    std::optional<Candidate> flip;
    for (const Action action : actions) {
        if (is_flip(action)) {
            const int prospects = level == Level::hard ? flip_prospects(position, worths, action.to) : 0;
            if (!flip || prospects > flip->bonus) {
                flip = {action, prospects};
            }
        } else {
            const bool is_step = action != stop_chain && !is_take(position, action);
            candidates.push_back({action, is_step ? hunt_bonus(position, prey, action) : 0});
        }
    }
    if (flip) {
        const int average = flip->bonus / face_down_count(position);
        candidates.push_back({flip->action, average + tuning::impatience(position.quiet_turns)});
    }
    return candidates;
}

/// Brings the best candidate to the front. The last round's best is tried first, so an unfinished round does no harm.
void search_round(Search& search, std::vector<Candidate>& candidates, int depth, int floor) {
    int best = -tuning::infinity;
    for (auto candidate = candidates.begin(); candidate != candidates.end(); ++candidate) {
        const int score = candidate->bonus + search.score(candidate->action, depth, floor, best - candidate->bonus);
        if (search.out_of_work()) {
            return;
        }
        if (score > best) {
            best = score;
            std::rotate(candidates.begin(), candidate, candidate + 1);
        }
    }
}

}  // namespace

Action choose(const Position& position, Level level, Random& random) {
    if (position.result()) {
        throw std::invalid_argument("the game is over, so there is no action to choose");
    }
    ActionList actions = all_actions(position);
    if (level == Level::easy) {
        return choose_easily(position, actions, random);
    }
    shuffle_actions(actions, random);
    const Worths worths = piece_worths(position);
    std::vector<Candidate> candidates = candidates_of(position, actions, worths, level);
    Search search(position, worths);
    search_round(search, candidates, 1, 0);
    if (level == Level::hard && candidates.size() > 1) {
        for (int depth = 1; depth <= tuning::max_depth && !search.out_of_work(); ++depth) {
            search_round(search, candidates, depth, -tuning::take_depth);
        }
    }
    return candidates.front().action;
}

}  // namespace xqref::banqi
