// Mahjong's actions, refusals and logs as text.
#include <algorithm>

#include "../tabletop/log.hpp"
#include "xqref/mahjong.hpp"

namespace xqref::mahjong {
namespace {

struct RefusalWords {
    std::string_view name;
    std::string_view sentence;
};

constexpr std::array<RefusalWords, static_cast<int>(RefusalCode::not_winning)> refusal_words = {{
    {"bad_action", "That is not an action."},
    {"game_over", "The hand is over."},
    {"not_now", "That cannot be done at this point of the turn."},
    {"not_held", "You do not hold that piece."},
    {"in_open_set", "An open set cannot be broken up."},
    {"not_winning", "A win needs a set and a pair."},
}};

constexpr std::array<std::string_view, 5> verb_names = {"discard", "draw", "win", "claim", "pass"};

/// A log names the dealer among its options, unless it is seat 0.
struct Setup {
    Options options;
    std::array<bool, seat_count> deals{};

    std::vector<tabletop::NamedOption> named() {
        return {{"claims", &options.claims},
                {"mixed-generals", &options.mixed_generals},
                {"five-soldiers", &options.five_soldiers},
                {"dealer-1", &deals[1]},
                {"dealer-2", &deals[2]},
                {"dealer-3", &deals[3]}};
    }

    [[nodiscard]] int dealer() const {
        if (std::count(deals.begin(), deals.end(), true) > 1) {
            throw tabletop::LogError("the log names more than one dealer");
        }
        return static_cast<int>(std::max_element(deals.begin(), deals.end()) - deals.begin());
    }
};

}  // namespace

std::string_view name_of(RefusalCode code) {
    return refusal_words.at(static_cast<int>(code) - 1).name;
}

std::string_view sentence_of(RefusalCode code) {
    return refusal_words.at(static_cast<int>(code) - 1).sentence;
}

std::string to_text(Action action) {
    if (action.verb == Verb::discard) {
        return {tabletop::letter_of(action.piece)};
    }
    return std::string(action.verb <= Verb::pass ? verb_names[static_cast<int>(action.verb)] : "?");
}

std::optional<Action> parse_action(std::string_view text) {
    if (const auto piece = text.size() == 1 ? tabletop::piece_from_letter(text[0]) : std::nullopt) {
        return Action{Verb::discard, *piece};
    }
    for (const Verb verb : {Verb::draw, Verb::win, Verb::claim, Verb::pass}) {
        if (text == to_text({verb})) {
            return Action{verb};
        }
    }
    return std::nullopt;
}

Game Game::replay(std::string_view log) {
    Setup setup;
    const tabletop::Log record = tabletop::read_log("mahjong", setup.named(), log);
    return tabletop::replayed(Game(record.deal, setup.options, setup.dealer()), record, parse_action);
}

std::string Game::log() const {
    tabletop::Log record{deal_};
    for (const Action action : actions_) {
        record.actions.push_back(to_text(action));
    }
    Setup setup{options_};
    setup.deals[dealer_] = true;
    return tabletop::write_log("mahjong", setup.named(), record);
}

}  // namespace xqref::mahjong
