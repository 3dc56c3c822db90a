#include "tests/engine/games/tabletop/twin.hpp"

#include <catch2/catch.hpp>
#include <iostream>

#include "tests/support/environment.hpp"

namespace xq::test {

void check_paces(std::string_view game, const std::array<Pace, all_levels.size()>& paces) {
    constexpr std::array names = {"easy", "normal", "hard"};
    for (std::size_t level = 0; level < paces.size(); ++level) {
        const Pace& pace = paces[level];
        REQUIRE(pace.decisions > 0);
        CHECK(pace.worst <= max_think_frames);
        if (full_run()) {
            std::cout << game << ' ' << names[level] << ": " << pace.decisions << " decisions, mean "
                      << static_cast<double>(pace.total) / pace.decisions << " frames, worst " << pace.worst << '\n';
        }
    }
}

host::CallResult save_and_resume(host::Console& console, const std::string& game) {
    const int size = console.symbol(game + "_game_end") - console.symbol(game + "_game");
    const std::string saved = console.bytes(game + "_game", size);
    console.call(game + "_new_game", seeded(99, 0));
    console.set_bytes(game + "_game", saved);
    return console.call(game + "_resume");
}

TEST_CASE("the cartridge's random generator gives the library's numbers") {
    host::Console console(built_cartridge());
    const int state = console.symbol("banqi_game");
    const std::uint32_t seed = GENERATE(0U, 0xFEDC1234U);
    xqref::Random random(seed);
    console.call("random_seed", seeded(seed, state));
    for (const int count : {1, 2, 3, 10, 32, 33, 1000, 40000, 65535}) {
        CHECK(console.call("random_below", {.a = count, .x = state}).a == random.below(count));
        CHECK(console.call("random_next", {.x = state}).a == random.next());
    }
}

}  // namespace xq::test
