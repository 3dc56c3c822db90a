#include "engine/reference/src/xiangqi/geometry.hpp"

namespace xqref::geometry {
namespace {

constexpr Ray make_ray(int stride, int length) {
    return {static_cast<std::int8_t>(stride), static_cast<std::uint8_t>(length)};
}

constexpr Tables make_tables() {
    Tables result;
    for (Square square = 0; square < square_count; ++square) {
        for (Piece piece = 0; piece < piece_count; ++piece) {
            result.steps[piece][square] = steps_from(piece, square);
        }
        result.roaming[0][square] = steps_from(make_piece(Side::red, Kind::advisor), square, true);
        result.roaming[1][square] = steps_from(make_piece(Side::red, Kind::elephant), square, true);
        for (const Step step : result.steps[make_piece(Side::red, Kind::horse)][square]) {
            result.horses[step.to].add({square, step.via});
        }
        const int file = file_of(square);
        const int rank = rank_of(square);
        result.rays[square] = {make_ray(-file_count, rank), make_ray(-1, file), make_ray(1, file_count - 1 - file),
                               make_ray(file_count, rank_count - 1 - rank)};
    }
    return result;
}

}  // namespace

constinit const Tables tables = make_tables();

}  // namespace xqref::geometry
