#include "tests/engine/screens/real_screens.hpp"

#include <catch2/catch.hpp>

#include "pipeline/snes/screens/scenery.hpp"
#include "pipeline/snes/verify/verify.hpp"
#include "pipeline/snes/window_styles.hpp"
#include "pipeline/text/load/screen_geometry.hpp"
#include "pipeline/text/typeset.hpp"
#include "tests/support/cartridge/cartridge.hpp"

namespace xq::test {
namespace {

namespace button = host::button;

class Tour {
public:
    Tour(const host::Cartridge& cartridge, const LoadedText& text)
        : console_(cartridge, host::Core::performance),
          project_(text.project),
          set_(project_.boxes_of(project_.languages.front())),
          layout_(typeset_language(project_, text.fonts, project_.languages.front()).layout),
          scenery_([this](const std::string& name) { return console_.cartridge().blob(name); }) {}

    SpritesByScreen run() && {
        look_at("title");
        console_.set_word("typewriter_speed", fastest_typing);
        press({button::start}, "languages");
        press({button::a}, "welcome", "looks");
        press({button::a, button::down, button::a}, "hall");  // A beginner would skip the ladders.
        press({button::b, button::start}, "players");
        press({button::a}, "hall");
        enter("settings_scene", "settings");
        press({button::up, button::a}, "question");
        enter("scores_scene", "scores");
        enter("lessons_scene", "lessons");
        press({button::a}, "xiangqi", "class");
        enter("puzzles_scene", "puzzles");
        enter("daily_scene", "dialogue", "daily");
        enter("story_scene", "chapters");
        press({button::a}, "scene", "cast");
        enter("cards_show", "card", "", console_.symbol("deck_rules_xiangqi"));
        enter("cards_show", "wide-card", "", console_.symbol("deck_credits"));
        for (const auto& [game, moment] : {std::pair("banqi", "guide"), {"mahjong", "play"}, {"xiangqi", "match"}}) {
            console_.enter_scene(game + std::string("_scene"));
            wait();
            press({button::b}, "setup");
            press({button::start}, "ladder", "climb");
            press({button::start}, game, moment);
        }
        // With both generals to keep in sight, the refusal of an empty point has to stand aside.
        console_.set_word("board_subject", red_general | black_general << 8);
        console_.set_word("board_cursor", river_bank);
        press({button::a}, "xiangqi-aside");
        press({button::start}, "pause");
        press({button::up, button::up, button::a}, "ask");
        press({button::b, button::b}, "xiangqi", "match");
        console_.enter_scene(
            "match_finish",
            {.a = won, .x = console_.symbol("TEXT_ENDED_CHECKMATE"), .y = console_.symbol("SLOT_XIANGQI_BANNER")});
        console_.run(60);
        press({button::start}, "celebration");
        press({button::start}, "result");
        CHECK(console_.word("text_strays") == 0);
        CHECK(seen_.size() + 1 >= project_.conventions.needs.screens.size());  // All but the curtain call.
        return std::move(seen_);
    }

private:
    static constexpr int fastest_typing = 200;
    static constexpr int won = 0;
    static constexpr int red_general = 4;
    static constexpr int black_general = 85;
    static constexpr int river_bank = 40;

    void wait() {
        console_.run(4);
        settle(console_);
    }

    void press(const std::vector<int>& buttons, const std::string& screen, const std::string& moment = "") {
        for (const int one : buttons) {
            console_.press(one);
            wait();
        }
        look_at(screen, moment);
    }

    void enter(const std::string& scene, const std::string& screen, const std::string& moment = "", int argument = 0) {
        console_.enter_scene(scene, {.a = argument});
        look_at(screen, moment);
    }

    // A number shows its own digits and not the sample's, so there any of its ink's colours may stand.
    [[nodiscard]] bool shows(const Page& page, const Slot& slot, int ink, const Image& ground) const {
        const Box& box = set_.boxes[slot.box];
        const auto& colours = set_.inks[ink].colours;
        const auto pens = draw_page(page, box.width, box.height);
        const bool has_number = std::ranges::any_of(page.lines, [](const Line& line) {
            return std::ranges::any_of(line.glyphs, [](const PlacedGlyph& glyph) { return glyph.field_cells > 0; });
        });
        bool is_inked = false;
        for (int y = 0; y < box.height; ++y) {
            for (int x = 0; x < box.width; ++x) {
                const Rgba shown = from_bgr15(console_.screen().at(slot.x + x, slot.y + y));
                const bool is_ink = std::find(colours.begin() + 1, colours.end(), shown) != colours.end();
                const bool is_arrow = box.pages && arrow_corner(box).overlaps({x, y, x + 1, y + 1});
                const Rgba wanted = pens.at(x, y) != 0 ? colours.at(pens.at(x, y)) : ground.at(x, y);
                if (!is_arrow && (has_number ? !is_ink && shown != ground.at(x, y) : shown != wanted)) {
                    return false;
                }
                is_inked = is_inked || is_ink;
            }
        }
        return is_inked;
    }

