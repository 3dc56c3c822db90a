#include "grid.hpp"

#include "xqref/tabletop.hpp"

namespace xqref::jieqi {
namespace {

constexpr std::array lines = {-Grid::width, -1, 1, Grid::width};
constexpr std::array diagonals = {-Grid::width - 1, -Grid::width + 1, Grid::width - 1, Grid::width + 1};
constexpr std::array horse_steps = {-21, -19, -12, -8, 8, 12, 19, 21};
constexpr std::array horse_legs = {-10, -10, -1, 1, -1, 1, 10, 10};
/// From the general that the horse attacks.
constexpr std::array checking_legs = {-11, -9, -11, -9, 9, 11, 9, 11};
constexpr int river = 6 * Grid::width;

constexpr Cell bit_of(Side side) {
    return side == Side::red ? red : black;
}

constexpr Cell cell_of(Cell side, Kind kind) {
    return side | static_cast<int>(kind);
}

constexpr int forward_of(Cell side) {
    return side == red ? Grid::width : -Grid::width;
}

constexpr bool is_palace(int point) {
    const int file = point % Grid::width - 1;
    const int rank = point / Grid::width - 1;
    return file >= 3 && file <= 5 && (rank <= 2 || rank >= 7);
}

/// The mean worth of the pieces that a side has not shown. Those that were taken while covered are still among them.
int mean_unseen(const Judge& game, Side side) {
    std::array<int, piece_count + 1> unseen{};
    std::ranges::copy(tabletop::full_box, unseen.begin());
    for (Square square = 0; square < square_count; ++square) {
        unseen[game.position().at(square)] -= game.position().is_covered(square) ? 0 : 1;
    }
    for (const Ply& ply : game.plies()) {
        unseen[ply.taken] -= ply.took_covered ? 0 : 1;
    }
    int sum = 0;
    int count = 0;
    for (int kind = 0; kind < kind_count; ++kind) {
        const int left = std::max(unseen[make_piece(side, static_cast<Kind>(kind))], 0);
        sum += left * tuning::worths[kind];
        count += left;
    }
    return count == 0 ? 0 : sum / count;
}

}  // namespace

Grid::Grid(const Judge& game) {
    cells_.fill(edge);
    for (Square square = 0; square < square_count; ++square) {
        const Piece piece = game.position().at(square);
        const int cover = game.position().is_covered(square) ? tuning::covered : 0;
        (*this)[point_of(square)] = piece == no_piece ? 0 : cell_of(bit_of(side_of(piece)), kind_of(piece)) + cover;
    }
    for (const Side side : {Side::red, Side::black}) {
        weigh(side, mean_unseen(game, side));
    }
}

void Grid::weigh(Side side, int mean) {
    for (int type = 0; type < tuning::type_count; ++type) {
        for (Square square = 0; square < square_count; ++square) {
            values_[bit_of(side) | type][point_of(side == Side::red ? square : square_count - 1 - square)] =
                static_cast<std::int16_t>(tuning::by_rank[type][rank_of(square)] +
                                          tuning::by_file[type][file_of(square)] +
                                          (type >= tuning::unknown ? mean : 0));
        }
    }
}

int Grid::next_piece(int point, int step) const {
    do {
        point += step;
    } while ((*this)[point] == 0);
    return point;
}

void Grid::list(Cell side, Sort sort, Hops& hops) const {
    hops.size = 0;
    for (int from = point_of(0); from <= point_of(square_count - 1); ++from) {
        if (((*this)[from] & side) != 0) {
            list_from(from, sort, hops);
        }
    }
}

void Grid::list_from(int from, Sort sort, Hops& hops) const {
    const Grid& grid = *this;
    const Cell side = grid[from] & sides;
    const Cell enemy = side ^ sides;
    const int type = grid[from] & type_bits;
    const auto offer = [&](int to, bool open = true) {
        if (open && (sort == Sort::takes ? (grid[to] & enemy) != 0 : grid[to] == 0)) {
            hops.items[hops.size++] = {from, to};
        }
    };
    if (type == tuning::unknown) {
        return;
    }
    switch (const auto kind = static_cast<Kind>(type % tuning::covered)) {
        case Kind::general:
            for (const int step : lines) {
                offer(from + step, is_palace(from + step));
            }
            if (const int ahead = next_piece(from, forward_of(side)); grid[ahead] == cell_of(enemy, Kind::general)) {
                offer(ahead);
            }
            break;
        case Kind::advisor:
            for (const int step : diagonals) {
                offer(from + step, type < tuning::covered || is_palace(from + step));
            }
            break;
        case Kind::elephant:
            for (const int step : diagonals) {
                offer(from + 2 * step, grid[from + step] == 0);
            }
            break;
        case Kind::horse:
            for (std::size_t index = 0; index < horse_steps.size(); ++index) {
                offer(from + horse_steps[index], grid[from + horse_legs[index]] == 0);
            }
            break;
        case Kind::soldier:
            offer(from + forward_of(side));
            offer(from - 1, (from >= river) == (side == red));
            offer(from + 1, (from >= river) == (side == red));
            break;
        default:
            for (const int step : lines) {
                const int stop = next_piece(from, step);
                if (sort == Sort::takes) {
                    offer(kind == Kind::cannon && grid[stop] != edge ? next_piece(stop, step) : stop);
                }
                for (int to = from + step; sort == Sort::quiets && to != stop; to += step) {
                    offer(to);
                }
            }
    }
}

bool Grid::in_check(Cell side) const {
    const Grid& grid = *this;
    const Cell enemy = side ^ sides;
    int general = point_of(make_square(3, side == red ? 0 : 7));
    while (grid[general] != cell_of(side, Kind::general)) {
        ++general;
    }
    const auto holds = [&](int point, Kind kind) { return grid[point] == cell_of(enemy, kind); };
    bool checked = holds(general + forward_of(side), Kind::soldier) || holds(general - 1, Kind::soldier) ||
                   holds(general + 1, Kind::soldier);
    for (const int step : lines) {
        const int first = next_piece(general, step);
        checked = checked || holds(first, Kind::chariot) ||
                  (grid[first] != edge && holds(next_piece(first, step), Kind::cannon));
    }
    for (const int step : diagonals) {
        checked = checked || holds(general + step, Kind::advisor) ||
                  (grid[general + step] == 0 && holds(general + 2 * step, Kind::elephant));
    }
    for (std::size_t index = 0; index < horse_steps.size(); ++index) {
        checked =
            checked || (grid[general + checking_legs[index]] == 0 && holds(general + horse_steps[index], Kind::horse));
    }
    return checked;
}

}  // namespace xqref::jieqi
