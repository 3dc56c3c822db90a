#include <fmt/core.h>

#include "pipeline/game/content/board_fields.hpp"
#include "pipeline/game/content/course.hpp"
#include "pipeline/game/content/tasks.hpp"

namespace xq {
namespace {

std::optional<xqref::Square> read_square(const yaml::Node& node, Findings& findings) {
    const auto text = yaml::as_text(node, findings);
    if (text.size() == 2 && xqref::on_board(text[0] - 'a', text[1] - '0')) {
        return xqref::make_square(text[0] - 'a', text[1] - '0');
    }
    findings.error("bad-value", node.where, fmt::format("\"{}\" is not a point of the board", text),
                   "write one from a0 to i9");
    return std::nullopt;
}

/// If the move's piece is covered, turns it up as `key` says.
void turn_up(const yaml::Fields& fields, std::string_view key, xqref::Move move, xqref::Position& position,
             Covers& covers) {
    if (position.is_covered(move.from) && fields.require(key) != nullptr) {
        const auto kind = static_cast<xqref::Kind>(
            1 + fields.choice(key, {"advisor", "elephant", "chariot", "horse", "cannon", "soldier"}));
        covers[move.from] = kind;
        position.replace(move.from, xqref::make_piece(position.turn(), kind), false);
    }
}

Task read_board_task(const yaml::Fields& fields, xqref::Variant variant, Findings& findings) {
    Task task;
    if (const auto* cross = fields.find("cross")) {
        task.cross = read_square(*cross, findings);
    }
    const auto moves = some_values(fields.require("move"), findings);
    const auto position = read_position(fields, findings, variant);
    if (!position) {
        return task;
    }
    Covers covers;
    for (const auto& node : moves) {
        const auto move = read_legal_move(node, *position, findings);
        if (!move) {
            continue;
        }
        task.moves.push_back(move_word(*move));
        task.mover = task.mover.value_or(position->at(move->from));
        auto after = *position;
        turn_up(fields, "turns-up", *move, after, covers);
        after.play(*move);
        const auto* reply = fields.find("reply");
        if (const auto answer = reply != nullptr ? read_legal_move(*reply, after, findings) : std::nullopt) {
            if (task.reply && move_word(*answer) != task.reply) {
                findings.error("illegal-move", reply->where, "this reply means another move after each right move",
                               "write it by its points, such as h7e7");
            }
            turn_up(fields, "reply-turns-up", *answer, after, covers);
            task.reply = move_word(*answer);
        }
    }
    task.position = position_bytes(position->board(), covers);
    return task;
}

}  // namespace

Task read_xiangqi_task(const yaml::Fields& fields, Findings& findings) {
    return read_board_task(fields, xqref::Variant::xiangqi, findings);
}

Task read_jieqi_task(const yaml::Fields& fields, Findings& findings) {
    return read_board_task(fields, xqref::Variant::jieqi, findings);
}

}  // namespace xq
