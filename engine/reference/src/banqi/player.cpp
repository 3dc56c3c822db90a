#include <stdexcept>

#include "manners.hpp"
#include "search.hpp"

namespace xqref::banqi {
namespace {

struct Candidate {
    Action action;
    /// What the search cannot see: the hunt, a flip's prospects, or a liking.
    int bonus = 0;
};

bool is_flip(Action action) {
    return action.from == action.to && action != stop_chain;
}

bool is_take(const Position& position, Action action) {
    return action.from != action.to && position.cells[action.to] != empty;
}

int likes_now(const Position& position, const Manner& manner) {
    return position.quiet_turns < whim_turns ? manner.likes : 0;
}

Action draw_action(const Position& position, ActionList& actions, const Manner& manner, Random& random) {
    const int takes = static_cast<int>(
        std::count_if(actions.begin(), actions.end(), [&](Action action) { return is_take(position, action); }));
    if (takes == actions.size() || (takes > 0 && random.below(10) < manner.takes_in_ten)) {
        return actions[random.below(takes)];
    }
    return actions[takes + random.below(actions.size() - takes)];
}

Action choose_at_random(const Position& position, ActionList& actions, const Manner& manner, Random& random) {
    const int likes = likes_now(position, manner);
    Action action = draw_action(position, actions, manner, random);
    for (int draws = 1; likes != 0 && draws < whim_draws && (traits_of(position, action) & likes) == 0; ++draws) {
        action = draw_action(position, actions, manner, random);
    }
    return action;
}

void shuffle_actions(ActionList& actions, Random& random) {
    for (int last = actions.size() - 1; last > 0; --last) {
        std::swap(actions[last], actions[random.below(last + 1)]);
    }
}

/// Every move, and last the one flip or dark take that looks best, since all those are alike to the search.
std::vector<Candidate> candidates_of(const Position& position, const ActionList& actions, const Worths& worths,
                                     const Manner& manner) {
    const Square prey = choose_prey(position);
    std::vector<Candidate> candidates;
    std::optional<Candidate> flip;
    for (const Action action : actions) {
        if (action != stop_chain && position.cells[action.to] == face_down) {
            const bool weighed = manner.weighs_flips != 0 || !is_flip(action);
            const int prospects = weighed ? flip_prospects(position, worths, action) : 0;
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
    for (Candidate& candidate : candidates) {
        candidate.bonus +=
            (traits_of(position, candidate.action) & likes_now(position, manner)) != 0 ? manner.fondness : 0;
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

int traits_of(const Position& position, Action action) {
    if (action.from == action.to) {
        return is_flip(action) ? trait::flips : 0;
    }
    return trait::moves(kind_of(position.cells[action.from]));
}

const Manner& manner_of(Level level) {
    if (level > rung(rung_count)) {
        throw std::invalid_argument("banqi's ladder has no such rung");
    }
    return manners[static_cast<int>(level)];
}

Action choose(const Position& position, Level level, Random& random) {
    return choose(position, manner_of(level), random);
}

Action choose(const Position& position, const Manner& manner, Random& random) {
    if (position.result()) {
        throw std::invalid_argument("the game is over, so there is no action to choose");
    }
    ActionList actions = all_actions(position);
    if (random.chance(manner.random_percent)) {
        return choose_at_random(position, actions, manner, random);
    }
    shuffle_actions(actions, random);
    const Worths worths = piece_worths(position);
    std::vector<Candidate> candidates = candidates_of(position, actions, worths, manner);
    Search search(position, worths);
    search_round(search, candidates, 1, 0);
    for (int depth = 1; depth <= manner.depth && candidates.size() > 1 && !search.out_of_work(); ++depth) {
        search_round(search, candidates, depth, -tuning::take_depth);
    }
    return candidates.front().action;
}

}  // namespace xqref::banqi
