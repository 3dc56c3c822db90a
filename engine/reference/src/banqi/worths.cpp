#include "judgement.hpp"
#include "tuning.hpp"

namespace xqref::banqi {
namespace {

using tabletop::Counts;

int worth_of(Piece piece, const Counts& left, int hidden) {
    const Side enemy = other(side_of(piece));
    const Kind kind = kind_of(piece);
    if (kind == Kind::cannon) {
        return tuning::cannon_base + tuning::cannon_premium * hidden;
    }
    int rivals = kind == Kind::general ? tuning::soldiers_as_rivals[left[make_piece(enemy, Kind::soldier)]] : 0;
    for (Piece rival = make_piece(enemy, Kind::general); rival <= make_piece(enemy, kind); ++rival) {
        rivals += left[rival];
    }
    const bool hunts_general = kind == Kind::soldier && left[make_piece(enemy, Kind::general)] > 0;
    return tuning::worth_by_rivals[rivals] + (hunts_general ? tuning::soldier_premium[left[piece]] : 0);
}

}  // namespace

int face_down_count(const Position& position) {
    return static_cast<int>(std::count(position.cells.begin(), position.cells.end(), face_down));
}

Worths piece_worths(const Position& position) {
    const Counts left = pieces_left(position);
    const int hidden = face_down_count(position);
    Worths worths{};
    for (Piece piece = 0; piece < piece_count; ++piece) {
        worths[piece] = worth_of(piece, left, hidden);
    }
    return worths;
}

}  // namespace xqref::banqi
