// Jieqi on the cartridge, by pad alone.
#include <catch2/catch.hpp>
#include <iostream>

#include "tests/support/cartridge/cartridge.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/match/jieqi_games.hpp"
#include "tests/support/match/ladder.hpp"
#include "tests/support/match/xiangqi_player.hpp"
#include "xqref/jieqi_player.hpp"

namespace xq::test::jieqi_screen {
namespace {

using namespace xqref;
namespace button = host::button;

constexpr int patience = 900;

/// Red has a soldier on d0 and h2, a cannon on c3, a chariot on e3 and an advisor on g3.
jieqi::Game dealt(const std::string& moves = "") {
    return jieqi::Game::replay(
        "jieqi 1 deal RHEPKPEHPCPPCRAApppppaaeerhhkccr"
        " options actions " +
        moves);
}

struct JieqiTable {
    host::Console console{built_cartridge()};
    XiangqiPlayer player{console};

    /// Goes on with a kept game, in which seat 0 has Red.
    void sit(const jieqi::Game& game, People people, Level level = Level::easy) {
        settle(console);
        const std::string record = jieqi_record(game);
        const int header_size = console.symbol("KEPT_HEADER_SIZE");
        std::string kept;
        for (const int word : {header_size + static_cast<int>(record.size()), console.symbol("GAME_JIEQI"),
                               static_cast<int>(people), static_cast<int>(level), 0, 0, 0, 6, 13}) {
            kept += {static_cast<char>(word), static_cast<char>(word >> 8)};
        }
        kept.resize(header_size);
        console.set_bytes("match_kept", kept + record);
        const int match = console.symbol("jieqi_match");
        console.enter_scene("match_resume", {.a = match & 0xFFFF, .x = match >> 16});
        REQUIRE(console.run_until([&] { return console.word("match_playing") != 0; }, patience));
        player.wait_for_turn();
    }

    /// Stops as the piece starts to slide.
    void start_move(std::string_view iccs) {
        player.press_on(move_at(iccs).from);
        player.press_on(move_at(iccs).to);
        REQUIRE(console.run_until([&] { return console.word("board_sliding") != 0; }, patience));
    }

    int frames_until_landed() {
        const long start = console.frames_run();
        REQUIRE(console.run_until([&] { return console.word("board_sliding") == 0; }, patience));
        return static_cast<int>(console.frames_run() - start);
    }

    [[nodiscard]] std::vector<std::uint16_t> disc_at(std::string_view name) const {
        const Square square = square_at(name);
        return screen_pixels(console, console.symbol("FIGURE_XIANGQI_BOARD_X") + 20 * file_of(square) + 4,
                             console.symbol("FIGURE_XIANGQI_BOARD_Y") + 20 * (9 - rank_of(square)) + 4, 11, 11);
    }

