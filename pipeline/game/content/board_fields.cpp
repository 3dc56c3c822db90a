#include "pipeline/game/content/board_fields.hpp"

#include <fmt/format.h>

#include "xqref/notation.hpp"

namespace xq {

std::optional<xqref::Position> read_position(const yaml::Fields& fields, Findings& findings, xqref::Variant variant) {
    const auto* node = fields.require("position");
    if (node == nullptr) {
        return std::nullopt;
    }
    try {
        const auto position = xqref::Position::from_fen(yaml::as_text(*node, findings), variant);
        if (position.turn() == xqref::Side::red) {
            return position;
        }
        findings.error("illegal-position", node->where, "Black is to move here, but the player has Red",
                       "end the FEN with `w`");
    } catch (const xqref::PositionError& error) {
        findings.error("illegal-position", node->where, fmt::format("this position cannot be played: {}", error.what()),
                       "write a FEN with Black's back rank first, such as `3k5/9/9/9/9/9/9/9/9/R3K4 w`");
    }
    return std::nullopt;
}

std::optional<xqref::Move> read_legal_move(const yaml::Node& node, const xqref::Position& position,
                                           Findings& findings) {
    const auto text = yaml::as_text(node, findings);
    const auto result = xqref::read_move(position, text);
    if (const auto* refusal = std::get_if<xqref::Refusal>(&result)) {
        findings.error(
            "illegal-move", node.where, fmt::format("\"{}\" cannot be played: {}", text, refusal->message),
            "write a legal move such as h2e2; files are a to i from Red's left, ranks 0 to 9 from Red's side");
        return std::nullopt;
    }
    return std::get<xqref::Move>(result);
}

std::vector<int> position_bytes(const xqref::Field& board, const Covers& covers) {
    constexpr int cover = 0x10;
    std::vector<int> bytes{0, static_cast<int>(board.variant)};
    for (xqref::Square square = 0; square < xqref::square_count; ++square) {
        if (board[square] != xqref::no_piece) {
            const xqref::Kind kind = covers.contains(square) ? covers.at(square) : xqref::kind_of(board[square]);
            bytes.push_back(square);
            bytes.push_back(board[square] + (board.covered[square] ? cover * static_cast<int>(kind) : 0));
            ++bytes.front();
        }
    }
    return bytes;
}

std::string byte_table(const std::string& label, const std::vector<int>& bytes) {
    return fmt::format("{}: .byte {}\n", label, fmt::join(bytes, ", "));
}

std::string position_table(const std::string& label, const xqref::Position& position) {
    return byte_table(label, position_bytes(position.board()));
}

}  // namespace xq
