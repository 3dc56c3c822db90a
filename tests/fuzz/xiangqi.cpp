// Hands the same bytes to the move, FEN, PGN and log readers. What one accepts must also survive a round trip.
#include <cstdlib>

#include "xqref/game.hpp"
#include "xqref/notation.hpp"
#include "xqref/pgn.hpp"

namespace {

using namespace xqref;

void must_hold(bool condition) {
    if (!condition) {
        std::abort();
    }
}

void fuzz_move(Game& game, std::string_view text) {
    const std::string before = game.log();
    const std::optional<Refusal> refusal = game.play(text);
    must_hold(refusal ? game.log() == before && !refusal->message.empty() : game.log() != before);
}

void fuzz_fen(std::string_view text) {
    try {
        const Position position = Position::from_fen(text);
        must_hold(Position::from_fen(position.fen()) == position);
        for (const Move move : position.legal_moves()) {
            for (const Notation notation : {Notation::wxf, Notation::chinese}) {
                must_hold(std::get<Move>(read_move(position, write_move(position, move, notation))) == move);
            }
        }
    } catch (const PositionError& error) {
        must_hold(*error.what() != '\0');
    }
}

void fuzz_pgn(std::string_view bytes) {
    try {
        const PgnGame record = read_pgn(bytes).at(0);
        Game game(Seed{}, Seat::p1, record.fen);
        for (const PgnMove& move : record.moves) {
            fuzz_move(game, move.text);
        }
        must_hold(replay(Seed{}, game.log()).game.log() == game.log());
    } catch (const std::invalid_argument& error) {
        must_hold(*error.what() != '\0');
    }
}

void fuzz_log(std::string_view text) {
    try {
        const Replay replayed = replay(Seed{}, text);
        must_hold(replayed.game.judge().moves().size() <= replayed.index);
    } catch (const std::invalid_argument& error) {
        must_hold(*error.what() != '\0');
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Game stacked_soldiers(Seed{}, Seat::p1, "5k3/9/3P5/3P1P3/3P1P3/1C7/9/1C2B4/9/4K4 w");
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    Game game = stacked_soldiers;
    fuzz_move(game, text);
    fuzz_fen(text);
    fuzz_pgn(text);
    fuzz_log(text);
    return 0;
}
