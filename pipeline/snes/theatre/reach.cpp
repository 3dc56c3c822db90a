// Which steps a player can come to. Any scene may be played again, so a mark may be set in it if anything sets it.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "pipeline/base/ranges.hpp"
#include "pipeline/base/suggest.hpp"
#include "pipeline/snes/theatre/scene.hpp"

namespace xq::theatre {
namespace {

/// The marks that are surely set, or surely not, on every way to a step.
using Known = std::map<std::string, bool>;

class Walker {
public:
    explicit Walker(const std::vector<Scene>& scenes) {
        for (const Scene& scene : scenes) {
            for (const Step& step : scene.steps) {
                if (step.kind == Step::Kind::remember) {
                    auto& rivals = rivals_.try_emplace(step.mark, step.rivals).first->second;
                    std::erase_if(rivals, [&](const auto& one) { return std::ranges::count(step.rivals, one) == 0; });
                }
            }
        }
        for (std::size_t before = -1; before != settable_.size();) {
            before = settable_.size();
            for (const Scene& scene : scenes) {
                std::ignore = walk(scene);
            }
        }
    }

    [[nodiscard]] std::vector<std::string> written_marks() const { return keys_of(rivals_); }

    /// For each step, nothing if there is no way to it.
    [[nodiscard]] std::vector<std::optional<Known>> walk(const Scene& scene) {
        std::vector<std::optional<Known>> ways(scene.steps.size());
        ways.front().emplace();
        for (std::size_t i = 0; i < ways.size(); ++i) {
            const Step& step = scene.steps[i];
            if (!ways[i] || step.kind == Step::Kind::end) {
                continue;
            }
            Known known = *ways[i];
            if (step.kind == Step::Kind::unless) {
                for (const bool is_set : {true, false}) {
                    arrive(ways[is_set ? i + 1 : step.target], supposing(known, step.mark, is_set));
                }
                continue;
            }
            if (step.kind == Step::Kind::remember) {
                settable_.insert(step.mark);
            }
            if (step.kind == Step::Kind::remember || step.kind == Step::Kind::forget) {
                known[step.mark] = step.kind == Step::Kind::remember;
            }
            const bool leads_away = step.kind == Step::Kind::jump || step.kind == Step::Kind::answer;
            arrive(ways[leads_away ? step.target : i + 1], known);
            if (step.kind == Step::Kind::answer && scene.steps[i + 1].kind == Step::Kind::answer) {
                arrive(ways[i + 1], known);
            }
        }
        return ways;
    }

private:
    static void arrive(std::optional<Known>& way, const std::optional<Known>& known) {
        if (way && known) {
            std::erase_if(*way, [&](const auto& fact) { return std::ranges::count(*known, fact) == 0; });
        } else if (known) {
            way = known;
        }
    }

    [[nodiscard]] bool takes_back(const std::string& mark, const std::string& other) const {
        return rivals_.contains(mark) && std::ranges::count(rivals_.at(mark), other) > 0;
    }

    // A mark that is written nowhere has a finding of its own, and is taken to go either way.
    [[nodiscard]] std::optional<Known> supposing(Known known, const std::string& mark, bool is_set) const {
        const auto excludes_it = [&](const auto& fact) {
            return fact.second && takes_back(fact.first, mark) && takes_back(mark, fact.first);
        };
        const bool cannot_be_set =
            (rivals_.contains(mark) && !settable_.contains(mark)) || std::ranges::any_of(known, excludes_it);
        if ((is_set && cannot_be_set) || known.try_emplace(mark, is_set).first->second != is_set) {
            return std::nullopt;
        }
        return known;
    }

    std::map<std::string, std::vector<std::string>> rivals_;  ///< By mark: those that go whenever it is set.
    std::set<std::string> settable_;
};

}  // namespace

void check_reach(const std::vector<Scene>& scenes, Findings& findings) {
    Walker walker(scenes);
    const auto written = walker.written_marks();
    for (const Scene& scene : scenes) {
        const auto ways = walker.walk(scene);
        // Lines behind a branch that is never taken may be cut off for a reason of their own.
        std::set<std::size_t> joins;
        bool is_reported = false;
        for (std::size_t i = 0; i < ways.size(); ++i) {
            const Step& step = scene.steps[i];
            if (!step.mark.empty() && std::ranges::count(written, step.mark) == 0) {
                findings.warning("unset-mark", step.where, fmt::format("nothing sets the mark \"{}\"", step.mark),
                                 fmt::format("write `remember: {}` on an answer or a line{}", step.mark,
                                             written.empty() ? "" : "; " + suggest(step.mark, written)));
            }
            is_reported = is_reported && !ways[i] && !joins.contains(i);
            if (step.kind == Step::Kind::unless && ways[i] && scene.steps[step.target - 1].kind == Step::Kind::jump) {
                joins.insert(scene.steps[step.target - 1].target);
            }
            if (!ways[i] && step.where.line > 0 && !std::exchange(is_reported, true)) {
                findings.warning("unreachable", step.where,
                                 "no player can come here: the scene has stopped, or an `if` never goes this way",
                                 "remove these lines, or change the `stop` or the `if` above them");
            }
        }
    }
}

}  // namespace xq::theatre
