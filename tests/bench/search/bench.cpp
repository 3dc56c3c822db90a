// Measures the cartridge's xiangqi player in emulated time.
//   bench_search                 nodes a second on fixed positions, the node signature, and cycles by routine
//   bench_search LEVEL GAMES     seconds a move over whole games against itself
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "engine/reference/cli/cartridge_player.hpp"
#include "tests/support/cartridge/cartridge.hpp"
#include "tests/support/xiangqi/bench_fens.hpp"
#include "xqref/notation.hpp"

namespace {

using namespace xqref;

constexpr double master_cycles_per_second = 21'477'272;
/// A match screen is allowed 12% of each frame, of which the engine's own 3% is spent here too.
constexpr double share_beside_screen = 0.88 / 0.97;

cli::TimedChoice think_alike(cli::CartridgePlayer& cartridge, search::Player& twin, const Judge& game, Level level,
                             const std::function<void(int)>& sample = {}) {
    cartridge.load(game);
    const cli::TimedChoice timed = cartridge.think(level, sample);
    if (const search::Choice choice = twin.choose(game, level); choice != timed.choice) {
        const auto describe = [](const search::Choice& made) {
            return fmt::format("{} (score {}, depth {}, {} nodes)", to_iccs(made.move), made.score, made.depth,
                               made.nodes);
        };
        throw std::runtime_error(fmt::format("in {} the cartridge chose {} and its twin {}", game.position().fen(),
                                             describe(timed.choice), describe(choice)));
    }
    return timed;
}

void print_profile(const std::map<std::string, int>& samples, double cycles_per_node) {
    std::vector<std::pair<int, std::string>> routines;
    int total = 0;
    for (const auto& [name, count] : samples) {
        routines.emplace_back(count, name);
        total += count;
    }
    std::ranges::sort(routines, std::greater{});
    fmt::print("\n{} samples, one a frame\n share  master cycles a node\n", total);
    for (const auto& [count, name] : routines) {
        fmt::print("{:5.1f}%  {:5.0f}  {}\n", 100.0 * count / total, cycles_per_node * count / total, name);
    }
}

void bench_positions(cli::CartridgePlayer& cartridge) {
    std::map<std::string, int> samples;
    const auto sample = [&](int address) {
        const std::string place = cartridge.console().cartridge().symbols.describe(address);
        ++samples[place.substr(0, place.find('+'))];
    };
    int nodes = 0;
    double seconds = 0;
    for (const std::string_view fen : xq::test::bench_fens) {
        search::Player twin;
        cartridge.new_game(0);
        const cli::TimedChoice timed =
            think_alike(cartridge, twin, Judge(Position::from_fen(fen)), Level::hard, sample);
        fmt::print("depth {:2} {:6} nodes {:5.2f} s {:5.0f} a second  {}\n", timed.choice.depth, timed.choice.nodes,
                   timed.seconds(), timed.choice.nodes / timed.seconds(), fen);
        nodes += timed.choice.nodes;
        seconds += timed.seconds();
    }
    fmt::print("signature {} nodes from both twins; {:.0f} a second, or {:.0f} beside a screen\n", nodes,
               nodes / seconds, nodes / seconds * share_beside_screen);
    print_profile(samples, master_cycles_per_second * seconds / nodes);
}

void bench_games(cli::CartridgePlayer& cartridge, Level level, int games) {
    std::vector<double> seconds;
    double nodes = 0;
    for (int seed = 1; seed <= games; ++seed) {
        search::Player twin(seed);
        cartridge.new_game(seed);
        for (Judge game; !game.verdict();) {
            const cli::TimedChoice timed = think_alike(cartridge, twin, game, level);
            if (timed.choice.nodes > 0) {
                seconds.push_back(timed.seconds() / share_beside_screen);
                nodes += timed.choice.nodes;
            }
            game.play(timed.choice.move);
        }
    }
    const double total = std::accumulate(seconds.begin(), seconds.end(), 0.0);
    fmt::print("{} searched moves, beside a screen: {:.2f} s on average, {:.2f} s at most; {:.0f} nodes a second\n",
               seconds.size(), total / static_cast<double>(seconds.size()), std::ranges::max(seconds), nodes / total);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        cli::CartridgePlayer cartridge(xq::test::built_cartridge());
        if (argc == 1) {
            bench_positions(cartridge);
        } else if (const std::optional<Level> level = level_named(argv[1]); level && argc == 3) {
            bench_games(cartridge, *level, std::max(std::stoi(argv[2]), 1));
        } else {
            throw std::invalid_argument("usage: bench_search [easy|normal|hard GAMES]");
        }
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
