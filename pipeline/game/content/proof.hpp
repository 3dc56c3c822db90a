// Proves forced mates with the reference rules. As in play, leaving Black without a move counts as mate.
#pragma once

#include <array>
#include <optional>
#include <stdexcept>
#include <string>

#include "xqref/position.hpp"

namespace xq {

inline constexpr int max_mate_moves = 3;
inline constexpr long default_proof_nodes = 5'000'000;

// A proof is a run of nodes, the first being the puzzle's position. A node has an entry for each of Red's legal moves,
// in the order of Position::legal_moves: a byte, the number of Black's reply in that same order, and a word, the offset
// of the node that follows.
inline constexpr int proof_entry_size = 3;
inline constexpr int proof_mated = 0xFF;  ///< In place of a reply.
inline constexpr int proof_escaped = 0;   ///< In place of an offset: after this reply there is no mate in time.

/// The search or its proof has outgrown a limit, which the message names.
class ProofTooLarge : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// `moves` counts Red's, from 0 to max_mate_moves. Each call may throw ProofTooLarge.
class Prover {
public:
    explicit Prover(long node_limit = default_proof_nodes) : node_limit_(node_limit) {}

    /// A move that forces mate within that many.
    [[nodiscard]] std::optional<xqref::Move> mating_move(xqref::Position position, int moves);
    /// With Black to move: a reply after which Red cannot mate within that many.
    [[nodiscard]] std::optional<xqref::Move> escape(xqref::Position position, int moves);
    /// Red must have a mate within that many.
    [[nodiscard]] std::string proof(const xqref::Position& position, int moves);

private:
    [[nodiscard]] std::optional<xqref::Move> attack(xqref::Position& position, int moves);
    [[nodiscard]] std::optional<xqref::Move> defend(xqref::Position& position, int moves);
    [[nodiscard]] bool escapes(xqref::Position& position, xqref::Move reply, int moves);
    [[nodiscard]] std::size_t longest_defence(xqref::Position position, int moves);
    void add_node(std::string& proof, const xqref::Position& position, int moves);

    long node_limit_;
    long nodes_ = 0;
    // What worked last with as many moves left usually works again.
    std::array<std::optional<xqref::Move>, max_mate_moves + 1> last_attack_;
    std::array<std::optional<xqref::Move>, max_mate_moves + 1> last_escape_;
};

}  // namespace xq
