#include <fmt/core.h>

#include <memory>

#include "engine/reference/cli/record.hpp"
#include "xqref/notation.hpp"

namespace xqref::cli {
namespace {

struct NotateOptions {
    RecordOptions record;
    std::string to;
};

int run_notate(const NotateOptions& options) {
    const Notation notation = options.to == "iccs"  ? Notation::iccs
                              : options.to == "wxf" ? Notation::wxf
                                                    : Notation::chinese;
    const Reading reading = read_record(options.record);
    Position position = reading.start;
    for (const Move move : reading.moves) {
        fmt::print("{}\n", write_move(position, move, notation));
        position.play(move);
    }
    return reading.refused ? exit_refused : exit_fine;
}

const Registration notate_command([](const Command& program) {
    const auto options = std::make_shared<NotateOptions>();
    const Command command = program.add("notate", "Rewrite xiangqi moves in another notation, one a line",
                                        {"xqref notate --to chinese h2e2 h9g7", "xqref notate --to iccs C2.5 馬8進7",
                                         "xqref notate --to wxf --pgn game.pgn"});
    command.choice("--to", options->to, {"iccs", "wxf", "chinese"}, "The notation to write");
    command.require("--to");
    add_record_options(command, options->record);
    command.run([options] { return run_notate(*options); });
});

}  // namespace
}  // namespace xqref::cli
