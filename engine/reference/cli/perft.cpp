#include <fmt/core.h>

#include <memory>

#include "engine/reference/cli/command.hpp"
#include "xqref/notation.hpp"

namespace xqref::cli {
namespace {

struct PerftOptions {
    int depth = 1;
    std::string fen{start_fen};
    bool divide = false;
};

int run_perft(const PerftOptions& options) {
    const Position position = Position::from_fen(options.fen);
    if (!options.divide || options.depth == 0) {
        fmt::print("{}\n", perft(position, options.depth));
        return exit_fine;
    }
    std::uint64_t total = 0;
    for (const Move move : position.legal_moves()) {
        Position next = position;
        next.play(move);
        const std::uint64_t count = perft(next, options.depth - 1);
        fmt::print("{}: {}\n", to_iccs(move), count);
        total += count;
    }
    fmt::print("{}\n", total);
    return exit_fine;
}

const Registration perft_command([](const Command& program) {
    const auto options = std::make_shared<PerftOptions>();
    const Command command = program.add("perft", "Count the legal move sequences of a given length",
                                        {"xqref perft 4", "xqref perft 3 --divide --fen '4k4/9/9/9/9/9/9/9/9/R2K5 w'"});
    command.number("DEPTH", options->depth, 0, 12, "Plies");
    command.require("DEPTH");
    command.text("--fen", options->fen, "The position");
    command.flag("--divide", options->divide, "First print the count under each move");
    command.run([options] { return run_perft(*options); });
});

}  // namespace
}  // namespace xqref::cli