    [[nodiscard]] bool is_told_from(const std::string& list) const {
        for (int line = 0; line < console.word(list); ++line) {
            if (console.word("speech_open") != 0 && console.word("speech_string") == console.word(list, 2 + 4 * line)) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool looks(int seat, const std::string& face) const {
        return console.word("xiangqi_faces", 2 * seat) == console.symbol("FACE_" + face);
    }
};

}  // namespace

TEST_CASE_METHOD(JieqiTable, "a piece turns up with the sound, faces and words of its luck, in under a second") {
    const auto [move, effect, list, face] = GENERATE(table<std::string, std::string, std::string, std::string>({
        {"e3e4", "GRAND", "chariot", "HAPPY"},
        {"c3c4", "GOOD", "cannon", "HAPPY"},
        {"g3g4", "PLAIN", "advisor", "NEUTRAL"},
        {"d0e1", "SMALL", "soldier", "SURPRISED"},
        {"h2h6", "SMALL", "across", "HAPPY"},
    }));
    sit(dealt(), People::one_pad);
    const auto back = disc_at("a0");
    CHECK((disc_at("i0") == back));
    start_move(move);
    const int lag = console.word("lag_frames");
    CHECK(frames_until_landed() < 60);
    CHECK(console.word("board_landing_effect") == console.symbol("EFFECT_TURN_UP_" + effect));
    console.run(12);
    save_screenshot(console, "jieqi-" + list);
    CHECK(is_told_from("list_jieqi_up_" + list));
    CHECK(looks(0, face));
    player.wait_for_turn();
    console.run(30);
    CHECK((disc_at(move.substr(2)) != back));
    CHECK(console.word("lag_frames") == lag);
}

TEST_CASE_METHOD(JieqiTable, "nothing on the screen gives a covered piece away before its flip") {
    const auto film = [&](const jieqi::Game& game) {
        console.power_cycle();
        sit(game, People::one_pad);
        // The cursor sways with the clock.
        REQUIRE(console.run_until([&] { return console.word("frame_count") % 64 == 0; }, 64));
        start_move("e3e4");
        std::vector<std::vector<std::uint16_t>> frames;
        do {
            console.run();
            frames.push_back(screen_pixels(console, 0, 60, 188, 164));
        } while (console.word("board_shiver") != 0);
        return frames;
    };
    Random random(2);
    const jieqi::Game other = with_secrets_shuffled(dealt(), random);
    REQUIRE(other.dealt_to(square_at("e3")) != dealt().dealt_to(square_at("e3")));
    const auto first = film(dealt());
    CHECK(first.size() > 20);
    CHECK((film(other) == first));
}

TEST_CASE_METHOD(JieqiTable, "the guide never keeps half a picture through a turning up") {
    const auto lower_half = [&] { return screen_pixels(console, 222, 146, 20, 8); };
    sit(dealt(), People::one_pad);
    start_move("e3e4");
    const int lag = console.word("lag_frames");
    console.run(8);
    const auto hasty = lower_half();
    CHECK(console.word("lag_frames") == lag);
    console.power_cycle();
    sit(dealt(), People::one_pad);
    console.run(60);
    CHECK((lower_half() == hasty));
}

TEST_CASE_METHOD(JieqiTable, "xiangqi's player does not ponder in jieqi, whose own player has its memory") {
    sit(dealt(), People::one, Level::hard);
    CHECK(console.word("pastime_running") == 0);
}

TEST_CASE_METHOD(JieqiTable, "a press cuts the suspense short") {
    sit(dealt(), People::one_pad);
    start_move("a3a4");
    const int whole = frames_until_landed();
    player.wait_for_turn();
    start_move("a6a5");
    console.run(16);
    console.press(button::a);
    CHECK(20 + frames_until_landed() < whole - 10);
}

TEST_CASE_METHOD(JieqiTable,
                 "a person sees the covered piece that they take, but not the one that the computer takes") {
    const auto camps = [&] { return screen_pixels(console, 236, 0, 20, 224); };
    sit(dealt(), People::one_pad);
    start_move("b2b9");
    frames_until_landed();
    console.run(12);
    CHECK(player.is_told("TEXT_JIEQI_FOUND"));
    CHECK(console.word("text_arguments", 2 * console.symbol("ARG_PIECE")) == dealt().dealt_to(square_at("b9")));

    // Black has taken b0, which the two deals fill differently.
    const jieqi::Game game = dealt("a3a4 b7b0");
    Random random(1);
    const jieqi::Game other = with_secrets_shuffled(game, random);
    REQUIRE(other.dealt_to(square_at("b0")) != game.dealt_to(square_at("b0")));
    const auto look = [&](const jieqi::Game& kept, People people) {
        console.power_cycle();
        sit(kept, people);
        console.press(button::b);
        settle(console);
        return std::pair(camps(), screen_pixels(console, 188, 204, 64, 16));
    };
    const auto secret = look(game, People::one);
    save_screenshot(console, "jieqi-secret");
    CHECK((look(other, People::one) == secret));
    CHECK((look(game, People::one_pad) != secret));
}

TEST_CASE_METHOD(JieqiTable, "jieqi explains a covered piece's refusals, and keeps a move that told a secret") {
    sit(dealt(), People::one_pad);
    for (const auto& [move, words] : {std::pair("b0b1", "TEXT_JIEQI_MOVES_AS"),
                                      {"c0c5", "TEXT_JIEQI_MOVES_AS"},
                                      {"d0c1", "TEXT_JIEQI_COVERED_PALACE"},
                                      {"b0d1", "TEXT_REFUSED_LEG"}}) {
        player.try_move(move_at(move));
        CHECK(player.is_told(words));
        console.press(button::b);
    }
    player.play(move_at("a3a4"));
    player.pause();
    player.choose("TEXT_XIANGQI_TAKE_BACK");
    CHECK(player.is_told("TEXT_JIEQI_NO_TAKE_BACK"));
    player.play(move_at("e9e8"));
    player.pause();
    player.choose("TEXT_XIANGQI_TAKE_BACK");
    CHECK(console.word("xiangqi_ply") == 1);
}

TEST_CASE_METHOD(JieqiTable, "a game of jieqi goes on after a power cut, with the same secrets") {
    sit(dealt("e3e4 h7h0 b2b9"), People::one);
    player.play(recorded_game(console).position().legal_moves()[0]);
    const Judge before = recorded_game(console);
    const std::string heading = console.bytes("xiangqi_record", record_heading_size);
    console.power_cycle();
    settle(console);
    console.enter_scene("jieqi_scene");
    for (int presses = 0; console.word("match_playing") == 0; ++presses) {
        REQUIRE(presses < 4);
        console.run(20);
        settle(console);
        console.press(button::start);
        console.run(20);
    }
    player.wait_for_turn();
    CHECK(console.bytes("xiangqi_record", record_heading_size) == heading);
    CHECK(recorded_game(console).position() == before.position());
    CHECK(board_in(console) == before.position().board());

    console.press(button::x);
    REQUIRE(console.run_until([&] { return console.byte("board_hint") < square_count; }, patience));
    CHECK(before.position().is_legal(
        {static_cast<Square>(console.byte("board_hint")), static_cast<Square>(console.byte("board_hint", 1))}));
}

TEST_CASE_METHOD(JieqiTable, "jieqi has a ladder of eight, whose characters play at their rungs") {
    settle(console);
    console.enter_scene("jieqi_scene");
    for (int screen = 0; screen < 2; ++screen) {  // The card and the set-up.
        console.run(20);
        settle(console);
        console.press(button::a);
    }
    await_ladder(console);
    save_screenshot(console, "jieqi-ladder");
    pick_rung(console, rung_count - 1);
    REQUIRE(console.run_until([&] { return console.word("match_playing") != 0; }, patience));
    player.wait_for_turn();
    CHECK(console.word("xiangqi_is_jieqi") == 1);
    CHECK(console.word("match_setup", 2) == static_cast<int>(rung(rung_count)));
    CHECK(console.word("match_cast", 2) == console.symbol("CAST_BLACK_GENERAL"));
}

TEST_CASE_METHOD(JieqiTable, "jieqi's top level takes 2 s a move on average and 4 s at most, on the real screen") {
    int moves = 0;
    int total = 0;
    int longest = 0;
    for (std::uint32_t seed = 0; seed < (full_run() ? 5 : 1); ++seed) {
        console.power_cycle();
        sit(jieqi::Game(seed), People::one, Level::hard);
        Random random(seed);
        while (!player.ended() && (full_run() || moves < 3)) {
            player.try_move(jieqi::choose(recorded_game(console), Level::hard, random));
            int frames = 0;
            // The cursor runs up and down all the while.
            while (!player.ended() && player.awaiting() != Awaiting::person) {
                console.hold(frames / 50 % 2 == 0 ? button::up : button::down);
                console.run();
                frames += player.awaiting() == Awaiting::computer ? 1 : 0;
            }
            console.hold(0);
            moves += frames > 0 ? 1 : 0;
            total += frames;
            longest = std::max(longest, frames);
        }
    }
    if (full_run()) {
        std::cout << "jieqi: " << moves << " moves, mean " << total / 60.0 / moves << " s, longest " << longest / 60.0
                  << " s\n";
    }
    CHECK(total <= 120 * moves);
    CHECK(longest <= 240);
}

}  // namespace xq::test::jieqi_screen
