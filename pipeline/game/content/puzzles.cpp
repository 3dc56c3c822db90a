#include "pipeline/game/content/puzzles.hpp"

#include <fmt/core.h>

#include "pipeline/base/parallel_map.hpp"
#include "pipeline/game/content/board_fields.hpp"
#include "pipeline/game/content/proof.hpp"
#include "pipeline/snes/assembly.hpp"
#include "xqref/notation.hpp"

namespace xq {
namespace {

constexpr std::size_t max_puzzles = 99;  // The digits of the argument `puzzle`.

std::vector<Puzzle::Ply> read_solution(const yaml::Node& node, xqref::Position position, Findings& findings) {
    const auto plies = yaml::one_or_many(node);
    if (plies.size() % 2 == 0 || plies.size() >= 2 * std::size_t{max_mate_moves}) {
        findings.error(
            "wrong-solution", node.where, fmt::format("this solution has {} moves", plies.size()),
            fmt::format("list Red's and Black's in turn, ending with Red's; Red has up to {}", max_mate_moves));
        return {};
    }
    std::vector<Puzzle::Ply> solution;
    for (const auto* ply : plies) {
        const auto move = read_legal_move(*ply, position, findings);
        if (!move) {
            return {};
        }
        position.play(*move);
        solution.push_back({*move, ply->where});
    }
    if (const auto replies = position.legal_moves(); !replies.empty()) {
        findings.error("wrong-solution", solution.back().where,
                       fmt::format("{} is not mate: Black can answer {}", xqref::to_iccs(solution.back().move),
                                   xqref::to_iccs(replies[0])),
                       "end the solution with the mate, or change the position");
        return {};
    }
    return solution;
}

bool is_shortest(const Puzzle& puzzle, Prover& prover, Findings& findings) {
    for (int moves = 1; moves < puzzle.moves(); ++moves) {
        if (const auto move = prover.mating_move(puzzle.position, moves)) {
            findings.error("wrong-solution", puzzle.solution.front().where,
                           fmt::format("this solution mates in {}, but {} mates in {}", puzzle.moves(),
                                       xqref::to_iccs(*move), moves),
                           "give the shorter solution, or change the position");
            return false;
        }
    }
    return true;
}

bool is_forced(const Puzzle& puzzle, Prover& prover, Findings& findings) {
    auto position = puzzle.position;
    int moves_left = puzzle.moves();
    for (const auto& ply : puzzle.solution) {
        position.play(ply.move);
        if (position.turn() == xqref::Side::red) {
            continue;
        }
        if (const auto reply = prover.escape(position, --moves_left)) {
            findings.error("wrong-solution", ply.where,
                           fmt::format("{} does not force mate in {}: Black can answer {}", xqref::to_iccs(ply.move),
                                       moves_left + 1, xqref::to_iccs(*reply)),
                           "find a move that mates against every defence, or change the position");
            return false;
        }
    }
    return true;
}

}  // namespace

std::optional<std::string> prove_puzzle(const Puzzle& puzzle, Cache& cache, Findings& findings) {
    if (puzzle.solution.empty()) {
        return std::nullopt;  // Reading has said why.
    }
    const auto key = "proof" + to_record(puzzle.position.fen(), mapped(puzzle.solution, &Puzzle::Ply::move));
    if (auto proof = cache.get(key)) {
        return proof;
    }
    try {
        Prover prover;
        if (is_shortest(puzzle, prover, findings) && is_forced(puzzle, prover, findings)) {
            auto proof = prover.proof(puzzle.position, puzzle.moves());
            cache.put(key, proof);
            return proof;
        }
    } catch (const ProofTooLarge& error) {
        findings.error("proof-limit", puzzle.where, fmt::format("this puzzle is too open: {}", error.what()),
                       "remove pieces that play no part, or leave Red fewer ways to mate");
    }
    return std::nullopt;
}

void PuzzleReader::read(const yaml::Node& entry, ScriptBuilder& builder) {
    Findings& findings = builder.findings();
    const yaml::Fields fields(entry, {"puzzle", "title", "note", "position", "solution", "hint"}, findings);
    const yaml::Node& id = *fields.find("puzzle");
    Puzzle puzzle{builder.claim_id("puzzle", id), id.where};
    const auto* solution = fields.require("solution");
    if (const auto position = read_position(fields, findings); position && solution != nullptr) {
        puzzle.position = *position;
        puzzle.solution = read_solution(*solution, *position, findings);
    }
    const auto note = fields.text("note");
    if (const auto* title = fields.require("title")) {
        const Setting setting{fmt::format("Puzzle {}", puzzles_.size() + 1)};
        puzzle.title =
            builder.add_string(*title, {"puzzle-item", puzzle.id, "", note, id.where, "puzzle/title", "", setting});
    }
    if (const auto* hint = fields.require("hint")) {
        const auto mover =
            puzzle.solution.empty() ? "" : piece_names.at(puzzle.position.at(puzzle.solution.front().move.from));
        puzzle.hint = read_lines({*hint}, {"banner", puzzle.id, mover, note, id.where, "puzzle/hint"}, builder);
    }
    if (puzzles_.size() == max_puzzles) {
        findings.error("bad-value", id.where,
                       fmt::format("there is room for {} puzzles; this is one more", max_puzzles), "remove one");
    }
    puzzles_.push_back(std::move(puzzle));
}

void PuzzleReader::generate(const ArtContext& /*art*/, Cache& cache, ContentTables& tables) const {
    Findings& findings = tables.output.findings;
    tables.define({{"PUZZLE_SIZE", 15},
                   {"PROOF_ENTRY_SIZE", proof_entry_size},
                   {"PROOF_MATED", proof_mated},
                   {"PROOF_ESCAPED", proof_escaped}});
    tables.labels.emplace_back("puzzles");
    tables.data += fmt::format("puzzles: .word {}\n", puzzles_.size());
    std::string details;
    const auto proofs = parallel_map(puzzles_.size(), findings, [&](std::size_t index, Findings& found) {
        return prove_puzzle(puzzles_[index], cache, found).value_or("");
    });
    for (std::size_t index = 0; const auto& puzzle : puzzles_) {
        const auto proof = label_name("puzzle_proof", puzzle.id);
        const auto position = label_name("puzzle_position", puzzle.id);
        const auto hint = label_name("puzzle_hint", puzzle.id);
        tables.output.blobs.push_back({proof, proofs[index++]});
        tables.data +=
            fmt::format(".word {0}\n.dword ${1:08X}\n.addr {2}\n.word {3}\n.addr {4}\n.import {5}: far\n.faraddr {5}\n",
                        puzzle.title, tables.save_keys.claim("puzzle", puzzle.id, puzzle.where, findings), hint,
                        puzzle.moves(), position, proof);
        details += position_table(position, puzzle.position) + lines_table(hint, puzzle.hint);
    }
    tables.data += details;
}

}  // namespace xq
