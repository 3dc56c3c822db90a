#include <memory>
#include <numeric>

#include "engine/reference/cli/command.hpp"
#include "engine/reference/cli/match_report.hpp"
#include "engine/reference/cli/uci_engine.hpp"
#include "engine/reference/src/arena/sparring.hpp"
#include "engine/reference/src/banqi/manners.hpp"
#include "engine/reference/src/search/parameters.hpp"
#include "engine/reference/src/tuner/tuner.hpp"
#include "xqref/jieqi_player.hpp"
#include "xqref/mahjong_player.hpp"

namespace xqref::cli {
namespace {

struct MatchOptions {
    std::array<std::string, 4> players{"hard", "normal", "", ""};
    int games = 200;
    int hands = 4000;
    int seed = 1;
    int ponder_seconds = 0;
    bool tuning = false;
    std::string engine;
    std::vector<std::string> engine_options;
    int engine_nodes = 1000;
    banqi::Options banqi;
    mahjong::Options mahjong;
};

std::unique_ptr<arena::Contender> make_contender(int seat, const MatchOptions& options) {
    const std::string& word = options.players[seat];
    if (const std::optional<Level> level = level_named(word)) {
        return std::make_unique<arena::LevelContender>(
            *level, seat == 0 ? options.ponder_seconds * search::effort_a_second : 0);
    }
    if (word == "baseline" || word == "textbook") {
        return std::make_unique<arena::Baseline>(word == "baseline" ? search::fitted_weights : tuner::prior_weights());
    }
    if (word == "grabber") {
        return std::make_unique<arena::Grabber>();
    }
    if (word == "random") {
        return std::make_unique<arena::RandomMover>();
    }
    if (options.engine.empty()) {
        throw std::runtime_error("the player \"engine\" needs --engine PROGRAM");
    }
    return std::make_unique<UciEngine>(std::vector{options.engine}, options.engine_options, options.engine_nodes);
}

int match_xiangqi(const MatchOptions& options) {
    const auto first = make_contender(0, options);
    const auto second = make_contender(1, options);
    const arena::MatchResult result =
        arena::play_match(*first, *second, (options.games + 1) / 2, options.seed,
                          options.tuning ? arena::Purpose::tuning : arena::Purpose::report);
    print_score(options.players[0], options.players[1], result.games, arena::estimate(result.pairs));
    for (const auto& [reason, games] : result.endings) {
        fmt::print("{:>6} {}\n", games, name(reason));
    }
    for (const int seat : {0, 1}) {
        fmt::print("{}: {} nodes a searched move, {} lost by repetition\n", options.players[seat],
                   result.nodes[seat] / std::max<std::int64_t>(result.moves[seat], 1), result.forfeits[seat]);
    }
    return exit_fine;
}

int report_deals(const MatchOptions& options, const tabletop::MatchResult& result) {
    const std::vector<int> games{result.losses, result.draws, result.wins};
    print_score(options.players[0], options.players[1], games, arena::estimate(games));
    if (result.wins + result.losses > 0) {
        fmt::print("of the decided games {}\n", as_percent(arena::estimate({result.losses, result.wins})));
    }
    fmt::print("{} turns a game\n", result.turns / (result.wins + result.draws + result.losses));
    return exit_fine;
}

int match_banqi(const MatchOptions& options) {
    const auto manner = [](const std::string& word) {
        return word == "grabber" ? banqi::grabber : banqi::manner_of(level_named(word).value());
    };
    return report_deals(options, banqi::play_match(manner(options.players[0]), manner(options.players[1]),
                                                   options.banqi, options.games, options.seed));
}

int match_jieqi(const MatchOptions& options) {
    const auto player = [](const std::string& word) {
        return word == "grabber" ? arena::jieqi_grabber() : jieqi::player_at(level_named(word).value());
    };
    return report_deals(options, jieqi::play_match(player(options.players[0]), player(options.players[1]),
                                                   options.games, options.seed));
}

int match_mahjong(const MatchOptions& options) {
    std::array<Level, 4> levels{};
    for (std::size_t player = 0; player < levels.size(); ++player) {
        levels[player] = options.players[player].empty() ? levels[player - 1] : *level_named(options.players[player]);
    }
    const mahjong::MatchResult result = mahjong::play_match(levels, options.mahjong, options.hands, options.seed);
    const int hands = std::accumulate(result.wins.begin(), result.wins.end(), result.draws);
    for (std::size_t player = 0; player < levels.size(); ++player) {
        fmt::print("{:<6} wins {}, fed {}\n", level_words[static_cast<int>(levels[player])],
                   as_percent(arena::estimate({hands - result.wins[player], result.wins[player]})), result.fed[player]);
    }
    fmt::print("{} hands: {} self-drawn, {} drawn\n", hands, result.self_drawn, result.draws);
    return exit_fine;
}

void declare_players(const Command& command, MatchOptions& options, const std::vector<std::string>& words) {
    command.choice("FIRST", options.players[0], words, "The player whose score is given");
    command.choice("SECOND", options.players[1], words, "Its opponent");
    command.number("--seed", options.seed, 0, 2'000'000'000, "The same seed gives the same match");
}

void declare_xiangqi(const Command& command, MatchOptions& options) {
    std::vector<std::string> words = level_names(rung_count);
    words.insert(words.end(), {"baseline", "textbook", "grabber", "random", "engine"});
    declare_players(command, options, words);
    command.number("--games", options.games, 2, 10'000'000, "Two from each opening");
    command.flag("--tuning", options.tuning, "Use the openings set aside for tuning, not those for reports");
    command.number("--ponder", options.ponder_seconds, 0, 60, "Seconds that FIRST may use of each of SECOND's turns");
    command.text("--engine", options.engine, "The UCI program that plays as \"engine\"");
    command.number("--engine-nodes", options.engine_nodes, 0, 1'000'000'000, "Its nodes a move; 0 sends a bare go");
    command.texts("--engine-option", options.engine_options, "NAME=VALUE");
}

void declare_deals(const Command& command, MatchOptions& options) {
    std::vector<std::string> words = level_names(rung_count);
    words.emplace_back("grabber");
    declare_players(command, options, words);
    command.number("--games", options.games, 2, 10'000'000, "Two from each deal");
}

void declare_banqi(const Command& command, MatchOptions& options) {
    declare_deals(command, options);
    command.flag("--long-chariot", options.banqi.long_chariot, "The chariot slides any distance");
    command.flag("--chain-captures", options.banqi.chain_captures, "A piece that has taken may go on taking");
    command.flag("--dark-captures", options.banqi.dark_captures, "A piece may try to take a face-down one");
}

void declare_mahjong(const Command& command, MatchOptions& options) {
    declare_players(command, options, level_words);
    command.choice("THIRD", options.players[2], level_words, "By default, like the second");
    command.choice("FOURTH", options.players[3], level_words, "By default, like the third");
    command.number("--hands", options.hands, 4, 100'000'000, "Four from each deal");
    command.flag("--claims", options.mahjong.claims, "Discards may be claimed for sets");
    command.flag("--mixed-generals", options.mahjong.mixed_generals, "The two generals are a pair");
    command.flag("--five-soldiers", options.mahjong.five_soldiers, "Five soldiers of one colour win");
}

const Registration match_command([](const Command& program) {
    const auto options = std::make_shared<MatchOptions>();
    const Command match = program.add("match", "Let computer players meet, and give the score with its error",
                                      {"xqref match xiangqi hard normal", "xqref match banqi normal easy --games 300",
                                       "xqref match mahjong normal easy --hands 4000"});

    const Command xiangqi =
        match.add("xiangqi", "From paired openings, under the Asian Rules",
                  {"xqref match xiangqi hard baseline --games 400",
                   "xqref match xiangqi hard engine --engine /usr/games/fairy-stockfish --engine-nodes 3000"});
    declare_xiangqi(xiangqi, *options);
    xiangqi.run([options] { return match_xiangqi(*options); });

    const Command banqi = match.add("banqi", "From paired deals", {"xqref match banqi hard normal --games 300"});
    declare_banqi(banqi, *options);
    banqi.run([options] { return match_banqi(*options); });

    const Command jieqi = match.add("jieqi", "From paired deals", {"xqref match jieqi rung-5 rung-4 --games 400"});
    declare_deals(jieqi, *options);
    jieqi.run([options] { return match_jieqi(*options); });

    const Command mahjong =
        match.add("mahjong", "Each deal from every seat", {"xqref match mahjong hard normal --hands 20000"});
    declare_mahjong(mahjong, *options);
    mahjong.run([options] { return match_mahjong(*options); });
});

}  // namespace
}  // namespace xqref::cli
