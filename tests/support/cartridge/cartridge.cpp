#include "tests/support/cartridge/cartridge.hpp"

#include <cstdlib>
#include <stdexcept>

#include "pipeline/base/files.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {

const host::Cartridge& built_cartridge() {
    static const host::Cartridge cartridge = [] {
        const char* chosen = std::getenv("XQ_ROM");
        return host::Cartridge::load(chosen != nullptr ? chosen : source_dir() / "out/xiangqi-pack.sfc");
    }();
    return cartridge;
}

void settle(host::Console& console) {
    constexpr int full_brightness = 15;
    constexpr int calm_frames_needed = 3;
    int calm_frames = 0;
    int last_lag = -1;
    int last_sent = -1;
    const auto settled = [&] {
        const int lag = console.word("lag_frames");
        const int sent = console.word("frames_shown");
        const bool calm = console.word("screen_brightness") == full_brightness && lag == last_lag && sent != last_sent;
        calm_frames = calm ? calm_frames + 1 : 0;
        last_lag = lag;
        last_sent = sent;
        return calm_frames >= calm_frames_needed;
    };
    if (!console.run_until(settled, 600)) {
        throw std::runtime_error("the screen does not settle");
    }
    if (console.cartridge().symbols.has("text_strays") && console.word("text_strays") != 0) {
        throw std::runtime_error("a string was shown in a box for which it was not measured");
    }
}

void go_to_hall(host::Console& console) {
    const auto tap = [&](int buttons) {
        console.press(buttons);
        settle(console);
    };
    const auto speaks_in = [&](const char* slot) {
        return console.word("speech_open") != 0 && console.word("typewriter_slot") == console.symbol(slot);
    };
    constexpr int most_screens = 4;
    settle(console);
    tap(host::button::start);
    for (int screen = 0; !speaks_in("SLOT_HALL_HALL_DESCRIPTION"); ++screen) {
        if (screen == most_screens) {
            throw std::runtime_error("the hall does not open");
        }
        if (speaks_in("SLOT_QUESTION_QUESTION") &&
            console.word("speech_string") == console.symbol("TEXT_WELCOME_EXPERIENCE")) {
            tap(host::button::down);
        }
        tap(host::button::a);
    }
}

std::vector<std::uint16_t> screen_pixels(const host::Console& console, int x, int y, int width, int height) {
    std::vector<std::uint16_t> pixels;
    for (int row = y; row < y + height; ++row) {
        const std::uint16_t* start = &console.screen().at(x, row);
        pixels.insert(pixels.end(), start, start + width);
    }
    return pixels;
}

std::vector<std::uint16_t> slot_pixels(const host::Console& console, const std::string& screen,
                                       const std::string& box) {
    const std::string slot = "SLOT_" + screen + "_" + box;
    return screen_pixels(console, console.symbol(slot + "_X"), console.symbol(slot + "_Y"),
                         console.symbol("BOX_" + box + "_WIDTH"), console.symbol("BOX_" + box + "_HEIGHT"));
}

void save_screenshot(const host::Console& console, std::string_view name) {
    write_file(source_dir() / "out/screenshots" / (std::string(name) + ".png"),
               encode_png(enlarge(console.screenshot(), 3)));
}

}  // namespace xq::test
