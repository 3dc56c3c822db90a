// Looking back over a game of banqi, and playing on from it.
#include <algorithm>
#include <catch2/catch.hpp>

#include "tests/engine/games/banqi/sitting.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/match/xiangqi_player.hpp"

namespace xq::test::banqi_screen::review {
namespace {

using namespace xqref::banqi;
namespace button = host::button;

constexpr int kept_plies = 200;
constexpr int most_plies = 600;

void require_position(const host::Console& console, const Position& position) {
    constexpr int no_side = 2;
    REQUIRE(console.bytes("banqi_cells", square_count) == std::string(position.cells.begin(), position.cells.end()));
    REQUIRE(console.word("banqi_seat") == position.seat);
    REQUIRE(console.word("banqi_side") == (position.sides_known() ? static_cast<int>(position.side) : no_side));
    REQUIRE(console.word("banqi_chain") == position.chain);
    REQUIRE(console.word("banqi_quiet_turns") == position.quiet_turns);
    REQUIRE(console.word("banqi_action_count") == std::ssize(position.legal()));
    REQUIRE(console.word("banqi_taken_count") == std::ranges::count(position.cells, empty));
}

void rewind(host::Console& console, int ply) {
    console.call("banqi_rewind", {.a = ply});
    console.call("banqi_take_rewound");
}

/// Steps wherever it can, until a draw is near.
Story long_story() {
    Story story{1, {}};
    Game game(story.seed);
    for (xqref::Random random(1); !game.position().result();) {
        const Position& now = game.position();
        std::vector<Action> legal = now.legal();
        const bool dawdles = now.quiet_turns < quiet_turn_limit - 10;
        const auto others =
            std::ranges::partition(legal, [&](Action action) { return (now.cells.at(action.to) == empty) == dawdles; });
        const auto wanted = others.size() == legal.size() ? legal.size() : legal.size() - others.size();
        story.actions.push_back(legal.at(random.below(static_cast<int>(wanted))));
        game.play(story.actions.back());
    }
    return story;
}

/// A game that is resumed before its last action, which a person makes. It stops at the result's menu.
struct Ended {
    host::Console console;
    XiangqiPlayer menus{console};
    std::vector<Ply> plies;
    int person = 0;  ///< As the rules number the seats.

    explicit Ended(People people, host::Core core = host::Core::performance, int language = 0, bool has_history = true)
        : console(built_cartridge(), core) {
        Story story = whole_story(2, both_options);
        plies = plies_of(story, both_options);
        person = plies.at(last() - 1).position.seat;
        const Action ending = story.actions.back();
        story.actions.pop_back();
        story.has_history = has_history;
        warm_up(console, language);
        if (people == People::one) {
            go_to_hall(console);
        }
        Sitting(console, {.people = people, .starter = person, .options = both_options}, story).play(ending);
        REQUIRE(console.run_until([&] { return menus.ended(); }, 100));
        menus.open_result();
    }

    [[nodiscard]] int last() const { return static_cast<int>(plies.size()) - 1; }
    [[nodiscard]] int ply() const { return console.word("review_ply"); }
    [[nodiscard]] std::string deal() const { return console.bytes("banqi_shuffle", square_count); }

    void open() {
        menus.choose("TEXT_MATCH_REVIEW");
        REQUIRE(console.run_until([&] { return console.word("review_open") != 0; }, 10));
        console.run(10);
    }

    void press(int pressed) {
        console.press(pressed);
        console.run(70);
    }

    void play_on() {
        console.press(button::a);
        REQUIRE(console.run_until([&] { return console.word("banqi_asking") != 0; }, 200));
        settle(console);
    }

