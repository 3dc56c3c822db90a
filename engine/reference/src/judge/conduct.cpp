#include "engine/reference/src/judge/conduct.hpp"

#include <algorithm>
#include <numeric>

#include "engine/reference/src/judge/attacks.hpp"
#include "engine/reference/src/xiangqi/movement.hpp"

namespace xqref {
namespace {

/// For each square, where the piece now on it stood when the loop began.
using Origins = std::array<Square, square_count>;

bool can_be_taken(const Position& position, Square square) {
    return std::ranges::count(position.legal_moves(), square, &Move::to) > 0;
}

/// Whether the side that has just moved could checkmate if it moved again.
bool threatens_mate(const Position& position) {
    if (position.in_check()) {
        return false;
    }
    const Position again(position.board(), other(position.turn()));
    return std::ranges::any_of(again.legal_moves(), [&](Move move) {
        Position next = again;
        next.play(move);
        return next.in_check() && next.legal_moves().empty();
    });
}

bool blocks_an_enemy(const Position& position, Square square) {
    Field lifted = position.board();
    lifted[square] = no_piece;
    bool blocks = false;
    for (Square from = 0; from < square_count; ++from) {
        if (belongs_to(lifted[from], position.turn())) {
            for_each_destination(lifted, from, [&](Square to) {
                blocks = blocks || (to != square && !reaches(position.board(), {from, to}));
            });
        }
    }
    return blocks;
}

bool is_pinned_by(const Position& position, Square square, Kind pinner) {
    Field lifted = position.board();
    lifted[square] = no_piece;
    return any_checker(lifted, position.general(position.turn()), position.turn(),
                       [&](Square from) { return kind_of(lifted[from]) == pinner; });
}

void note_pursuit(Deeds& deeds, const Position& position, const Attack& attack, Square victim, bool several) {
    const Kind attacker = kind_of(position.at(attack.attacker));
    const bool on_cannon = kind_of(position.at(attack.victim)) == Kind::cannon;
    const bool real = attack.grade != Grade::exempt && attack.grade != Grade::home && attack.grade != Grade::offer;
    deeds.note(Treatment::pursued, victim, true);
    deeds.note(Treatment::pursued_by_general, victim, attacker == Kind::general);
    deeds.note(Treatment::pursued_by_soldier, victim, attacker == Kind::soldier);
    deeds.note(Treatment::pursued_with_offer, victim, attack.grade == Grade::offer);
    deeds.note(Treatment::pursued_by_several, victim, real && several);
    deeds.note(Treatment::cannon_pursued_by_chariot, victim, on_cannon && attacker == Kind::chariot);
    deeds.note(Treatment::pursued_at_home, victim, attack.grade == Grade::home);
    deeds.note(Deed::new_offer, attack.grade == Grade::offer);
}

void note_chase(Deeds& deeds, const Position& position, const Attack& attack, Square victim) {
    const bool on_chariot = kind_of(position.at(attack.victim)) == Kind::chariot;
    deeds.note(Deed::chase, true);
    deeds.note(Deed::cannon_chases_chariot, on_chariot && kind_of(position.at(attack.attacker)) == Kind::cannon);
    deeds.note(Treatment::chased, victim, true);
    deeds.note(Treatment::chased_with_false_root, victim, attack.grade == Grade::false_root);
    deeds.note(Treatment::pinned_by_horse, victim, on_chariot && is_pinned_by(position, attack.victim, Kind::horse));
    deeds.note(Treatment::pinned_by_cannon, victim, on_chariot && is_pinned_by(position, attack.victim, Kind::cannon));
}

/// `position` and `origins` are as the move left them.
Deeds deeds_of(const Position& position, Move move, const std::vector<Attack>& attacks, const Origins& origins) {
    Deeds deeds;
    for (const Attack& attack : attacks) {
        const Square victim = origins[attack.victim];
        deeds.note(Treatment::attacked_by_exempt_mover, victim,
                   attack.attacker == move.to && attack.grade == Grade::exempt);
        if (attack.fresh()) {
            note_pursuit(deeds, position, attack, victim,
                         std::ranges::count(attacks, attack.victim, &Attack::victim) > 1);
        }
        if (attack.chases()) {
            note_chase(deeds, position, attack, victim);
        }
    }
    deeds.note(Deed::check, position.in_check());
    deeds.note(Deed::check_or_chase, deeds[Deed::check] || deeds[Deed::chase]);
    deeds.note(Deed::sacrifice, can_be_taken(position, move.to));
    deeds.note(Deed::mate_threat, threatens_mate(position));
    deeds.note(Deed::block, blocks_an_enemy(position, move.to));
    return deeds;
}

void add_deeds(Conduct& conduct, const Deeds& deeds) {
    if (conduct.moved.none()) {
        conduct.always = deeds;
    }
    conduct.always.done &= deeds.done;
    conduct.ever.done |= deeds.done;
    for (std::size_t how = 0; how < deeds.treated.size(); ++how) {
        conduct.always.treated[how] &= deeds.treated[how];
        conduct.ever.treated[how] |= deeds.treated[how];
    }
}

}  // namespace

std::array<Conduct, 2> conduct_in_loop(Position position, std::span<const Move> loop) {
    std::array<Conduct, 2> sides{};
    Origins origins;
    std::iota(origins.begin(), origins.end(), Square{0});
    for (const Move move : loop) {
        Conduct& conduct = sides[static_cast<int>(position.turn())];
        const std::vector<Attack> attacks = attacks_after(position, move);
        position.play(move);
        origins[move.to] = origins[move.from];
        add_deeds(conduct, deeds_of(position, move, attacks, origins));
        conduct.moved.set(origins[move.to]);
        for (const Attack& attack : attacks) {
            if (attack.chases()) {
                conduct.chasers[origins[attack.victim]].set(origins[attack.attacker]);
            }
        }
    }
    return sides;
}

}  // namespace xqref
