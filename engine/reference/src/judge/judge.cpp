#include "xqref/judge.hpp"

#include <algorithm>

#include "engine/reference/src/judge/attacks.hpp"
#include "engine/reference/src/judge/ruling.hpp"

namespace xqref {
namespace {

bool makes_progress(const Position& position, Move move) {
    const bool advances = kind_of(position.at(move.from)) == Kind::soldier &&
                          across_river(position.turn(), move.from) && rank_of(move.to) != rank_of(move.from);
    return advances || position.at(move.to) != no_piece || position.is_covered(move.from);
}

std::optional<Verdict> judge_counters(Counters counters) {
    if (counters.progress >= counter_limits.progress) {
        return Verdict{std::nullopt, Reason::progress};
    }
    if (counters.effective >= counter_limits.effective) {
        return Verdict{std::nullopt, Reason::effective};
    }
    if (counters.moves >= counter_limits.moves) {
        return Verdict{std::nullopt, Reason::moves};
    }
    return std::nullopt;
}

}  // namespace

std::string_view name(Reason reason) {
    constexpr std::array<std::string_view, 10> names{"checkmate", "stalemate",    "perpetual_check", "perpetual_chase",
                                                     "mutual",    "no_violation", "progress",        "effective",
                                                     "moves",     "resignation"};
    return names.at(static_cast<std::size_t>(reason));
}

Judge::Judge(const Position& start) : start_(start), position_(start) {
    verdict_ = judge_position();
}

Counters Judge::counters() const {
    return plies_.empty() ? Counters{} : plies_.back().counters;
}

void Judge::play(Move move, Kind turned_up) {
    if (verdict_ || !position_.is_legal(move)) {
        throw std::invalid_argument("Judge::play needs a legal move in a game that is not over");
    }
    if (position_.is_covered(move.from) && turned_up == Kind::general) {
        throw std::invalid_argument("Judge::play needs to know what a covered piece turns out to be");
    }
    record(move, turned_up);
    verdict_ = judge_position();
}

bool Judge::may_play_on() const {
    return verdict_ && verdict_->reason != Reason::checkmate && verdict_->reason != Reason::stalemate;
}

void Judge::play_on() {
    if (!may_play_on()) {
        throw std::invalid_argument("Judge::play_on needs a game that a repetition or a counter has ended");
    }
    verdict_.reset();
}

void Judge::record(Move move, Kind turned_up) {
    Ply ply{.key_before = position_.key(),
            .turns_up = position_.is_covered(move.from),
            .took_covered = position_.is_covered(move.to),
            .counters = counters()};
    ply.chases = !ply.turns_up && std::ranges::any_of(attacks_after(position_, move), &Attack::chases);
    const bool answers = !plies_.empty() && (plies_.back().checks || plies_.back().chases);
    ply.counters.progress = makes_progress(position_, move) ? 0 : ply.counters.progress + 1;
    if (ply.turns_up) {
        position_.replace(move.from, make_piece(position_.turn(), turned_up), false);
    }
    ply.taken = position_.play(move);
    ply.checks = position_.in_check();
    ply.counters.effective += ply.checks || ply.chases || answers ? 0 : 1;
    ++ply.counters.moves;
    moves_.push_back(move);
    plies_.push_back(ply);
}

void Judge::undo() {
    if (moves_.empty()) {
        throw std::invalid_argument("Judge::undo needs a move to take back");
    }
    const Move move = moves_.back();
    const Ply& ply = plies_.back();
    position_.undo(move, ply.taken);
    if (ply.turns_up) {
        position_.replace(move.from, start_.at(move.from), true);
    }
    if (ply.took_covered) {
        position_.replace(move.to, ply.taken, true);
    }
    moves_.pop_back();
    plies_.pop_back();
    verdict_.reset();
}

std::optional<Verdict> Judge::repetition_risk(Move move) const {
    if (verdict_ || !position_.is_legal(move)) {
        return std::nullopt;
    }
    const Side opponent = other(position_.turn());
    Judge trial = *this;
    trial.record(move);
    if (const std::optional<Verdict> ruling = trial.judge_repetition()) {
        return ruling->winner == opponent ? ruling : std::nullopt;
    }
    for (const Move reply : trial.position_.legal_moves()) {
        trial.record(reply);
        if (std::optional<Verdict> ruling = trial.judge_repetition(); ruling && ruling->winner == opponent) {
            return ruling;
        }
        trial.undo();
    }
    return std::nullopt;
}

std::optional<Verdict> Judge::judge_repetition() const {
    int seen = 0;
    for (std::size_t index = plies_.size(); index-- > 0 && plies_[index].counters.progress != 0;) {
        if (plies_[index].key_before == position_.key() && ++seen == 2) {
            return rule_on_loop(position_, moves().subspan(index));
        }
    }
    return std::nullopt;
}

std::optional<Verdict> Judge::judge_position() const {
    if (position_.legal_moves().empty()) {
        return Verdict{other(position_.turn()), position_.in_check() ? Reason::checkmate : Reason::stalemate};
    }
    if (std::optional<Verdict> ruling = judge_repetition()) {
        return ruling;
    }
    return judge_counters(counters());
}

}  // namespace xqref
