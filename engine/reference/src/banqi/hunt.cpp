// The search sees only what is taken within its depth. The hunt brings pieces near enough for that.
#include <cstdlib>

#include "judgement.hpp"
#include "tuning.hpp"

namespace xqref::banqi {
namespace {

int distance_between(const Position& position, Square first, Square second) {
    const int distance = tuning::hunt_distance(std::abs(first / column_count - second / column_count),
                                               std::abs(first % column_count - second % column_count));
    const bool surrounds = (position.quiet_turns & tuning::surround_bit) != 0;
    return distance == 1 && surrounds ? tuning::surround_distance : distance;
}

bool hunts(const Position& position, Square hunter, Square prey) {
    return has_side(position.cells[hunter], position.side) &&
           takes_neighbour(kind_of(position.cells[hunter]), kind_of(position.cells[prey]));
}

/// The distances of the two nearest hunters, added.
int hunt_length(const Position& position, Square prey) {
    int nearest = tuning::no_hunter;
    int second = tuning::no_hunter;
    for (Square hunter = 0; hunter < square_count; ++hunter) {
        if (hunts(position, hunter, prey)) {
            const int distance = distance_between(position, hunter, prey);
            second = std::min(second, std::max(nearest, distance));
            nearest = std::min(nearest, distance);
        }
    }
    return nearest + second;
}

}  // namespace

Square choose_prey(const Position& position) {
    Square prey = no_square;
    int shortest = 2 * tuning::no_hunter;
    for (Square square = 0; square < square_count; ++square) {
        if (!has_side(position.cells[square], other(position.side))) {
            continue;
        }
        if (const int length = hunt_length(position, square); length < shortest) {
            shortest = length;
            prey = square;
        }
    }
    return prey;
}

int hunt_bonus(const Position& position, Square prey, Action step) {
    if (prey == no_square || !hunts(position, step.from, prey)) {
        return 0;
    }
    return distance_between(position, step.from, prey) - distance_between(position, step.to, prey);
}

}  // namespace xqref::banqi
