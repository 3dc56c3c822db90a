// The text of a banqi, mahjong or jieqi log: "GAME 1", "deal LETTERS", "options NAME...", "actions ACTION...".
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "xqref/tabletop.hpp"

namespace xqref::tabletop {

/// An option's name in a log, and the flag that holds it.
struct NamedOption {
    std::string_view name;
    bool* flag;
};

struct Log {
    Deal deal{};
    std::vector<std::string> actions;
};

[[nodiscard]] std::string write_log(std::string_view game, const std::vector<NamedOption>& options, const Log& log);

/// Sets the flags of the options that the log names. Throws LogError.
[[nodiscard]] Log read_log(std::string_view game, const std::vector<NamedOption>& options, std::string_view text);

[[noreturn]] void refuse_logged_action(const Log& log, std::size_t index, std::string_view reason);

/// Plays the log's actions, read by `parse`, on a new game. Throws LogError at the first that is refused.
template <typename Game, typename Parse>
Game replayed(Game game, const Log& log, Parse parse) {
    for (std::size_t index = 0; index < log.actions.size(); ++index) {
        const auto action = parse(log.actions[index]);
        if (!action) {
            refuse_logged_action(log, index, "That is not an action.");
        }
        if (const auto refusal = game.play(*action)) {
            if constexpr (requires { refusal->message; }) {
                refuse_logged_action(log, index, refusal->message);
            } else {
                refuse_logged_action(log, index, sentence_of(refusal->code));
            }
        }
    }
    return game;
}

}  // namespace xqref::tabletop
