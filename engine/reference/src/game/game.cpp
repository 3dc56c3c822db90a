#include "xqref/game.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "engine/reference/src/game/log.hpp"
#include "engine/reference/src/xiangqi/names.hpp"
#include "xqref/notation.hpp"

namespace xqref {
namespace {

bool is_seat(Seat seat) {
    return seat == Seat::p1 || seat == Seat::p2;
}

Seat other_seat(Seat seat) {
    return seat == Seat::p1 ? Seat::p2 : Seat::p1;
}

template <typename Moves>
std::vector<std::string> in_iccs(const Moves& moves) {
    std::vector<std::string> texts(moves.size());
    std::transform(moves.begin(), moves.end(), texts.begin(), to_iccs);
    return texts;
}

}  // namespace

std::string_view name(Seat seat) {
    return seat == Seat::p1 ? "p1" : "p2";
}

std::string_view name(Status status) {
    return status == Status::active ? "active" : "finished";
}

Game::Game(std::span<const std::uint8_t> seed, Seat red, std::string_view fen, AtRuling at_ruling)
    : red_(red), judge_(Position::from_fen(fen)), at_ruling_(at_ruling), log_(log_heading(red, judge_.start())) {
    if (seed.size() != seed_.size()) {
        throw std::invalid_argument(fmt::format("a seed has 32 bytes, not {}", seed.size()));
    }
    if (!is_seat(red)) {
        throw std::invalid_argument("the seat that plays red must be p1 or p2");
    }
    std::copy(seed.begin(), seed.end(), seed_.begin());
}

std::optional<Seat> Game::turn() const {
    return status() == Status::active ? std::optional(seat_of(position().turn())) : std::nullopt;
}

std::vector<std::string> Game::legal() const {
    return status() == Status::active ? in_iccs(position().legal_moves()) : std::vector<std::string>{};
}

std::optional<Refusal> Game::refuse_seat(Seat seat) const {
    if (status() == Status::finished && !(at_ruling_ == AtRuling::play_on && may_play_on())) {
        return Refusal{RefusalCode::game_over, "The game is over."};
    }
    if (!is_seat(seat)) {
        return Refusal{RefusalCode::not_your_turn, "Only p1 and p2 play in this game."};
    }
    return std::nullopt;
}

void Game::pass_ruling() {
    const std::optional<Result> ruling = result();
    const bool passed_before = std::exchange(passed_last_time_, ruling.has_value());
    if (!ruling) {
        return;
    }
    if (!passed_before || passed_.back().result.reason != ruling->reason) {
        passed_.push_back({judge_.moves().size(), *ruling});
    }
    judge_.play_on();
}

std::optional<Refusal> Game::play(Seat seat, std::string_view move) noexcept {
    if (std::optional<Refusal> refusal = refuse_seat(seat)) {
        return refusal;
    }
    if (seat != seat_of(position().turn())) {
        return Refusal{RefusalCode::not_your_turn, fmt::format("It is {}'s turn.", side_name(position().turn()))};
    }
    std::variant<Move, Refusal> reading = read_move(position(), move);
    if (const Move* legal_move = std::get_if<Move>(&reading)) {
        pass_ruling();
        judge_.play(*legal_move);
        add_log_entry(log_, seat, to_iccs(*legal_move));
        return std::nullopt;
    }
    return std::move(*std::get_if<Refusal>(&reading));
}

std::optional<Refusal> Game::play(std::string_view move) noexcept {
    return play(seat_of(position().turn()), move);
}

std::optional<Refusal> Game::resign(Seat seat) noexcept {
    std::optional<Refusal> refusal = refuse_seat(seat);
    if (!refusal) {
        pass_ruling();
        resigned_ = seat;
        add_log_entry(log_, seat, resign_entry);
    }
    return refusal;
}

Status Game::status() const {
    return resigned_ || judge_.verdict() ? Status::finished : Status::active;
}

std::optional<Result> Game::result() const {
    if (resigned_) {
        return Result{other_seat(*resigned_), Reason::resignation};
    }
    const std::optional<Verdict>& verdict = judge_.verdict();
    if (!verdict) {
        return std::nullopt;
    }
    return Result{verdict->winner ? std::optional(seat_of(*verdict->winner)) : std::nullopt, verdict->reason,
                  verdict->rule, in_iccs(verdict->loop)};
}

std::optional<Seat> Game::winner() const {
    const std::optional<Result> end = result();
    return end ? end->winner : std::nullopt;
}

Seat Game::seat_of(Side side) const {
    return side == Side::red ? red_ : other_seat(red_);
}

std::optional<Seed> Game::seed() const {
    return status() == Status::finished ? std::optional(seed_) : std::nullopt;
}

}  // namespace xqref
