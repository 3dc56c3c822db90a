// The real scenes in a right-to-left language, beside the same words from left to right.
#include <algorithm>

#include "tests/engine/screens/real_screens.hpp"
#include "tests/engine/screens/trial.hpp"

namespace xq::test {
namespace {

// A sprite that does not turn round may lie to one side in its tiles, and those that sway do so by the frame.
bool has_place_among(const std::vector<Rect>& sprites, const Rect& sprite) {
    constexpr int slack = 4;
    const auto is_covered = [&](int x, int y) {
        return std::ranges::any_of(sprites, [&](const Rect& other) {
            return x >= other.left - slack && x <= other.right + slack && y >= other.top - slack &&
                   y <= other.bottom + slack;
        });
    };
    return is_covered((sprite.left + sprite.right) / 2, (sprite.top + sprite.bottom) / 2);
}

}  // namespace

TEST_CASE("every scene takes its places from the data: its text and sprites change sides, but never on a board") {
    Trial trial;
    const auto usual = trial.build();
    const auto usual_sprites = check_real_screens(cartridge_of(usual), usual.text);
    const std::string settings = "strings/zh-Hant/language.yaml";
    trial.files.write(settings, trial.files.read(settings) + "direction: rtl\n");
    const auto turned = trial.build();
    const auto turned_sprites = check_real_screens(cartridge_of(turned), turned.text);

    const BoxSet& set = usual.text.project.boxes;
    int mirrored_screens = 0;
    for (const Screen& screen : set.screens) {
        const bool has_confetti = screen.name == "celebration";
        if (screen.mirror != Mirror::all || has_confetti || screen.over || !usual_sprites.contains(screen.name)) {
            continue;
        }
        ++mirrored_screens;
        const auto& others = turned_sprites.at(screen.name);
        for (const Rect& sprite : usual_sprites.at(screen.name)) {
            INFO("on the screen " << screen.name << ", the sprite at " << sprite.left << ", " << sprite.top);
            const int width = set.display.width;
            CHECK(has_place_among(others, {width - sprite.right, sprite.top, width - sprite.left, sprite.bottom}));
        }
    }
    CHECK(mirrored_screens >= 10);
}

}  // namespace xq::test
