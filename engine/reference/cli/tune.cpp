#include <fmt/core.h>

#include <fstream>
#include <iostream>
#include <memory>

#include "engine/reference/cli/command.hpp"
#include "engine/reference/src/tuner/tuner.hpp"

namespace xqref::cli {
namespace {

struct TuneOptions {
    int games = 1000;
    int nodes = 2000;
    int seed = 1;
    std::vector<std::string> files;
};

int run_fit(const TuneOptions& options) {
    std::vector<tuner::Sample> samples;
    for (const std::string& file : options.files) {
        std::ifstream in(file);
        if (!in) {
            throw std::runtime_error(fmt::format("cannot read {}", file));
        }
        const std::vector<tuner::Sample> more = tuner::read_samples(in, file);
        samples.insert(samples.end(), more.begin(), more.end());
    }
    const tuner::Fit fit = tuner::fit(samples);
    fmt::print("{}", tuner::weights_source(fit.weights));
    fmt::print(stderr,
               "{} samples; error on the tenth held back: {:.6f} by the textbook, {:.6f} by the terms, {:.6f} with the "
               "network\n",
               samples.size(), fit.prior_error, fit.terms_error, fit.fitted_error);
    return exit_fine;
}

const Registration tune_command([](const Command& program) {
    const auto options = std::make_shared<TuneOptions>();
    const Command tune = program.add("tune", "Fit the xiangqi evaluation to self-play", {});

    const Command play =
        tune.add("play", "Print the quiet positions of self-play games", {"xqref tune play --games 5000 > games.txt"});
    play.number("--games", options->games, 1, 10'000'000, "How many");
    play.number("--nodes", options->nodes, 200, 1'000'000, "For each move");
    play.number("--seed", options->seed, 0, 2'000'000'000, "Chooses the openings");
    play.run([options] {
        tuner::write_self_play(std::cout, options->games, options->nodes, options->seed);
        return exit_fine;
    });

    const Command fit = tune.add("fit", "Print the weights that best predict such positions",
                                 {"xqref tune fit games.txt > fitted_weights.inc"});
    fit.texts("FILE", options->files, "What `tune play` printed");
    fit.require("FILE");
    fit.run([options] { return run_fit(*options); });
});

}  // namespace
}  // namespace xqref::cli
