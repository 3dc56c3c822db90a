// The guide beside the board, and the discs' faces.
#include <catch2/catch.hpp>
#include <ranges>
#include <set>

#include "tests/engine/games/coach/table.hpp"

namespace xq::test {
namespace {

using Pixels = std::vector<std::uint16_t>;

struct Looks : CoachedTable {
    [[nodiscard]] Pixels panel(int x, int y, int width, int height) const {
        return screen_pixels(console, console.symbol("SLOT_XIANGQI_PLAYER_NAME_X") + x, y, width, height);
    }
    [[nodiscard]] Pixels key() const { return slot_pixels(console, "XIANGQI", "PLAYER_SECONDS"); }
    [[nodiscard]] Pixels name() const { return panel(0, 112, 58, 19); }
    [[nodiscard]] Pixels disc() const { return panel(6, 136, 16, 16); }
    [[nodiscard]] Pixels picture() const { return panel(30, 132, 28, 24); }
    [[nodiscard]] Pixels mark_on(std::string_view square) const { return pixels_on(square, 4, 2, 11, 11); }
    [[nodiscard]] Pixels face_on(std::string_view square) const { return pixels_on(square, 4, 14, 11, 3); }

    void look_at(std::string_view square) {
        player.point_at(square_at(square));
        console.run(4);
    }
};

}  // namespace

TEST_CASE_METHOD(Looks, "the piece under the cursor is named and its moves are pictured, within a few frames") {
    player.resume_at("3k5/9/9/p1P6/9/9/P3p4/1C7/9/RNBAK4 w", {.people = People::one_pad});
    const int late = lag();
    look_at("h5");
    const Pixels players_name = name();
    std::set<Pixels> names;
    std::set<Pixels> pictures;
    for (const std::string_view square : {"e0", "d0", "c0", "b0", "a0", "b2", "a3", "c6", "a6", "e3"}) {
        INFO(square);
        look_at(square);
        const std::array soon = {name(), disc(), picture()};
        console.run(10);
        CHECK(soon == std::array{name(), disc(), picture()});
        names.insert(name());
        pictures.insert(picture());
    }
    CHECK(names.size() == 8);
    CHECK(pictures.size() == 10);
    CHECK_FALSE(names.contains(players_name));
    look_at("h5");
    console.run(4);
    CHECK(name() == players_name);
    CHECK(lag() == late);

    look_at("b0");
    const std::array horse = {name(), disc(), picture()};
    console.press(host::button::a);
    look_at("c2");
    CHECK(horse == std::array{name(), disc(), picture()});
    player.pause();
    player.choose("TEXT_MATCH_CONTINUE");
    CHECK(horse == std::array{name(), disc(), picture()});
}

TEST_CASE("the guide's disc follows the setting for characters or pictures") {
    std::set<Pixels> discs;
    for (const int set : {0, 1}) {
        Looks table;
        table.console.set_word("art_set", set);
        table.player.resume_at(xqref::start_fen, {});
        table.look_at("e0");
        discs.insert(table.disc());
    }
    CHECK(discs.size() == 2);
}

TEST_CASE_METHOD(Looks, "the buttons that suit the hand take turns") {
    const auto keys_seen = [&] {
        std::set<Pixels> keys;
        for (int look = 0; look < 7; ++look) {
            console.run(60);
            keys.insert(key());
        }
        return keys;
    };
    player.resume_at(xqref::start_fen, {});
    std::set<Pixels> keys = keys_seen();
    CHECK(keys.size() == 3);
    player.press_on(square_at("b2"));
    keys.merge(keys_seen());
    CHECK(keys.size() == 5);
}

TEST_CASE_METHOD(Looks, "a disc's face changes when it is threatened or taken, and its character does not") {
    console.set_word("save_talk", 2);
    player.resume_at("3k5/9/1n5n1/9/9/R8/9/9/9/4K4 w", {.people = People::one_pad});
    const Pixels calm = face_on("h7");
    REQUIRE(face_on("b7") == calm);
    player.play(move_at("a4b4"));
    const Pixels worried = face_on("b7");
    CHECK(worried != calm);
    CHECK(mark_on("b7") == mark_on("h7"));

    player.play(move_at("d9d8"));
    player.press_on(square_at("b4"));
    player.press_on(square_at("b7"));
    REQUIRE(console.run_until([&] { return console.word("board_sliding") != 0; }, 30));
    console.run(2);
    CHECK(face_on("b7") != calm);
    CHECK(face_on("b7") != worried);
    CHECK(console.run_until([&] { return console.word("board_flight") != 0; }, 30));
}

TEST_CASE_METHOD(Looks, "a disc that is picked up is glad") {
    player.resume_at(xqref::start_fen, {});
    player.press_on(square_at("b2"));
    player.point_at(square_at("e5"));
    constexpr int highest_hover = 5;
    const auto hovers_with = [&](const Pixels& part, int top, int height) {
        return std::ranges::any_of(std::views::iota(0, highest_hover + 1),
                                   [&](int rise) { return pixels_on("b2", 4, top - rise, 11, height) == part; });
    };
    CHECK(hovers_with(mark_on("h2"), 2, 11));
    CHECK_FALSE(hovers_with(face_on("h2"), 14, 3));
}

}  // namespace xq::test
