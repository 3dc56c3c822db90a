#include <stdexcept>

#include "search.hpp"
#include "xqref/jieqi_player.hpp"

namespace xqref::jieqi {
namespace {

struct Candidate {
    Move move;
    /// What the search cannot see: a whim and a liking, less the times that the move has been made to no end.
    int bonus = 0;
};

/// The legal moves, shuffled.
std::vector<Candidate> candidates_of(const Judge& game, const tuning::Manner& manner, Random& random) {
    const std::span<const Move> recent = game.moves().last(game.counters().progress);
    std::vector<Candidate> candidates;
    for (const Move move : game.position().legal_moves()) {
        const auto repeats = static_cast<int>(std::ranges::count(recent, move));
        const int liking = (tuning::traits_of(game.position(), move) & manner.likes) != 0 ? manner.fondness : 0;
        candidates.push_back({move, random.below(manner.noise) + liking - repeats * tuning::repeat_penalty});
        std::swap(candidates.back(), candidates[random.below(static_cast<int>(candidates.size()))]);
    }
    return candidates;
}

/// Brings the best candidate to the front. The last round's best is tried first, so an unfinished round does no harm.
void deepen(Search& search, std::vector<Candidate>& candidates, int max_depth) {
    for (int depth = 1; depth <= max_depth; ++depth) {
        int best = -tuning::infinity;
        for (auto candidate = candidates.begin(); candidate != candidates.end(); ++candidate) {
            const int score = candidate->bonus + search.score(candidate->move, depth, best - candidate->bonus);
            if (search.out_of_work()) {
                return;
            }
            if (score > best) {
                best = score;
                std::rotate(candidates.begin(), candidate, candidate + 1);
            }
        }
        if (best >= tuning::win / 2) {
            return;
        }
    }
}

}  // namespace

int tuning::traits_of(const Position& position, Move move) {
    using namespace trait;
    return (position.is_covered(move.from) ? turns_up : moves(kind_of(position.at(move.from)))) |
           (position.is_covered(move.to) ? takes_covered : 0);
}

Move choose(const Judge& game, Level level, Random& random) {
    if (game.verdict() || static_cast<std::size_t>(level) >= tuning::manners.size()) {
        throw std::invalid_argument("jieqi::choose needs one of its levels, and a game that is not over");
    }
    const tuning::Manner& manner = tuning::manners[static_cast<std::size_t>(level)];
    std::vector<Candidate> candidates = candidates_of(game, manner, random);
    Search search(game);
    // A move that may lose by repetition is struck out, and the rest are searched again with less work.
    for (int work = manner.work; candidates.size() > 1; work = manner.work / 8) {
        search.allow_work(work);
        deepen(search, candidates, manner.depth);
        if (!game.repetition_risk(candidates.front().move)) {
            break;
        }
        candidates.front() = candidates.back();
        candidates.pop_back();
    }
    return candidates.front().move;
}

Player player_at(Level level) {
    return [level](const Judge& game, Random& random) { return choose(game, level, random); };
}

MatchResult play_match(const Player& first, const Player& second, int games, std::uint32_t seed) {
    MatchResult match;
    for (int index = 0; index < games; ++index) {
        const Side first_side = index % 2 == 0 ? Side::red : Side::black;
        const std::uint32_t game_seed = tabletop::match_seed(seed, index / 2);
        Game game(game_seed);
        Random random(tabletop::players_seed(game_seed));
        while (!game.judge().verdict()) {
            game.play((game.position().turn() == first_side ? first : second)(game.judge(), random));
            ++match.turns;
        }
        const std::optional<Side> winner = game.judge().verdict()->winner;
        ++(!winner ? match.draws : *winner == first_side ? match.wins : match.losses);
    }
    return match;
}

}  // namespace xqref::jieqi
