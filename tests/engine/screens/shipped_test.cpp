// The shipped cartridge's screens.
#include <catch2/catch.hpp>
#include <set>

#include "pipeline/snes/screens/staging.hpp"
#include "tests/engine/screens/real_screens.hpp"
#include "tests/support/cartridge/cartridge.hpp"
#include "tests/support/environment.hpp"

using namespace xq;

namespace {

const LoadedText& shipped() {
    static const LoadedText text = load_text(read_text_files(test::source_dir()));
    return text;
}

}  // namespace

TEST_CASE("the engine's needs name every shipped string, and every shipped box stands in a window") {
    const Project& project = shipped().project;
    for (const Use& use : project.uses) {
        INFO(to_string(project.script.strings[use.string].where) << " is missing from " << needs_folder);
        CHECK(use.is_declared);
    }
    CHECK(std::ranges::count(project.boxes.slots, no_window, &Slot::window) == 0);
}

TEST_CASE("every string is staged on each screen that uses it, and every slot gets one") {
    const Project& project = shipped().project;
    std::set<std::pair<int, int>> staged;
    std::set<int> slots;
    for (const auto& place : screens::stage_screens(project).places) {
        staged.emplace(project.boxes.slots[place.text.slot].screen, place.text.string);
        slots.insert(place.text.slot);
    }
    CHECK(std::ranges::all_of(project.uses, [&](const Use& use) { return staged.contains({use.screen, use.string}); }));
    CHECK(slots.size() == project.boxes.slots.size());
}

TEST_CASE("the screens that a player reaches are as they are described") {
    test::check_real_screens(test::built_cartridge(), shipped());
}

TEST_CASE("verify finds every string of every shipped language on its screens") {
    REQUIRE(shipped().project.languages.size() >= 6);
    for (const Language& language : shipped().project.languages) {
        test::check_staged_screens(test::built_cartridge(), shipped(), language);
    }
}
