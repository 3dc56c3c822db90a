#include <fmt/core.h>

#include "pipeline/game/content/course.hpp"
#include "pipeline/game/content/letters.hpp"
#include "pipeline/game/content/tasks.hpp"
#include "xqref/mahjong.hpp"

namespace xq {
namespace {

namespace mahjong = xqref::mahjong;

constexpr int first_of_wall = mahjong::seat_count * mahjong::hand_size;

/// The learner's hand, and the fifth piece at the top of the wall. The rivals get what is left.
std::optional<xqref::tabletop::Deal> read_deal(const yaml::Node& hand, const yaml::Node& fifth, Findings& findings) {
    const auto held = read_pieces(hand, mahjong::hand_size, findings);
    const auto next = read_piece(fifth, findings);
    PieceBox box;
    if (!held || !next ||
        !std::ranges::all_of(*held, [&](auto piece) { return box.take(piece, hand.where, findings); }) ||
        !box.take(*next, fifth.where, findings)) {
        return std::nullopt;
    }
    xqref::tabletop::Deal deal{};
    std::ranges::copy(*held, deal.begin());
    for (int index = mahjong::hand_size; index < std::ssize(deal); ++index) {
        deal.at(index) = index == first_of_wall ? *next : box.take_any();
    }
    return deal;
}

std::optional<mahjong::Action> read_answer(const yaml::Node& node, const mahjong::Game& game, Findings& findings) {
    const auto text = yaml::as_text(node, findings);
    const auto piece = text.size() == 1 ? piece_of_letter(text[0]) : std::nullopt;
    const mahjong::Action action{piece ? mahjong::Verb::discard : mahjong::Verb::win, piece.value_or(0)};
    const auto refusal = game.check(action);
    const auto cause = !piece && text != "win"        ? "That is not an action."
                       : piece && game.view().can_win ? "These five pieces win."
                       : refusal                      ? mahjong::sentence_of(refusal->code)
                                                      : "";
    if (cause.empty()) {
        return action;
    }
    findings.error("illegal-move", node.where, fmt::format("\"{}\" cannot be the answer: {}", text, cause),
                   "write `win` for a set and a pair, and else the letter of a piece to discard");
    return std::nullopt;
}

}  // namespace

Task read_mahjong_task(const yaml::Fields& fields, Findings& findings) {
    Task task{.can_go_wrong = false};
    const auto moves = some_values(fields.require("move"), findings);
    const auto* hand = fields.require("hand");
    const auto* offered = fields.find("offered");
    const auto* fifth = offered != nullptr ? offered : fields.require("draws");
    if (offered != nullptr && fields.find("draws") != nullptr) {
        findings.error("bad-value", offered->where, "the fifth piece is either drawn or offered",
                       "remove `draws` or `offered`");
    }
    const auto deal = hand != nullptr && fifth != nullptr ? read_deal(*hand, *fifth, findings) : std::nullopt;
    if (!deal) {
        return task;
    }
    const int dealer = offered != nullptr ? mahjong::seat_count - 1 : 0;
    mahjong::Game game(*deal, {}, dealer);
    game.play({mahjong::Verb::draw});
    if (offered != nullptr) {
        game.play({mahjong::Verb::discard, deal->at(first_of_wall)});
        if (game.seat() != 0 || game.phase() != mahjong::Phase::offer) {
            findings.error("illegal-position", offered->where, "this hand does not win on that discard",
                           "offer a piece that makes a set and a pair, or write `draws`");
            return task;
        }
    }
    task.position.assign(deal->begin(), deal->end());
    task.position.push_back(dealer);
    task.mover = deal->at(first_of_wall);
    for (const auto& node : moves) {
        if (const auto action = read_answer(node, game, findings)) {
            task.moves.push_back(static_cast<int>(action->verb) + 256 * action->piece);
            task.can_go_wrong = action->verb == mahjong::Verb::discard;
        }
    }
    return task;
}

}  // namespace xq
