#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <memory>

#include "engine/reference/cli/record.hpp"

namespace xqref::cli {
namespace {

struct ReplayOptions {
    RecordOptions record;
    std::string format = "text";
};

using Json = nlohmann::ordered_json;

Json result_json(const Result& result) {
    return {{"winner", result.winner ? Json(name(*result.winner)) : Json()},
            {"reason", name(result.reason)},
            {"rule", result.rule},
            {"loop", result.loop}};
}

void print_replay_json(const Replay& played, bool play_on) {
    const Game& game = played.game;
    Json report{{"version", 1},
                {"status", name(game.status())},
                {"fen", game.position().fen()},
                {"signature", game.signature()},
                {"result", nullptr},
                {"refusal", nullptr}};
    if (const std::optional<Result> result = game.result()) {
        report["result"] = result_json(*result);
    }
    if (play_on) {
        Json& list = report["passed"] = Json::array();
        for (const PassedRuling& passed : game.passed()) {
            list.emplace_back(result_json(passed.result))["index"] = passed.index;
        }
    }
    if (played.refusal) {
        report["refusal"] = {
            {"code", name(played.refusal->code)}, {"index", played.index}, {"message", played.refusal->message}};
    }
    fmt::print("{}\n", report.dump());
}

std::string seat_and_colour(const Game& game, Seat seat) {
    return fmt::format("{} ({})", seat == game.seat_of(Side::red) ? "Red" : "Black", name(seat));
}

std::string outcome_of(const Game& game, const Result& result) {
    return result.winner ? seat_and_colour(game, *result.winner) + " wins" : "draw";
}

void print_replay_text(const Game& game) {
    fmt::print("fen        {}\nsignature  {}\n", game.position().fen(), game.signature());
    for (const auto& [index, ruling] : game.passed()) {
        fmt::print("passed     after move {}: {}, {}{}\n", index, outcome_of(game, ruling), name(ruling.reason),
                   ruling.rule == 0 ? "" : fmt::format(", rule {}", ruling.rule));
    }
    const std::optional<Result> result = game.result();
    if (!result) {
        fmt::print("status     active: {} to move{}\n", seat_and_colour(game, game.seat_of(game.position().turn())),
                   game.position().in_check() ? ", in check" : "");
        return;
    }
    fmt::print("status     finished: {}\nreason     {}\n", outcome_of(game, *result), name(result->reason));
    if (result->rule != 0) {
        fmt::print("rule       {} of the Asian Rules\nloop       {}\n", result->rule, fmt::join(result->loop, " "));
    }
}

int run_replay(const ReplayOptions& options) {
    const Replay played = play_record(options.record);
    if (options.format == "json") {
        print_replay_json(played, options.record.play_on);
    } else if (options.format == "log") {
        fmt::print("{}", played.game.log());
    } else {
        print_replay_text(played.game);
    }
    return played.refusal ? exit_refused : exit_fine;
}

const Registration replay_command([](const Command& program) {
    const auto options = std::make_shared<ReplayOptions>();
    const Command command = program.add(
        "replay", "Replay a xiangqi game and judge it",
        {"xqref replay h2e2 h9g7", "xqref replay --format json 炮二平五 馬8進7", "xqref replay --pgn game.pgn"});
    add_record_options(command, options->record);
    command.choice("--red", options->record.red, {"p1", "p2"}, "The seat that plays red");
    command.flag("--play-on", options->record.play_on, "Go on past a repetition or a counter, and report its ruling");
    command.choice("--format", options->format, {"text", "json", "log"}, "What to print");
    command.run([options] { return run_replay(*options); });
});

}  // namespace
}  // namespace xqref::cli
