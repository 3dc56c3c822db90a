// The cartridge's own xiangqi player, run in the emulator.
#pragma once

#include <functional>

#include "rom/host/console.hpp"
#include "xqref/search.hpp"

namespace xqref::cli {

struct TimedChoice {
    search::Choice choice;
    int frames = 0;

    [[nodiscard]] double seconds() const { return frames / xq::host::frames_per_second; }
};

class CartridgePlayer {
public:
    explicit CartridgePlayer(xq::host::Cartridge cartridge, xq::host::Core core = xq::host::Core::balanced);

    void new_game(std::uint32_t seed);
    /// Writes the game where the cartridge's rules keep theirs. Of its history, only what a search reads.
    void load(const Judge& game);
    /// Thinks about the rules' game. `sample` gets the address at which each frame interrupted the search.
    [[nodiscard]] TimedChoice think(Level level, const std::function<void(int address)>& sample = {});

    [[nodiscard]] xq::host::Console& console() { return console_; }

private:
    xq::host::Console console_;
};

}  // namespace xqref::cli