    /// The board and the camps.
    [[nodiscard]] std::vector<std::uint16_t> table() const { return screen_pixels(console, 0, 28, 256, 132); }
};

}  // namespace

TEST_CASE("a game of banqi is rewound to each position that the library went through") {
    host::Console console(built_cartridge(), host::Core::performance);
    settle(console);
    for (int seed = 0; seed < (full_run() ? 24 : 2); ++seed) {
        const Options options{seed % 2 != 0, seed % 2 != 0, seed % 4 == 1};
        const Story story = whole_story(seed, options);
        const std::vector<Ply> plies = plies_of(story, options);
        enact(console, story, options);
        for (int ply = 0; ply < std::ssize(plies); ++ply) {
            CAPTURE(seed, ply);
            rewind(console, ply);
            require_position(console, plies.at(ply).position);
            REQUIRE(console.call("banqi_seat_at", {.a = ply}).a == plies.at(ply).position.seat);
        }
    }
}

TEST_CASE("of a very long game of banqi, the latest plies are remembered, and fewer are saved") {
    host::Console console(built_cartridge(), host::Core::performance);
    settle(console);
    const Story story = long_story();
    const std::vector<Ply> plies = plies_of(story, {});
    REQUIRE(story.actions.size() > most_plies);
    const int size = static_cast<int>(enact(console, story, {}).size());
    for (const int remembered : {most_plies, kept_plies}) {
        REQUIRE(console.word("banqi_plies") == remembered);
        // The count of quiet turns starts where the history does.
        rewind(console, quiet_turn_limit);
        require_position(console, (plies.end() - 1 - remembered + quiet_turn_limit)->position);
        REQUIRE_FALSE(console.call("banqi_unpack", {.a = size}).carry);
    }
    CHECK(console.call("banqi_unpack", {.a = size + 2}).carry);
}

TEST_CASE("a game of banqi is stepped through by pad, shows where it turned, and makes no frame late") {
    const int language = GENERATE(range(0, full_run() ? 6 : 1));
    Ended game(People::one_pad, host::Core::balanced, language);
    host::Console& console = game.console;
    const std::string name = "banqi-review-" + std::to_string(language);
    game.open();
    const int lag = console.word("lag_frames");
    CHECK(game.menus.is_told("TEXT_REVIEW_TURNS"));
    photograph(console, name + "-open");
    game.press(button::left);
    require_position(console, game.plies.at(game.last() - 1).position);
    photograph(console, name + "-step");
    const auto before_the_end = game.table();

    REQUIRE(console.word("turn_count") == 3);
    for (int turn = 0, earlier = 0; turn < 3; ++turn, earlier = game.ply()) {
        game.press(button::x);
        CHECK(game.ply() > earlier);
        const auto& [position, answer] = game.plies.at(game.ply());
        require_position(console, position);
        CHECK(game.menus.is_told("TEXT_REVIEW_LOST_PIECE"));
        CHECK(console.word("banqi_last_to") == game.plies.at(game.ply() - 1).action.to);
        CHECK(console.word("banqi_attacker") == answer.from);
        CHECK(position.cells.at(console.word("banqi_blocker")) ==
              console.word("text_arguments", 2 * console.symbol("ARG_PIECE")));
        photograph(console, name + "-turn-" + std::to_string(turn));
    }

    for (const auto& [held, end] : {std::pair{button::left, 0}, {button::right, game.last()}}) {
        console.hold(held);
        REQUIRE(console.run_until([&] { return game.ply() == end; }, 1000));
        console.hold(0);
        console.run(70);
        require_position(console, game.plies.at(end).position);
        photograph(console, name + "-ply-" + std::to_string(end));
    }
    game.press(button::left);
    CHECK((game.table() == before_the_end));
    CHECK(console.word("lag_frames") == lag);

    game.press(button::b);
    CHECK(console.word("review_open") == 0);
    require_position(console, game.plies.back().position);

    // Two people make the key move again.
    game.open();
    game.press(button::x);
    const int turn = game.ply();
    game.play_on();
    require_position(console, game.plies.at(turn - 1).position);
    photograph(console, name + "-play-on");
}

TEST_CASE("banqi is played on with its face-down pieces shuffled, as practice that is saved") {
    Ended game(People::one);
    host::Console& console = game.console;
    const std::string seen = game.deal();
    game.open();
    game.press(button::x);
    int restart = game.ply();
    while (game.plies.at(restart).position.seat != game.person) {
        --restart;
    }
    game.play_on();
    const Position& position = game.plies.at(restart).position;
    require_position(console, position);
    CHECK(game.menus.is_told("TEXT_BANQI_REVIEW_PRACTICE"));

    const std::string dealt = game.deal();
    CHECK(dealt != seen);
    xqref::tabletop::Counts hidden{};
    for (int square = 0; square < square_count; ++square) {
        hidden.at(dealt.at(square)) += position.cells.at(square) == face_down ? 1 : 0;
    }
    CHECK(hidden == position.unseen);

    console.power_cycle();
    go_to_hall(console);
    console.enter_scene("banqi_scene");
    for (const int pressed : {button::a, 0}) {  // The first card of the rules comes before the offer.
        console.run(40);
        settle(console);
        console.press(pressed);
    }
    game.play_on();
    require_position(console, position);
    CHECK(game.deal() == dealt);
    CHECK(console.word("banqi_plies") == restart);
    CHECK(console.word("match_is_practice") != 0);
}

TEST_CASE("a game of banqi that was saved without its history looks back as far as where it was resumed") {
    Ended game(People::one_pad, host::Core::performance, 0, false);
    game.open();
    CHECK(game.menus.is_told("TEXT_REVIEW_CALM"));
    game.press(button::left);
    game.press(button::left);
    CHECK(game.ply() == 0);
    photograph(game.console, "banqi-review-calm");
    game.play_on();
    const Position& position = game.plies.at(game.last() - 1).position;
    CHECK(game.console.bytes("banqi_cells", square_count) == std::string(position.cells.begin(), position.cells.end()));
    CHECK(game.console.word("banqi_seat") == position.seat);
}

}  // namespace xq::test::banqi_screen::review
