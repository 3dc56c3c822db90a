// Turns a game into the state that a search starts from.
#include "engine/reference/src/search/searcher.hpp"

namespace xqref::search {

void Searcher::set_up(const Judge& game, const Budget& budget) {
    const Position& position = game.position();
    board_ = Mailbox(position.board());
    choice_ = {};
    last_node_ = budget.stop;
    effort_left_ = budget.effort;
    frames_ = {};
    for (int ply = 0; ply <= max_ply; ++ply) {
        frames_[ply].ply = ply;
        frames_[ply].side = side_bit(ply % 2 == 0 ? position.turn() : other(position.turn()));
    }
    Frame& root = frames_[0];
    root.checker = board_.checker(root.side);
    root.key = key_of(position.board(), position.turn());
    root.reversible = std::min(game.counters().progress, path_root - 1);
    network_ = &fitted_network(network_number(force_of(position.board())));
    root.levels = network_->levels_of(position.board());
    root.opinion = network_->opinion(root.levels, position.turn());
    load_weights(position.board());
    load_path(game);
    seed_history();
}

void Searcher::load_weights(const Board& board) {
    Frame& root = frames_[0];
    for (const Side side : {Side::red, Side::black}) {
        const int index = static_cast<int>(side);
        terms_[index] = fitted_weights.blend(setting_of(board, side));
        matchups_[index] = matchup_of(board, side);
        int score = fitted_weights.matchups[matchups_[index]];
        for (Piece piece = make_piece(side, Kind::general); piece <= make_piece(side, Kind::soldier); ++piece) {
            for (Square square = 0; square < square_count; ++square) {
                worths_[piece][point_of(square)] = terms_[index][placement_term(piece, square)];
                score += board[square] == piece ? worths_[piece][point_of(square)] : 0;
            }
        }
        root.score += side_bit(side) == root.side ? score : -score;
    }
}

/// Takes back the moves that could be repeated. None of them took a piece.
void Searcher::load_path(const Judge& game) {
    Board board = game.position().board();
    Key key = frames_[0].key;
    int index = path_root;
    for (std::size_t ply = game.moves().size(); index > path_root - frames_[0].reversible; --index) {
        const Move move = game.moves()[--ply];
        const Ply& played = game.plies()[ply];
        path_[index] = {key, (played.checks ? offence_check : 0) | (played.chases ? offence_chase : 0)};
        key ^= move_key(board[move.to], point_of(move.from), point_of(move.to));
        std::swap(board[move.from], board[move.to]);
    }
    path_[index] = {key, 0};
}

/// Until the search knows better, a quiet move is as promising as the place that it gains, and as the last
/// search found it.
void Searcher::seed_history() {
    for (Id piece = red_bit; piece < id_count; piece += 2) {
        if (board_.where(piece) == 0) {
            continue;
        }
        const int here = worth(piece, board_.where(piece));
        for (Point point = 0; point < point_count; ++point) {
            history_[piece][point] = std::clamp((worth(piece, point) - here + 256) >> 1, least_seed, most_seed) +
                                     lessons_[piece_of_id(piece)][point];
        }
    }
    lessons_ = {};
}

}  // namespace xqref::search
