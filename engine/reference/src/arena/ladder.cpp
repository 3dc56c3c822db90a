#include "engine/reference/src/arena/ladder.hpp"

#include <numeric>

#include "engine/reference/src/arena/sparring.hpp"
#include "engine/reference/src/banqi/manners.hpp"
#include "engine/reference/src/jieqi/tuning.hpp"
#include "engine/reference/src/search/manners.hpp"

namespace xqref::arena {
namespace {

/// Beside banqi's traits: a flip after which the opponent can take with the piece shown, or take it.
constexpr int rash_flip = 0x8000;
/// Beside jieqi's: a face-up piece takes nothing, and stands where it can be taken.
constexpr int rash_step = 0x8000;

Bout play_xiangqi(int number, int games, std::uint32_t seed, Purpose purpose) {
    LevelContender upper(rung(number));
    LevelContender lower(rung(number - 1));
    Grabber grabber;
    Contender& rival = number > 1 ? static_cast<Contender&>(lower) : grabber;
    const MatchResult result = play_match(upper, rival, (games + 1) / 2, seed, purpose);
    return {result.games, estimate(result.pairs), result.habits};
}

bool is_punished(const banqi::Position& after, banqi::Square flipped) {
    return std::ranges::any_of(after.legal(), [&](banqi::Action reply) {
        return (reply.from == flipped || reply.to == flipped) && after.cells[reply.to] < banqi::empty;
    });
}

Bout play_banqi(int number, int games, std::uint32_t seed, Purpose purpose) {
    Bout bout;
    std::optional<banqi::Square> flipped;
    const auto watch = [&](int player, const banqi::Position& position, banqi::Action action) {
        if (flipped && position.sides_known()) {
            bout.habits[1 - player].add(banqi::trait::flips | (is_punished(position, *flipped) ? rash_flip : 0));
        }
        const int traits = banqi::traits_of(position, action);
        flipped = traits == banqi::trait::flips ? std::optional(action.to) : std::nullopt;
        if (!flipped) {
            bout.habits[player].add(traits);
        }
    };
    const banqi::MatchResult result = banqi::play_match(
        banqi::manner_of(rung(number)), number > 1 ? banqi::manner_of(rung(number - 1)) : banqi::grabber, {}, games,
        purpose == Purpose::tuning ? ~seed : seed, watch);
    bout.games = {result.losses, result.draws, result.wins};
    bout.score = estimate(bout.games);
    return bout;
}

bool walks_into_capture(Position position, Move move) {
    if (position.is_covered(move.from) || position.play(move) != no_piece) {
        return false;
    }
    return std::ranges::count(position.legal_moves(), move.to, &Move::to) > 0;
}

Bout play_jieqi(int number, int games, std::uint32_t seed, Purpose purpose) {
    Bout bout;
    const auto player = [&](int seat) {
        const int own = number - seat;
        return [&, seat, choose = own > 0 ? jieqi::player_at(rung(own)) : jieqi_grabber()](const Judge& game,
                                                                                           Random& random) {
            const Move move = choose(game, random);
            bout.habits[seat].add(jieqi::tuning::traits_of(game.position(), move) |
                                  (walks_into_capture(game.position(), move) ? rash_step : 0));
            return move;
        };
    };
    const jieqi::MatchResult result =
        jieqi::play_match(player(0), player(1), games, purpose == Purpose::tuning ? ~seed : seed);
    bout.games = {result.losses, result.draws, result.wins};
    bout.score = estimate(bout.games);
    return bout;
}

/// A rung is known by what it likes, and the top one, which has no whims, by `top`.
template <typename Manners>
std::vector<Mark> marks_of(const Manners& manners, const std::map<int, std::string_view>& words, Mark top) {
    std::vector<Mark> marks;
    for (std::size_t level = static_cast<std::size_t>(Level::lowest_rung); level + 1 < manners.size(); ++level) {
        marks.push_back({manners[level].likes, words.at(manners[level].likes)});
    }
    marks.push_back(top);
    return marks;
}

}  // namespace

Ladder xiangqi_ladder() {
    using namespace search::trait;
    return {marks_of(search::manners,
                     {{soldier, "moves a soldier"},
                      {guard, "moves an advisor or elephant"},
                      {horse, "moves a horse"},
                      {cannon, "moves a cannon"},
                      {chariot, "moves a chariot"},
                      {checks, "gives check"},
                      {general, "moves its general"}},
                     {far_sighted, "looks five plies ahead or more"}),
            play_xiangqi};
}

Ladder banqi_ladder() {
    using namespace banqi::trait;
    return {marks_of(banqi::manners,
                     {{flips, "flips"},
                      {moves(Kind::horse), "moves a horse"},
                      {moves(Kind::general), "moves its general"},
                      {moves(Kind::chariot), "moves a chariot"},
                      {moves(Kind::soldier), "moves a soldier"},
                      {moves(Kind::cannon), "moves a cannon"},
                      {moves(Kind::advisor), "moves an advisor"}},
                     {rash_flip, "offers a take by a flip"}),
            play_banqi};
}

Ladder jieqi_ladder() {
    using namespace jieqi::tuning::trait;
    return {marks_of(jieqi::tuning::manners,
                     {{turns_up, "turns a piece up"},
                      {takes_covered, "takes a covered piece"},
                      {moves(Kind::horse), "moves a horse"},
                      {moves(Kind::chariot), "moves a chariot"},
                      {moves(Kind::soldier), "moves a soldier"},
                      {moves(Kind::cannon), "moves a cannon"},
                      {moves(Kind::advisor), "moves an advisor"}},
                     {rash_step, "steps where it can be taken"}),
            play_jieqi};
}

bool keeps_promise(int rung, const Bout& bout) {
    return rung > 1 ? bout.score.mean >= least_step && bout.score.mean <= most_step
                    : bout.games[0] >= least_lost_to_grabber * std::reduce(bout.games.begin(), bout.games.end());
}

std::array<double, 2> shares_of(int traits, const std::vector<Bout>& bouts, std::size_t index) {
    std::array<Habits, 2> habits;
    for (std::size_t each = 0; each < bouts.size(); ++each) {
        habits[each == index ? 0 : 1].add(bouts[each].habits[0]);
        if (each > 0) {
            habits[each - 1 == index ? 0 : 1].add(bouts[each].habits[1]);
        }
    }
    return {habits[0].share(traits), habits[1].share(traits)};
}

}  // namespace xqref::arena
