#include "engine/reference/cli/cartridge_player.hpp"

#include <stdexcept>

namespace xqref::cli {

CartridgePlayer::CartridgePlayer(xq::host::Cartridge cartridge, xq::host::Core core)
    : console_(std::move(cartridge), core) {
    console_.enter_scene("search_sampler");
    new_game(0);
}

void CartridgePlayer::new_game(std::uint32_t seed) {
    console_.call("search_new_game", {.a = static_cast<int>(seed & 0xFFFF), .y = static_cast<int>(seed >> 16)});
}

void CartridgePlayer::load(const Judge& game) {
    const Board& board = game.position().board();
    console_.set_bytes("xiangqi_board", std::string(board.begin(), board.end()));
    console_.set_word("xiangqi_turn", static_cast<int>(game.position().turn()));
    console_.set_word("xiangqi_ply", static_cast<int>(game.moves().size()));
    console_.set_word("xiangqi_progress", game.counters().progress);
    std::string history;
    for (std::size_t index = 0; index < game.moves().size(); ++index) {
        const Move move = game.moves()[index];
        const Ply& ply = game.plies()[index];
        history += {static_cast<char>(move.from), static_cast<char>(move.to), static_cast<char>(ply.taken),
                    static_cast<char>((ply.checks ? 1 : 0) | (ply.chases ? 2 : 0))};
    }
    console_.set_bytes("xiangqi_history", history);
}

TimedChoice CartridgePlayer::think(Level level, const std::function<void(int address)>& sample) {
    constexpr int most_frames = 3600;
    console_.start_call("search_think", {.a = static_cast<int>(level)});
    int frames = 1;
    for (; console_.word("thinker_busy") != 0; ++frames) {
        if (frames == most_frames) {
            throw std::runtime_error("the cartridge has been thinking for a minute");
        }
        console_.run();
        if (sample) {
            sample(console_.word("search_sample") | console_.byte("search_sample", 2) << 16);
        }
    }
    const int move = console_.word("thinker_a");
    return {{{static_cast<Square>(move), static_cast<Square>(move >> 8)},
             static_cast<std::int16_t>(console_.word("search_score")),
             console_.word("search_depth"),
             console_.word("search_nodes")},
            frames};
}

}  // namespace xqref::cli
