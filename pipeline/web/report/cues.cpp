#include "pipeline/web/report/cues.hpp"

#include <algorithm>

namespace xq {
namespace {

using theatre::StageState;
using theatre::Step;
using Directions = std::vector<Direction>;

Directions changes_between(const StageState& before, const StageState& after) {
    Directions changes;
    for (const auto& [verb, part] : {std::pair("backdrop", &StageState::backdrop),
                                     {"music", &StageState::music},
                                     {"picture", &StageState::picture}}) {
        if (before.*part != after.*part) {
            changes.push_back({verb, after.*part});
        }
    }
    for (const auto& [verb, with, without] : {std::tuple("leave", &before, &after), {"enter", &after, &before}}) {
        for (const auto& actor : with->spots) {
            if (!actor.speaker.empty() && !without->spot_of(actor.speaker)) {
                changes.push_back({verb, actor.speaker});
            }
        }
    }
    return changes;
}

// How the player comes to a step.
struct Approach {
    std::vector<StageState> stages = {{}};  ///< One for each way.
    int string = no_string;
};

class CueWriter {
public:
    explicit CueWriter(const std::vector<Step>& steps) : steps_(steps) {}

    std::vector<Cue> run() && {
        std::ignore = add_steps(0, static_cast<int>(steps_.size()) - 1, 0, {});
        return std::move(cues_);
    }

private:
    // Only what is new on every way counts.
    static Directions directions_of(const Step& step, const Approach& approach) {
        auto directions = changes_between(approach.stages.front(), step.stage);
        for (const auto& stage : approach.stages) {
            const auto changes = changes_between(stage, step.stage);
            std::erase_if(directions, [&](const Direction& one) { return std::ranges::count(changes, one) == 0; });
        }
        for (const auto& [verb, spots] : {std::pair("hop", step.hopping), {"shake", step.shaking}}) {
            for (int spot = 0; spot < theatre::spot_count; ++spot) {
                if ((spots >> spot & 1) != 0) {
                    directions.push_back({verb, step.stage.spots.at(spot).speaker});
                }
            }
        }
        if (!step.sound.empty()) {
            directions.push_back({"sound", step.sound});
        }
        return directions;
    }

    struct Branch {
        Cue head;
        int first = 0;
    };

    // Each branch ends with a jump behind the last. Gives that step.
    int add_branches(const std::vector<Branch>& branches, int depth, Approach& approach) {
        // A choice with one answer is an error, and its lines are then simply read on.
        const int behind = branches.size() > 1 ? steps_[branches.back().first - 1].target : branches.front().first;
        std::vector<StageState> ends;
        for (std::size_t i = 0; i < branches.size(); ++i) {
            const auto& [head, first] = branches[i];
            const int jump = (i + 1 < branches.size() ? branches[i + 1].first : behind) - 1;
            if (first < jump || head.kind == "answer") {
                cues_.push_back(head);
            }
            const int read = head.string != no_string ? head.string : approach.string;
            std::ranges::copy(add_steps(first, jump, depth + 1, {approach.stages, read}).stages,
                              std::back_inserter(ends));
        }
        approach.stages.clear();
        std::ranges::copy_if(ends, std::back_inserter(approach.stages),
                             [&](const StageState& end) { return std::ranges::count(approach.stages, end) == 0; });
        return behind;
    }

    // That an answer clears the marks of the others goes without saying. Such a step has the place of the answer, or of
    // the mark that it sets.
    [[nodiscard]] bool is_rival(const Step& forgetting) const {
        return std::ranges::any_of(steps_, [&](const Step& step) {
            return (step.kind == Step::Kind::answer || step.kind == Step::Kind::remember) &&
                   step.where == forgetting.where;
        });
    }

    Approach add_steps(int at, int end, int depth, Approach approach) {
        while (at < end) {
            const Step& step = steps_[at];
            std::vector<Branch> branches;
            for (int i = at; steps_[i].kind == Step::Kind::answer; ++i) {
                branches.push_back({{"answer", depth, steps_[i].string, approach.string}, steps_[i].target});
            }
            if (step.kind == Step::Kind::unless) {
                branches = {{{.kind = "if", .depth = depth, .mark = step.mark}, at + 1},
                            {{.kind = "else", .depth = depth, .mark = step.mark}, step.target}};
            } else if (step.kind == Step::Kind::line || step.kind == Step::Kind::beat) {
                cues_.push_back({step.string != no_string ? "line" : "beat", depth, step.string, approach.string, "",
                                 directions_of(step, approach)});
                approach = {{step.stage}, step.string != no_string ? step.string : approach.string};
            } else if (step.kind == Step::Kind::end) {
                cues_.push_back({"stop", depth});
            } else if (step.kind == Step::Kind::remember || (step.kind == Step::Kind::forget && !is_rival(step))) {
                const auto* verb = step.kind == Step::Kind::forget ? "forget" : "remember";
                cues_.push_back({.kind = "beat", .depth = depth, .directions = {{verb, step.mark}}});
            }
            at = branches.empty() ? at + 1 : add_branches(branches, depth, approach);
        }
        return approach;
    }

    const std::vector<Step>& steps_;
    std::vector<Cue> cues_;
};

}  // namespace

std::vector<Cue> cues_of(const theatre::Scene& scene) {
    return CueWriter(scene.steps).run();
}

}  // namespace xq
