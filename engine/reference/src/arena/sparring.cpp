#include "engine/reference/src/arena/sparring.hpp"

#include <algorithm>
#include <vector>

#include "engine/reference/src/search/parameters.hpp"

namespace xqref::arena {
namespace {

/// The textbook values, with a soldier as 2.
int textbook_value(Piece piece) {
    constexpr std::array<int, kind_count> values{0, 4, 4, 18, 8, 9, 2};
    return piece == no_piece ? 0 : values[static_cast<int>(kind_of(piece))];
}

class PlainSearch {
public:
    PlainSearch(const Position& position, const search::Weights& weights) : position_(position) {
        for (const Side side : {Side::red, Side::black}) {
            terms_[static_cast<int>(side)] = weights.blend(search::setting_of(position.board(), side));
        }
    }

    [[nodiscard]] int nodes() const { return nodes_; }

    /// `score` is the mover's piece-square sum before the move.
    int score_move(Move move, int score, int depth, int alpha, int beta) {
        ++nodes_;
        const int after = score + gain(move);
        const Piece taken = position_.play(move);
        const int result = -search(-after, depth - 1, -beta, -alpha);
        position_.undo(move, taken);
        return result;
    }

    [[nodiscard]] int balance() const {
        int score = 0;
        for (Square square = 0; square < square_count; ++square) {
            const Piece piece = position_.at(square);
            score += side_of(piece) == position_.turn() ? worth(piece, square) : -worth(piece, square);
        }
        return score;
    }

private:
    [[nodiscard]] int worth(Piece piece, Square square) const {
        return piece == no_piece ? 0 : terms_[static_cast<int>(side_of(piece))][search::placement_term(piece, square)];
    }

    [[nodiscard]] int gain(Move move) const {
        const Piece piece = position_.at(move.from);
        return worth(piece, move.to) - worth(piece, move.from) + worth(position_.at(move.to), move.to);
    }

    [[nodiscard]] int urgency(Move move) const {
        const Piece victim = position_.at(move.to);
        return victim == no_piece ? gain(move)
                                  : 1000 * textbook_value(victim) - textbook_value(position_.at(move.from));
    }

    int search(int score, int depth, int alpha, int beta) {
        constexpr int last_evasion = -6;
        const bool captures_only = depth <= 0 && (depth < last_evasion || !position_.in_check());
        int best = captures_only ? score : -search::mate - depth;
        if (best >= beta) {
            return best;
        }
        std::vector<std::pair<int, Move>> moves;
        for (const Move move : position_.legal_moves()) {
            if (!captures_only || position_.at(move.to) != no_piece) {
                moves.emplace_back(urgency(move), move);
            }
        }
        std::ranges::stable_sort(moves, std::greater{}, &std::pair<int, Move>::first);
        for (auto next = moves.begin(); next != moves.end() && best < beta; ++next) {
            best = std::max(best, score_move(next->second, score, depth, std::max(alpha, best), beta));
        }
        return best;
    }

    Position position_;
    std::array<search::Terms, 2> terms_{};
    int nodes_ = 0;
};

/// The score of a move that ends the game at once, or that repeats a position with a check or a chase.
std::optional<int> final_score(Judge& game, Move move) {
    const Side mover = game.position().turn();
    game.play(move);
    std::optional<int> score;
    if (const std::optional<Verdict>& verdict = game.verdict()) {
        score = !verdict->winner ? 0 : (verdict->winner == mover ? 1 : -1) * (search::infinity - 1);
    } else if (const Ply& last = game.plies().back(); last.checks || last.chases) {
        const bool repeats = std::ranges::count(game.plies(), game.position().key(), &Ply::key_before) > 0;
        score = repeats ? std::optional(-search::suspect) : std::nullopt;
    }
    game.undo();
    return score;
}

}  // namespace

search::Choice RandomMover::choose(const Judge& game) {
    return {random_.pick(game.position().legal_moves())};
}

search::Choice Grabber::choose(const Judge& game) {
    search::Choice best{.score = -1};
    for (const Move move : game.position().legal_moves()) {
        Position next = game.position();
        const int value = textbook_value(next.play(move));
        const int score = (next.legal_moves().empty() ? 100 : value) * 256 + random_.below(256);
        best = score > best.score ? search::Choice{move, score} : best;
    }
    return {best.move};
}

jieqi::Player jieqi_grabber() {
    return [](const Judge& game, Random& random) {
        Grabber grabber;
        grabber.new_game(random.next());
        return grabber.choose(game).move;
    };
}

search::Choice Baseline::choose(const Judge& game) {
    constexpr int plies = 3;
    PlainSearch plain(game.position(), weights_);
    const int balance = plain.balance();
    std::vector<search::Choice> glances;
    for (const Move move : game.position().legal_moves()) {
        glances.push_back({move, plain.score_move(move, balance, 1, -search::infinity, search::infinity)});
    }
    std::ranges::stable_sort(glances, std::greater{}, &search::Choice::score);
    Judge trial = game;
    search::Choice best{.score = -search::infinity};
    for (const search::Choice& glance : glances) {
        const std::optional<int> ending = final_score(trial, glance.move);
        const int score =
            ending ? *ending : plain.score_move(glance.move, balance, plies, best.score, search::infinity);
        best = score > best.score ? search::Choice{glance.move, score, plies} : best;
    }
    best.nodes = plain.nodes();
    return best;
}

}  // namespace xqref::arena
