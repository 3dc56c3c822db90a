#include "../tabletop/box.hpp"
#include "hand.hpp"

namespace xqref::mahjong {
namespace {

int seat_after(int seat) {
    return (seat + 1) % seat_count;
}

bool fits_phase(Verb verb, Phase phase) {
    switch (phase) {
        case Phase::draw:
            return verb == Verb::draw;
        case Phase::discard:
            return verb == Verb::discard || verb == Verb::win;
        case Phase::offer:
            return verb == Verb::win || verb == Verb::pass;
        default:
            return verb == Verb::claim || verb == Verb::pass;
    }
}

}  // namespace

Game::Game(std::uint32_t seed, Options options, int dealer) : Game(tabletop::shuffled_deal(seed), options, dealer) {}

Game::Game(const tabletop::Deal& deal, Options options, int dealer)
    : deal_(tabletop::checked(deal)), options_(options), dealer_(dealer), seat_(dealer) {
    if (dealer < 0 || dealer >= seat_count) {
        throw std::invalid_argument("the dealer is a seat from 0 to 3, not " + std::to_string(dealer));
    }
    for (int index = 0; index < next_draw_; ++index) {
        ++hands_[index / hand_size].held[deal_[index]];
    }
}

std::vector<Action> Game::legal() const {
    std::vector<Action> actions(piece_count);
    for (Piece piece = 0; piece < piece_count; ++piece) {
        actions[piece] = {Verb::discard, piece};
    }
    actions.insert(actions.end(), {{Verb::draw}, {Verb::win}, {Verb::claim}, {Verb::pass}});
    std::erase_if(actions, [&](Action action) { return check(action).has_value(); });
    return actions;
}

std::optional<Refusal> Game::check(Action action) const {
    const bool discards = action.verb == Verb::discard;
    if (phase_ == Phase::over) {
        return Refusal{RefusalCode::game_over};
    }
    if (action.verb > Verb::pass || action.piece >= (discards ? piece_count : 1)) {
        return Refusal{RefusalCode::bad_action};
    }
    if (!fits_phase(action.verb, phase_)) {
        return Refusal{RefusalCode::not_now};
    }
    if (discards && hands_[seat_].concealed(action.piece) == 0) {
        return Refusal{hands_[seat_].held[action.piece] == 0 ? RefusalCode::not_held : RefusalCode::in_open_set};
    }
    if (action.verb == Verb::win && !can_win_) {
        return Refusal{RefusalCode::not_winning};
    }
    return std::nullopt;
}

std::optional<Refusal> Game::play(Action action) {
    if (const auto refusal = check(action)) {
        return refusal;
    }
    actions_.push_back(action);
    can_win_ = false;
    switch (action.verb) {
        case Verb::discard:
            discard(action.piece);
            break;
        case Verb::draw:
            draw();
            break;
        case Verb::win:
            win();
            break;
        case Verb::claim:
            take_discard();
            hands_[seat_].open_set = set_of(latest_);
            phase_ = Phase::discard;
            break;
        case Verb::pass:
            phase_ == Phase::offer ? offer_to_next_seat() : begin_turn();
            break;
    }
    return std::nullopt;
}

View Game::view() const {
    View view{options_, phase_, hands_[seat_], latest_, can_win_, tabletop::full_box};
    for (int seat = 0; seat < seat_count; ++seat) {
        const Hand& hand = hands_[seat];
        for (Piece piece = 0; piece < piece_count; ++piece) {
            view.unseen[piece] -= hand.held[piece] - (seat == seat_ ? 0 : hand.concealed(piece));
        }
        view.open_rivals += seat != seat_ && hand.open_set != no_set ? 1 : 0;
    }
    for (const Discard& discard : discards_) {
        --view.unseen[discard.piece];
    }
    return view;
}

void Game::draw() {
    latest_ = deal_[next_draw_++];
    can_win_ = (waits(hands_[seat_], options_) & bit_of(latest_)) != 0;
    ++hands_[seat_].held[latest_];
    phase_ = Phase::discard;
}

void Game::discard(Piece piece) {
    --hands_[seat_].held[piece];
    discards_.push_back({piece, seat_});
    latest_ = piece;
    offer_to_next_seat();
}

void Game::take_discard() {
    ++hands_[seat_].held[latest_];
    discards_.pop_back();
}

void Game::win() {
    std::optional<int> fed_by;
    if (phase_ == Phase::offer) {
        fed_by = discards_.back().seat;
        take_discard();
    }
    Win win = split_win(hands_[seat_], seat_);
    win.fed_by = fed_by;
    result_ = {fed_by ? Ending::on_discard : Ending::self_drawn, win};
    phase_ = Phase::over;
}

/// Asks the seats in turn whether they win on the latest discard, and then asks the next one about a claim.
void Game::offer_to_next_seat() {
    const int discarder = discards_.back().seat;
    for (seat_ = seat_after(seat_); seat_ != discarder; seat_ = seat_after(seat_)) {
        if ((waits(hands_[seat_], options_) & bit_of(latest_)) != 0) {
            phase_ = Phase::offer;
            can_win_ = true;
            return;
        }
    }
    seat_ = seat_after(discarder);
    if (options_.claims && completes_set(hands_[seat_], latest_)) {
        phase_ = Phase::claim;
    } else {
        begin_turn();
    }
}

void Game::begin_turn() {
    phase_ = wall_left() > 0 ? Phase::draw : Phase::over;
    if (phase_ == Phase::over) {
        result_ = {Ending::empty_wall, std::nullopt};
    }
}

}  // namespace xqref::mahjong
