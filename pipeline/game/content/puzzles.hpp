// `- puzzle: ID`: a position in which Red mates in up to three moves.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pipeline/game/content/lists.hpp"
#include "xqref/position.hpp"

namespace xq {

struct Puzzle {
    struct Ply {
        xqref::Move move;
        Location where;
    };

    std::string id;
    Location where;
    int title = 0;
    std::vector<SpokenLine> hint;
    xqref::Position position;
    std::vector<Ply> solution;  ///< Legal and ending in mate, or else empty.

    /// Red's, to the mate.
    [[nodiscard]] int moves() const { return static_cast<int>(solution.size() + 1) / 2; }
};

class PuzzleReader : public ContentReader {
public:
    [[nodiscard]] std::string_view key() const override { return "puzzle"; }
    void read(const yaml::Node& entry, ScriptBuilder& builder) override;
    void generate(const ArtContext& art, Cache& cache, ContentTables& tables) const override;

    [[nodiscard]] const std::vector<Puzzle>& puzzles() const { return puzzles_; }

private:
    std::vector<Puzzle> puzzles_;
};

/// The packed proof, if the solution forces mate and none is shorter.
[[nodiscard]] std::optional<std::string> prove_puzzle(const Puzzle& puzzle, Cache& cache, Findings& findings);

}  // namespace xq
