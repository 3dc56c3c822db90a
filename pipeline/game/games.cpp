#include "pipeline/game/games.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/snes/assembly.hpp"

namespace xq {

Findings check_games(const Files& engine, const Script& script) {
    Findings findings;
    const auto games = std::ranges::find(script.arguments, "game", &Argument::name);
    for (const auto& game : games != script.arguments.end() ? games->values : std::vector<std::string>()) {
        const auto constant = constant_name("GAME", game);
        if (std::ranges::none_of(
                engine, [&](const NamedBytes& file) { return file.bytes.find(constant + ",") != std::string::npos; })) {
            findings.error(
                "engine-need", games->where, fmt::format("the engine has no game \"{}\"", game),
                fmt::format("remove it here, or write its code, with a `begin_game_table` for {}", constant));
        }
    }
    return findings;
}

}  // namespace xq
