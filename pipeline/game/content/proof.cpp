#include "pipeline/game/content/proof.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace xq {
namespace {

using xqref::Move;
using xqref::Position;

constexpr std::size_t max_proof_size = 0x8000;  // A blob's.

bool takes(const Position& position, Move move) {
    return position.at(move.to) != xqref::no_piece;
}

std::size_t move_number(const Position& position, Move move) {
    const auto moves = position.legal_moves();
    return static_cast<std::size_t>(std::find(moves.begin(), moves.end(), move) - moves.begin());
}

}  // namespace

std::optional<Move> Prover::mating_move(Position position, int moves) {
    return attack(position, moves);
}

std::optional<Move> Prover::escape(Position position, int moves) {
    last_escape_.at(moves).reset();  // So that the answer does not depend on earlier searches.
    return defend(position, moves);
}

std::optional<Move> Prover::attack(Position& position, int moves) {
    if (moves == 0) {
        return std::nullopt;
    }
    const auto mates = [&](Move move) {
        if (++nodes_ > node_limit_) {
            throw ProofTooLarge(fmt::format("its proof needs more than {} positions", node_limit_));
        }
        const auto taken = position.play(move);
        const bool escaped = defend(position, moves - 1).has_value();
        position.undo(move, taken);
        return !escaped;
    };
    auto& last = last_attack_.at(moves);
    if (last && position.is_legal(*last) && mates(*last)) {
        return last;
    }
    for (const Move move : position.legal_moves()) {
        if (mates(move)) {
            last = move;
            return move;
        }
    }
    return std::nullopt;
}

bool Prover::escapes(Position& position, Move reply, int moves) {
    if (moves == 0) {
        return true;
    }
    const auto taken = position.play(reply);
    const bool mated = attack(position, moves).has_value();
    position.undo(reply, taken);
    return !mated;
}

std::optional<Move> Prover::defend(Position& position, int moves) {
    auto& last = last_escape_.at(moves);
    if (last && position.is_legal(*last) && escapes(position, *last, moves)) {
        return last;
    }
    // Captures first, then the pieces nearest home: those answers look most like a defence.
    const auto replies = position.legal_moves();
    for (const bool capturing : {true, false}) {
        for (std::size_t number = replies.size(); number > 0; --number) {
            const Move reply = replies[number - 1];
            if (takes(position, reply) == capturing && escapes(position, reply, moves)) {
                last = reply;
                return reply;
            }
        }
    }
    return std::nullopt;
}

/// The number of the reply that puts off the mate for longest, where none escapes it.
std::size_t Prover::longest_defence(Position position, int moves) {
    for (int survived = moves - 1; survived >= 0; --survived) {
        if (const auto reply = escape(position, survived)) {
            return move_number(position, *reply);
        }
    }
    return proof_mated;
}

void Prover::add_node(std::string& proof, const Position& position, int moves) {
    const auto legal = position.legal_moves();
    std::size_t entry = proof.size();
    proof.resize(entry + legal.size() * proof_entry_size);
    if (proof.size() > max_proof_size) {
        throw ProofTooLarge(fmt::format("its proof needs more than {} bytes", max_proof_size));
    }
    for (const Move move : legal) {
        Position after = position;
        after.play(move);
        const auto way_out = escape(after, moves - 1);
        const auto reply = way_out ? move_number(after, *way_out) : longest_defence(after, moves - 1);
        std::size_t next = proof_escaped;
        if (!way_out && reply != proof_mated) {
            next = proof.size();
            after.play(after.legal_moves()[reply]);
            add_node(proof, after, moves - 1);
        }
        proof[entry++] = static_cast<char>(reply);
        proof[entry++] = static_cast<char>(next & 0xFFU);
        proof[entry++] = static_cast<char>(next >> 8U);
    }
}

std::string Prover::proof(const Position& position, int moves) {
    std::string bytes;
    add_node(bytes, position, moves);
    return bytes;
}

}  // namespace xq
