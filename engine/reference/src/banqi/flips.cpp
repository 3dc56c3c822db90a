// Weighs a flip or a dark take without searching: for each piece that it could show, who would take whom.
#include "judgement.hpp"

namespace xqref::banqi {
namespace {

/// A face-up piece next to the square, or a cannon's jump from it.
struct Contact {
    Piece piece;
    bool by_jump;
    bool can_flee;
};

bool has_room(const Position& position, Square square) {
    return std::any_of(neighbours[square].begin(), neighbours[square].end(),
                       [&](Square next) { return next != no_square && position.cells[next] == empty; });
}

std::vector<Contact> contacts_of(const Position& position, Square square) {
    std::vector<Contact> contacts;
    const auto add = [&](Square there, bool by_jump) {
        if (there != no_square && position.cells[there] < empty) {
            contacts.push_back({position.cells[there], by_jump, has_room(position, there)});
        }
    };
    for (int direction = 0; direction < direction_count; ++direction) {
        add(neighbours[square][direction], false);
        add(jump_target(position, square, direction), true);
    }
    return contacts;
}

bool reaches(Piece attacker, Piece victim, bool by_jump) {
    return by_jump ? kind_of(attacker) == Kind::cannon : takes_neighbour(kind_of(attacker), kind_of(victim));
}

/// The opponent moves next: any threat of theirs is a loss, and one of ours gains only what cannot run.
int outcome_of(Piece shown, bool can_flee, const std::vector<Contact>& contacts, Side us, const Worths& worths) {
    const bool is_ours = side_of(shown) == us;
    int loss = 0;
    int gain = 0;
    for (const Contact& contact : contacts) {
        if (side_of(contact.piece) == side_of(shown)) {
            continue;
        }
        const Piece ours = is_ours ? shown : contact.piece;
        const Piece theirs = is_ours ? contact.piece : shown;
        if (reaches(theirs, ours, contact.by_jump)) {
            loss = std::max(loss, worths[ours]);
        } else if (reaches(ours, theirs, contact.by_jump)) {
            const bool escapes = is_ours ? contact.can_flee : can_flee;
            gain = std::max(gain, escapes ? worths[theirs] / 8 : worths[theirs]);
        }
    }
    return loss > 0 ? -loss : gain;
}

}  // namespace

int flip_prospects(const Position& position, const Worths& worths, Action action) {
    const Square square = action.to;
    const std::vector<Contact> contacts = contacts_of(position, square);
    const bool can_flee = has_room(position, square);
    const auto outcome = [&](Piece there) { return outcome_of(there, can_flee, contacts, position.side, worths); };
    int sum = 0;
    for (Piece shown = 0; shown < piece_count; ++shown) {
        const bool taken = action.from != square && may_take(position, action, shown);
        sum += position.unseen[shown] * (taken ? worths[shown] + outcome(position.cells[action.from]) : outcome(shown));
    }
    return sum;
}

}  // namespace xqref::banqi
