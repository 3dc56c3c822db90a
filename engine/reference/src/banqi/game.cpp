#include "../tabletop/box.hpp"
#include "../tabletop/log.hpp"
#include "xqref/banqi.hpp"

namespace xqref::banqi {
namespace {

std::vector<tabletop::NamedOption> named(Options& options) {
    return {{"long-chariot", &options.long_chariot},
            {"chain-captures", &options.chain_captures},
            {"dark-captures", &options.dark_captures}};
}

std::string square_text(Square square) {
    if (square >= square_count) {
        return "??";
    }
    return {static_cast<char>('a' + square % column_count), static_cast<char>('1' + square / column_count)};
}

Square square_from_text(std::string_view text) {
    const int column = text[0] - 'a';
    const int row = text[1] - '1';
    const bool on_board = column >= 0 && column < column_count && row >= 0 && row < row_count;
    return on_board ? static_cast<Square>(row * column_count + column) : no_square;
}

}  // namespace

std::string to_text(Action action) {
    if (action == stop_chain) {
        return "stop";
    }
    return square_text(action.from) + (action.from == action.to ? "" : square_text(action.to));
}

std::optional<Action> parse_action(std::string_view text) {
    if (text == "stop") {
        return stop_chain;
    }
    if (text.size() != 2 && text.size() != 4) {
        return std::nullopt;
    }
    const Action action{square_from_text(text), square_from_text(text.substr(text.size() - 2))};
    return action.from != no_square && action.to != no_square ? std::optional(action) : std::nullopt;
}

Game::Game(std::uint32_t seed, Options options) : Game(tabletop::shuffled_deal(seed), options) {}

Game::Game(const tabletop::Deal& deal, Options options) : deal_(tabletop::checked(deal)), position_(options) {}

Game Game::replay(std::string_view log) {
    Options options;
    const tabletop::Log record = tabletop::read_log("banqi", named(options), log);
    return tabletop::replayed(Game(record.deal, options), record, parse_action);
}

std::optional<Refusal> Game::play(Action action) {
    if (const auto refusal = position_.check(action)) {
        return refusal;
    }
    Cell target = action == stop_chain ? empty : position_.cells[action.to];
    target = target == face_down ? deal_[action.to] : target;
    position_.apply(action, target);
    if (target != empty && position_.cells[action.from] == empty) {
        taken_.push_back(target);
    }
    actions_.push_back(action);
    return std::nullopt;
}

std::string Game::log() const {
    tabletop::Log record{deal_};
    for (const Action action : actions_) {
        record.actions.push_back(to_text(action));
    }
    Options options = position_.options;
    return tabletop::write_log("banqi", named(options), record);
}

}  // namespace xqref::banqi
