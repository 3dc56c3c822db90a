#include <fmt/format.h>

#include <span>

#include "engine/reference/src/tuner/tuner.hpp"
#include "engine/reference/src/xiangqi/names.hpp"

namespace xqref::tuner {
namespace {

/// `file` counts from the edge, 0, to the centre, 4.
int prior_worth(Kind kind, int rank, int file) {
    switch (kind) {
        case Kind::general:
            return -25 * rank + (file == 4 ? 15 : 0);
        case Kind::advisor:
        case Kind::elephant:
            return 150 + (file == 4 ? 20 : 0);
        case Kind::chariot:
            return 980 + (rank >= 4 ? 25 : 0) + (file > 0 ? 15 : 0);
        case Kind::horse:
            return 400 + 10 * std::min(rank, 7) + 10 * std::min(file, 2);
        case Kind::cannon:
            return 450 + (file == 4 ? 20 : 0);
        default:
            return rank < 5 ? 50 + 5 * rank : (rank == 9 ? 50 : 110 + 15 * file);
    }
}

std::string number_rows(std::span<const std::int16_t> numbers, std::size_t width, int digits = 5) {
    std::string text;
    for (std::size_t at = 0; at < numbers.size(); at += width) {
        text +=
            fmt::format("{:{}},\n", fmt::join(numbers.subspan(at, std::min(width, numbers.size() - at)), ","), digits);
    }
    return text;
}

std::string terms_source(std::string_view name, std::span<const std::int16_t> terms) {
    constexpr std::size_t spots = search::term::spot_count;
    std::string text = fmt::format(".{} = {{\n", name);
    for (std::size_t kind = 0; kind < kind_count; ++kind) {
        text += fmt::format("// {}\n{}", kind_name(static_cast<Kind>(kind)),
                            number_rows(terms.subspan(kind * spots, spots), 10));
    }
    return text + "// the general's file, and the move\n" +
           number_rows(terms.subspan(kind_count * spots), search::term::file_occupants) + "},\n";
}

std::string networks_source(const search::Networks& networks) {
    std::string text = ".networks = {{\n";
    for (const search::Network& network : networks) {
        text += "{\n.inputs = {\n" + number_rows(network.inputs, 36, 3) + "},\n.knots = {\n" +
                number_rows(network.knots, search::knot_count) + "},\n},\n";
    }
    return text + "}},\n";
}

}  // namespace

search::Weights prior_weights() {
    search::Weights weights{};
    for (Piece piece = 0; piece < kind_count; ++piece) {
        for (Square square = 0; square < square_count; ++square) {
            const int file = std::min(file_of(square), 8 - file_of(square));
            weights.ending[search::placement_term(piece, square)] =
                static_cast<std::int16_t>(prior_worth(kind_of(piece), rank_of(square), file));
        }
    }
    weights.opening = weights.ending;
    return weights;
}

std::string weights_source(const search::Weights& weights) {
    return "// Written by `xqref tune fit`. weights.hpp and network.hpp say what the numbers mean.\n" +
           terms_source("ending", weights.ending) + terms_source("opening", weights.opening) +
           terms_source("exposed", weights.exposed) + ".matchups = {\n" + number_rows(weights.matchups, 18) + "},\n" +
           networks_source(weights.networks);
}

}  // namespace xqref::tuner
