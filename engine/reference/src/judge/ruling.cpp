#include "engine/reference/src/judge/ruling.hpp"

#include <algorithm>

#include "engine/reference/src/judge/conduct.hpp"

namespace xqref {
namespace {

enum class Offence : std::uint8_t { none, chase, check };

/// The first row of a table that fits, and its rule. An earlier row is less.
using Row = std::pair<int, int>;

Row first_fit(std::initializer_list<std::pair<bool, int>> rows) {
    const auto* fit = std::find_if(rows.begin(), rows.end(), [](const auto& row) { return row.first; });
    return {static_cast<int>(fit - rows.begin()), fit->second};
}

Offence offence_of(const Conduct& conduct) {
    if (conduct.always[Deed::check]) {
        return Offence::check;
    }
    return conduct.always[Treatment::chased].any() ? Offence::chase : Offence::none;
}

unsigned kind_bit(Kind kind) {
    return 1U << static_cast<unsigned>(kind);
}

unsigned kinds_among(const Pieces& pieces, const Position& position) {
    unsigned kinds = 0;
    for (Square square = 0; square < square_count; ++square) {
        kinds |= pieces[square] ? kind_bit(kind_of(position.at(square))) : 0;
    }
    return kinds;
}

Row chase_row(const Conduct& offender, const Conduct& defender, Square prey, const Position& position) {
    const Pieces& chasers = offender.chasers[prey];
    const unsigned kinds = kinds_among(chasers, position);
    const Kind kind = kind_of(position.at(prey));
    const bool on_chariot = kind == Kind::chariot;
    const bool by_chariots = kinds == kind_bit(Kind::chariot);
    const bool by_cannons = kinds == kind_bit(Kind::cannon);
    return first_fit({
        {offender.always[Treatment::attacked_by_exempt_mover][prey], 30},
        {offender.always[Treatment::pinned_by_horse][prey], 19},
        {offender.always[Treatment::pinned_by_cannon][prey] && by_chariots, 27},
        {offender.ever[Deed::new_offer], 36},
        {on_chariot && kinds == (kind_bit(Kind::cannon) | kind_bit(Kind::horse)), 20},
        {on_chariot && by_cannons && (defender.moved[prey] || (offender.moved & chasers).any()), 15},
        {on_chariot && by_cannons, 26},
        {on_chariot && kinds == kind_bit(Kind::horse), 21},
        {kinds == kind_bit(kind), 24},
        {offender.ever[Treatment::chased_with_false_root][prey], 34},
        {chasers.count() > 1, 33},
        {by_cannons, 25},
        {by_chariots && kind == Kind::cannon, 18},
        {by_chariots && kind == Kind::horse, 23},
        {by_chariots && kind == Kind::soldier, 31},
        {true, 36},
    });
}

int chase_rule(const Conduct& offender, const Conduct& defender, const Position& position) {
    std::optional<Row> first;
    for (Square prey = 0; prey < square_count; ++prey) {
        if (offender.always[Treatment::chased][prey]) {
            const Row row = chase_row(offender, defender, prey, position);
            first = std::min(first.value_or(row), row);
        }
    }
    return first.value().second;
}

Row draw_row(const Conduct& conduct) {
    const Deeds& always = conduct.always;
    const Deeds& ever = conduct.ever;
    return first_fit({
        {always[Deed::cannon_chases_chariot], 16},
        {always[Deed::chase], 32},
        {ever[Deed::check] && always[Deed::check_or_chase], 12},
        {ever[Deed::check], 13},
        {(always[Treatment::pursued] & ever[Treatment::pursued_by_general]).any(), 28},
        {(always[Treatment::pursued] & ever[Treatment::pursued_by_soldier]).any(), 29},
        {always[Treatment::pursued_with_offer].any(), 24},
        {always[Treatment::pursued_by_several].any(), 35},
        {always[Treatment::cannon_pursued_by_chariot].any(), 17},
        {always[Treatment::pursued_at_home].any(), 25},
        {always[Deed::sacrifice], 40},
        {always[Deed::mate_threat], 9},
        {always[Deed::block], 39},
        {true, 5},
    });
}

Verdict compare_conduct(const Conduct& red, const Conduct& black, const Position& position) {
    const Offence gravest = std::max(offence_of(red), offence_of(black));
    if (gravest == Offence::none) {
        return {std::nullopt, Reason::no_violation, std::min(draw_row(red), draw_row(black)).second};
    }
    if (offence_of(red) == offence_of(black)) {
        return {std::nullopt, Reason::mutual, gravest == Offence::check ? 7 : 22};
    }
    const Side winner = offence_of(red) == gravest ? Side::black : Side::red;
    const Conduct& offender = winner == Side::red ? black : red;
    const Conduct& defender = winner == Side::red ? red : black;
    if (gravest == Offence::check) {
        return {winner, Reason::perpetual_check, defender.ever[Deed::check] ? 8 : 6};
    }
    return {winner, Reason::perpetual_chase, chase_rule(offender, defender, position)};
}

}  // namespace

Verdict rule_on_loop(const Position& position, std::span<const Move> loop) {
    const std::array<Conduct, 2> sides = conduct_in_loop(position, loop);
    Verdict verdict = compare_conduct(sides[0], sides[1], position);
    verdict.loop.assign(loop.begin(), loop.end());
    return verdict;
}

}  // namespace xqref
