#include "engine/reference/src/arena/ladder.hpp"

#include <memory>

#include "engine/reference/cli/command.hpp"
#include "engine/reference/cli/match_report.hpp"

namespace xqref::cli {
namespace {

struct LadderOptions {
    std::string game = "xiangqi";
    int games = 400;
    int from = 1;
    int to = rung_count;
    int seed = 1;
    bool tuning = false;
};

std::string rung_word(int number) {
    return level_names(number).back();
}

int measure_ladder(const LadderOptions& options) {
    if (options.from > options.to) {
        throw std::runtime_error("--from names a higher rung than --to");
    }
    const arena::Ladder ladder = options.game == "banqi"   ? arena::banqi_ladder()
                                 : options.game == "jieqi" ? arena::jieqi_ladder()
                                                           : arena::xiangqi_ladder();
    const arena::Purpose purpose = options.tuning ? arena::Purpose::tuning : arena::Purpose::report;
    std::vector<arena::Bout> bouts;
    int status = exit_fine;
    for (int number = options.from; number <= options.to; ++number) {
        const arena::Bout& bout = bouts.emplace_back(ladder.play(number, options.games, options.seed, purpose));
        const bool kept = arena::keeps_promise(number, bout);
        fmt::print("{} against {}: {} won, {} drawn, {} lost, {}{}\n", rung_word(number),
                   number > 1 ? rung_word(number - 1) : "grabber", bout.games[2], bout.games[1], bout.games[0],
                   as_percent(bout.score), kept ? "" : ", which is not as promised");
        std::fflush(stdout);
        status = kept ? status : exit_refused;
    }
    for (int number = options.from; number <= options.to && bouts.size() > 1; ++number) {
        const arena::Mark& mark = ladder.marks[number - 1];
        const auto [own, others] = arena::shares_of(mark.traits, bouts, number - options.from);
        fmt::print("{} {} on {:.1f}% of its turns, the others on {:.1f}%\n", rung_word(number), mark.words, 100 * own,
                   100 * others);
    }
    return status;
}

const Registration ladder_command([](const Command& program) {
    const auto options = std::make_shared<LadderOptions>();
    const Command command =
        program.add("ladder", "Measure each rung against the one below; fails unless all score 60 to 80%",
                    {"xqref ladder banqi", "xqref ladder xiangqi --from 8"});
    command.choice("GAME", options->game, {"xiangqi", "banqi", "jieqi"}, "Whose ladder");
    command.number("--games", options->games, 2, 10'000'000, "For each rung");
    command.number("--from", options->from, 1, rung_count, "The lowest rung to measure");
    command.number("--to", options->to, 1, rung_count, "The highest");
    command.number("--seed", options->seed, 0, 2'000'000'000, "The same seed gives the same matches");
    command.flag("--tuning", options->tuning, "Use the openings and deals set aside for tuning");
    command.run([options] { return measure_ladder(*options); });
});

}  // namespace
}  // namespace xqref::cli
