#include "hand.hpp"

#include <algorithm>
#include <numeric>

namespace xqref::mahjong {
namespace {

constexpr Piece no_partner = piece_count;

/// A hand with the members of one set taken out, as far as it has them.
struct Remainder {
    Counts rest;
    int lacking = 0;
    Piece lacked = 0;

    Remainder(const Hand& hand, Set set) : rest(hand.held) {
        for (const Piece member : sets[set]) {
            if (rest[member] > 0) {
                --rest[member];
            } else {
                ++lacking;
                lacked = member;
            }
        }
    }

    Piece take_lowest() {
        auto* found = std::find_if(rest.begin(), rest.end(), [](int count) { return count > 0; });
        --*found;
        return static_cast<Piece>(found - rest.begin());
    }
};

/// The piece that pairs with `piece` beside `set`, or no_partner.
Piece partner_of(Piece piece, Set set, Options options) {
    const Kind kind = kind_of(piece);
    if (kind == Kind::general) {
        return options.mixed_generals ? make_piece(other(side_of(piece)), kind) : no_partner;
    }
    return kind == Kind::soldier && set_of(piece) == set && !options.five_soldiers ? no_partner : piece;
}

/// The piece that would make a hand of four win with `set`, or no_partner.
Piece wait_with(const Hand& hand, Set set, Options options) {
    Remainder remainder(hand, set);
    if (remainder.lacking > 1) {
        return no_partner;
    }
    const Piece partner = partner_of(remainder.take_lowest(), set, options);
    if (remainder.lacking == 0) {
        return partner;
    }
    return remainder.take_lowest() == partner ? remainder.lacked : no_partner;
}

}  // namespace

int Hand::concealed(Piece piece) const {
    const auto open = open_set == no_set ? 0 : std::count(sets[open_set].begin(), sets[open_set].end(), piece);
    return held.at(piece) - static_cast<int>(open);
}

PieceMask waits(const Hand& hand, Options options) {
    if (std::accumulate(hand.held.begin(), hand.held.end(), 0) != hand_size) {
        return 0;
    }
    PieceMask mask = 0;
    for (Set set = 0; set < no_set; ++set) {
        const bool allowed = hand.open_set == no_set || hand.open_set == set;
        const Piece piece = allowed ? wait_with(hand, set, options) : no_partner;
        if (piece != no_partner && hand.held[piece] < tabletop::full_box[piece]) {
            mask |= bit_of(piece);
        }
    }
    return mask;
}

bool completes_set(const Hand& hand, Piece piece) {
    Hand with = hand;
    ++with.held[piece];
    return hand.open_set == no_set && Remainder(with, set_of(piece)).lacking == 0;
}

Win split_win(const Hand& hand, int seat) {
    Set set = 0;
    while (Remainder(hand, set).lacking > 0) {
        ++set;
    }
    Remainder remainder(hand, set);
    const Piece first = remainder.take_lowest();
    return {seat, set, {first, remainder.take_lowest()}, std::nullopt};
}

}  // namespace xqref::mahjong
