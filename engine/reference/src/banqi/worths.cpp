#include "judgement.hpp"
#include "tuning.hpp"

namespace xqref::banqi {
namespace {

using namespace tabletop;

int worth_of(Piece piece, const Counts& left, int hidden) {
    const Colour enemy = other(colour_of(piece));
    const Kind kind = kind_of(piece);
    if (kind == cannon) {
        return tuning::cannon_base + tuning::cannon_premium * hidden;
    }
    int rivals = kind == general ? tuning::soldiers_as_rivals[left[piece_of(enemy, soldier)]] : 0;
    for (int rival = general; rival <= kind; ++rival) {
        rivals += left[piece_of(enemy, rival)];
    }
    const bool hunts_general = kind == soldier && left[piece_of(enemy, general)] > 0;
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