    [[nodiscard]] bool is_right(int number, const std::string& backdrop) {
        const Slot& slot = set_.slots[number];
        auto inks = slot.other_inks;
        inks.push_back(slot.ink);
        for (const int ink : inks) {
            auto frame = screens::frame_round(set_, number);
            frame.style = set_.windows[slot.window].lit && ink != slot.ink ? lit_window : frame.style;
            const auto ground = scenery_.ground(slot_area(set_, slot), frame, backdrop);
            for (const Use& use : project_.uses) {
                if (use.screen == slot.screen && project_.script.strings[use.string].box == slot.box &&
                    std::ranges::any_of(layout_.strings[use.string].cases, [&](const LaidOutCase& one) {
                        return shows(one.pages.front(), slot, ink, ground);
                    })) {
                    return true;
                }
            }
        }
        return false;
    }

    [[nodiscard]] bool is_in_use(const Slot& slot) const {
        constexpr int empty_cell = 512;
        constexpr int tile_bits = 0x3FF;
        const Rect cells = slot_area(set_, slot).cells(set_.display.cell_size);
        for (int y = cells.top; y < cells.bottom; ++y) {
            for (int x = cells.left; x < cells.right; ++x) {
                if ((console_.word("bg3_map", 2 * (32 * y + x)) & tile_bits) != empty_cell) {
                    return true;
                }
            }
        }
        return false;
    }

    // A small disc leaves some of its sprites empty.
    [[nodiscard]] bool is_blank(int tile, int size) const {
        constexpr int sprite_tiles = 0x8000;
        constexpr int tile_size = 32;
        const auto vram = console_.memory(host::Memory::vram);
        return std::ranges::all_of(size == 8 ? std::vector{0} : std::vector{0, 1, 16, 17}, [&](int part) {
            return std::ranges::count(vram.subspan(sprite_tiles + (tile + part) * tile_size, tile_size), 0) ==
                   tile_size;
        });
    }

    [[nodiscard]] std::vector<Rect> sprites() const {
        std::vector<Rect> areas;
        for (int at = 0; at < console_.word("shown_bytes"); at += 4) {
            const int high = console_.byte("oam_high", at / 16) >> (at % 16 / 2);
            const int size = (high & 2) != 0 ? 16 : 8;
            if (!is_blank(console_.word("oam", at + 2) & 0x1FF, size)) {
                const int x = console_.byte("oam", at) - ((high & 1) << 8);
                areas.push_back(Rect{0, 0, size, size}.moved(x, console_.byte("oam", at + 1)));
            }
        }
        return areas;
    }

    // Text is typed and pieces are dealt for a while, so it waits for a frame in which all is right.
    void look_at(const std::string& name, const std::string& moment = "") {
        wait();
        const Screen& screen = *std::ranges::find(set_.screens, name, &Screen::name);
        const auto& backdrop = std::ranges::find(screen.moments, moment, &Moment::name)->backdrop.text;
        const int slot_count = name == "languages" ? 1 : screen.slot_count;  // The rest are in other languages.
        std::string faults;
        for (int tries = 0; tries < 12 && (tries == 0 || !faults.empty()); ++tries) {
            console_.run(30);
            faults.clear();
            int in_use = 0;
            for (int i = screen.first_slot; i < screen.first_slot + slot_count; ++i) {
                const Slot& slot = set_.slots[i];
                if (slot.window != no_window && (slot.moments & screen.moments_named(moment)) != 0 && is_in_use(slot)) {
                    ++in_use;
                    faults += is_right(i, backdrop) ? "" : set_.boxes[slot.box].name + " ";
                }
            }
            faults += in_use == 0 ? "no text" : "";
        }
        save_screenshot(console_, "screens/" + name + moment);
        INFO("on the screen " << name << " " << moment << ": " << faults);
        CHECK(faults.empty());
        seen_[name] = sprites();
    }

    host::Console console_;
    const Project& project_;
    const BoxSet& set_;
    LanguageLayout layout_;
    screens::Scenery scenery_;
    SpritesByScreen seen_;
};

}  // namespace

SpritesByScreen check_real_screens(const host::Cartridge& cartridge, const LoadedText& text) {
    return Tour(cartridge, text).run();
}

void check_staged_screens(const host::Cartridge& cartridge, const LoadedText& text, const Language& language) {
    const auto layout = typeset_language(text.project, text.fonts, language).layout;
    const auto result = verify_language(cartridge, text.project, layout);
    for (const Finding& finding : result.findings.list()) {
        FAIL_CHECK(language.tag << ": " << finding.text << ": " << finding.message);
    }
    CHECK(result.pages > std::ssize(layout.strings));
}

}  // namespace xq::test
