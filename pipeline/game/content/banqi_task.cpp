#include <fmt/core.h>

#include "pipeline/game/content/board_fields.hpp"
#include "pipeline/game/content/course.hpp"
#include "pipeline/game/content/letters.hpp"
#include "pipeline/game/content/tasks.hpp"
#include "xqref/banqi.hpp"

namespace xq {
namespace {

namespace banqi = xqref::banqi;

/// What the pieces are, by square, whether they lie face up or down.
class BanqiDeal {
public:
    BanqiDeal(const yaml::Fields& fields, Findings& findings) : fields_(fields), findings_(findings) {}

    bool read_face_up(const yaml::Node& list) {
        const auto rows =
            read_rows(list, banqi::row_count, banqi::column_count, std::string(letters_of_pieces) + "?.", findings_);
        for (int square = 0; rows && square < banqi::square_count; ++square) {
            const char letter = rows->at(square);
            const auto piece = piece_of_letter(letter);
            if (piece && !box_.take(*piece, list.items.at(square / banqi::column_count).where, findings_)) {
                return false;
            }
            position_.cells[square] = piece.value_or(letter == '?' ? banqi::face_down : banqi::empty);
        }
        return rows.has_value();
    }

    /// If the move flips a piece, `key` says which.
    bool read_flip(const yaml::Node& move, std::string_view key) {
        const auto flip = banqi::parse_action(move.text);
        if (!flip || flip->from != flip->to || *flip == banqi::stop_chain ||
            position_.cells[flip->to] != banqi::face_down || covers_.contains(flip->to)) {
            return true;
        }
        const auto* node = fields_.require(key);
        const auto piece = node != nullptr ? read_piece(*node, findings_) : std::nullopt;
        covers_[flip->to] = piece.value_or(0);
        return piece && box_.take(*piece, node->where, findings_);
    }

    /// Deals the other face-down pieces, and gives a byte for each square.
    std::vector<int> finish() {
        constexpr int cover = 0x10;
        std::vector<int> bytes(position_.cells.begin(), position_.cells.end());
        position_.unseen = {};
        for (int square = 0; square < banqi::square_count; ++square) {
            if (bytes[square] == banqi::face_down) {
                if (!covers_.contains(square)) {
                    covers_[square] = box_.take_any();
                }
                bytes[square] = cover + covers_[square];
                ++position_.unseen[covers_[square]];
            }
        }
        return bytes;
    }

    [[nodiscard]] const banqi::Position& position() const { return position_; }

    std::optional<banqi::Action> play(const yaml::Node& node, banqi::Position& position) const {
        const auto text = yaml::as_text(node, findings_);
        const auto action = banqi::parse_action(text).value_or(banqi::Action{0, banqi::no_square});
        if (const auto refusal = position.check(action)) {
            findings_.error("illegal-move", node.where,
                            fmt::format("\"{}\" cannot be played: {}", text, banqi::sentence_of(refusal->code)),
                            "write c2 to flip, or c2d2 to move; a1 is at the top left, and h4 at the bottom right");
            return std::nullopt;
        }
        position.apply(action, action.from == action.to ? covers_.at(action.to) : 0);
        return action;
    }

private:
    const yaml::Fields& fields_;
    Findings& findings_;
    PieceBox box_;
    banqi::Position position_;
    std::map<int, xqref::Piece> covers_;
};

int action_word(banqi::Action action) {
    return move_word({action.from, action.to});
}

std::optional<int> read_banqi_square(const yaml::Node& node, Findings& findings) {
    const auto text = yaml::as_text(node, findings);
    if (const auto flip = banqi::parse_action(text); flip && text.size() == 2) {
        return flip->to;
    }
    findings.error("bad-value", node.where, fmt::format("\"{}\" is not a square of the board", text),
                   "write one from a1 to h4");
    return std::nullopt;
}

}  // namespace

Task read_banqi_task(const yaml::Fields& fields, Findings& findings) {
    Task task;
    if (const auto* cross = fields.find("cross")) {
        task.cross = read_banqi_square(*cross, findings);
    }
    const auto moves = some_values(fields.require("move"), findings);
    const auto* rows = fields.require("rows");
    const auto* reply = fields.find("reply");
    BanqiDeal deal(fields, findings);
    if (rows == nullptr || !deal.read_face_up(*rows) ||
        !std::ranges::all_of(moves, [&](const auto& move) { return deal.read_flip(move, "turns-up"); }) ||
        (reply != nullptr && !deal.read_flip(*reply, "reply-turns-up"))) {
        return task;
    }
    task.position = deal.finish();
    for (const auto& node : moves) {
        auto after = deal.position();
        const auto action = deal.play(node, after);
        if (!action) {
            continue;
        }
        task.moves.push_back(action_word(*action));
        // A face-down piece keeps its secret, so the advisor teaches a flip, as it gives a game's hints.
        const auto mover = action->from == action->to ? xqref::make_piece(xqref::Side::red, xqref::Kind::advisor)
                                                      : after.cells[action->to];
        task.mover = task.mover.value_or(mover);
        if (const auto answer = reply != nullptr ? deal.play(*reply, after) : std::nullopt) {
            task.reply = action_word(*answer);
        }
    }
    return task;
}

}  // namespace xq
