#include <algorithm>
#include <bit>
#include <stdexcept>

#include "hand.hpp"
#include "tuning.hpp"
#include "xqref/mahjong_player.hpp"

namespace xqref::mahjong {
namespace {

Hand with_piece(Hand hand, Piece piece) {
    ++hand.held[piece];
    return hand;
}

Hand without_piece(Hand hand, Piece piece) {
    --hand.held[piece];
    return hand;
}

/// How many unseen pieces would make a hand of four win.
int outs_of(const View& view, const Hand& hand) {
    const PieceMask mask = waits(hand, view.options);
    int outs = 0;
    for (Piece piece = 0; piece < piece_count; ++piece) {
        outs += (mask & bit_of(piece)) != 0 ? view.unseen[piece] : 0;
    }
    return outs;
}

/// The most outs that a hand of five can keep.
int best_outs(const View& view, const Hand& hand) {
    int best = 0;
    for (Piece piece = 0; piece < piece_count; ++piece) {
        if (hand.concealed(piece) > 0) {
            best = std::max(best, outs_of(view, without_piece(hand, piece)));
        }
    }
    return best;
}

/// A hand of four by its outs now, and by those that it would have after each possible draw.
int promise_of(View view, const Hand& hand) {
    int promise = tuning::ready_weight * outs_of(view, hand);
    for (Piece drawn = 0; drawn < piece_count; ++drawn) {
        if (const int copies = view.unseen[drawn]; copies > 0) {
            --view.unseen[drawn];
            promise += copies * best_outs(view, with_piece(hand, drawn));
            ++view.unseen[drawn];
        }
    }
    return promise;
}

/// How likely another seat is to be waiting for `piece`.
int danger_of(const View& view, Piece piece) {
    const int copies = view.unseen[piece];
    int ways = 1;
    if (kind_of(piece) == Kind::soldier) {
        ways = copies * (copies - 1) / 2;
    } else {
        for (const Piece member : sets[set_of(piece)]) {
            ways *= member == piece ? 1 : view.unseen[member];
        }
    }
    return ways + (tuning::pair_danger + tuning::open_pair_danger * view.open_rivals) * copies;
}

/// A hand of four by its kinds of winning pieces, then by how common its pieces are and how they share sets.
int shape_of(const View& view, const Hand& hand) {
    int shape = tuning::kind_weight * std::popcount(waits(hand, view.options));
    std::array<int, no_set> members{};
    for (Piece piece = 0; piece < piece_count; ++piece) {
        for (int copy = 0; copy < hand.held[piece]; ++copy) {
            shape += members[set_of(piece)]++ + tabletop::full_box[piece];
        }
    }
    return shape;
}

int hand_score(const View& view, const Hand& hand, Level level) {
    return level == Level::hard ? promise_of(view, hand) : shape_of(view, hand);
}

struct BestDiscards {
    int score = 0;
    /// A piece held twice is listed twice.
    std::vector<Piece> pieces;
};

BestDiscards best_discards(const View& view, const Hand& hand, Level level) {
    BestDiscards best;
    for (Piece piece = 0; piece < piece_count; ++piece) {
        if (hand.concealed(piece) == 0) {
            continue;
        }
        int score = level == Level::easy ? 0 : hand_score(view, without_piece(hand, piece), level);
        score -= level == Level::hard ? danger_of(view, piece) : 0;
        if (best.pieces.empty() || score > best.score) {
            best = {score, {}};
        }
        if (score == best.score) {
            best.pieces.insert(best.pieces.end(), hand.concealed(piece), piece);
        }
    }
    return best;
}

bool wants_claim(const View& view, Level level, Random& random) {
    if (level == Level::easy) {
        return random.below(2) == 0;
    }
    Hand claimed = with_piece(view.hand, view.latest);
    claimed.open_set = set_of(view.latest);
    return best_discards(view, claimed, level).score > hand_score(view, view.hand, level);
}

}  // namespace

Action choose(const View& view, Level level, Random& random) {
    if (view.phase == Phase::over) {
        throw std::invalid_argument("the hand is over, so there is no action to choose");
    }
    if (view.can_win) {
        return {Verb::win};
    }
    if (view.phase == Phase::draw) {
        return {Verb::draw};
    }
    if (view.phase == Phase::claim) {
        return {wants_claim(view, level, random) ? Verb::claim : Verb::pass};
    }
    return {Verb::discard, random.pick(best_discards(view, view.hand, level).pieces)};
}

}  // namespace xqref::mahjong
