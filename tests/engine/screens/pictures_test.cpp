// The staged screens: who stands beside whom, and that the painter draws what the emulator shows.
#include <catch2/catch.hpp>
#include <set>

#include "pipeline/project/build.hpp"
#include "pipeline/snes/colour.hpp"
#include "pipeline/snes/screens/painter.hpp"
#include "pipeline/snes/verify/proof_reader.hpp"
#include "tests/support/cartridge/cartridge.hpp"
#include "tests/support/environment.hpp"

using namespace xq;

namespace {

struct StagedProject {
    Run run = check_project(test::source_dir(), "zh-Hant");
    const Project& project = run.text.project;
    screens::Staging staging = screens::stage_screens(project);

    static const StagedProject& shipped() {
        static const StagedProject one;
        return one;
    }

    /// `name` is an id, or the start of a sentence.
    [[nodiscard]] const screens::Place& place_of(std::string_view name, std::string_view role = "") const {
        const auto& strings = project.script.strings;
        const auto found = std::ranges::find_if(strings, [&](const SourceString& string) {
            return (string.id == name || string.text.starts_with(name)) && (role.empty() || string.role == role);
        });
        REQUIRE(found != strings.end());
        return staging.places.at(staging.places_of(found - strings.begin()).at(0));
    }

    [[nodiscard]] std::vector<std::string> texts_in(std::string_view box, const screens::Place& place) const {
        std::vector<std::string> texts;
        for (const auto& [slot, string] : staging.companies[place.company]) {
            if (project.boxes.boxes[project.boxes.slots[slot].box].name == box) {
                texts.push_back(project.script.strings[slot == place.text.slot ? place.text.string : string].text);
            }
        }
        return texts;
    }

    [[nodiscard]] bool shows_art(std::string_view name, const screens::Place& place) const {
        const auto parts = screens::parts_of(project.conventions, project.boxes, staging.stages[place.stage]);
        return std::ranges::any_of(parts, [&](const screens::Part& part) { return part.art.name == name; });
    }
};

using Texts = std::vector<std::string>;

}  // namespace

TEST_CASE("a string is staged among its true neighbours", "[pictures]") {
    const auto& staged = StagedProject::shipped();

    const auto& card = staged.place_of("兩邊都有七種棋子");
    CHECK(staged.texts_in("card-title", card) == Texts{"七種棋子"});
    const auto& picture = staged.project.script.strings[card.text.string].setting.figures.at("picture").name;
    CHECK(staged.shows_art(picture, card));
    CHECK_FALSE(staged.shows_art(picture, staged.place_of("紅方先走，兩邊輪流")));

    const auto& hero = staged.place_of("對不起，帽子遮住眼睛了");
    CHECK(staged.texts_in("piece-name", hero) == Texts{"小豆"});
    CHECK(staged.texts_in("piece-name", staged.place_of("歡迎。不過，")) == Texts{"仕"});
    CHECK(staged.texts_in("piece-name", staged.place_of("營地裡來了一頂大帽子")).empty());
    CHECK(staged.shows_art("red-soldier", staged.place_of("營地裡來了一頂大帽子")));
    CHECK(staged.texts_in("scene-answer", staged.place_of("帽子上還可以別")) == Texts{"一根羽毛", "一朵小花"});
    for (const auto& place : staged.staging.places) {
        if (staged.project.script.strings[place.text.string].id == "red-general" &&
            staged.texts_in("dialogue", place) == Texts{"哈哈哈！那頂帽子剛剛好，只是你還沒長到！"}) {
            CHECK(staged.texts_in("scene-answer", place).empty());
        }
    }

    CHECK(staged.texts_in("pause-item", staged.place_of("xiangqi-ask-resign")).size() == 2);
    const auto& banqi = staged.place_of("hall-banqi");
    CHECK(staged.texts_in("hall-description", banqi) == Texts{"翻開棋子，看看是誰躲在下面！"});
    CHECK(banqi.speaker == "black-soldier");
}

TEST_CASE("each name in the engine's views is of a string that its screen shows", "[pictures]") {
    const Project& project = StagedProject::shipped().project;
    for (const auto& [screen, views] : project.conventions.needs.views) {
        std::set<std::string> shown;
        for (const Use& use : project.uses) {
            if (project.boxes.screens[use.screen].name == screen) {
                shown.insert({project.script.strings[use.string].id, project.script.strings[use.string].role});
            }
        }
        for (const ViewNeed& view : views) {
            auto names = view.chosen;
            for (const auto& [box, places] : view.boxes) {
                const bool is_box = std::ranges::count(project.boxes.boxes, box, &Box::name) > 0;
                CHECK((is_box || std::ranges::count(project.boxes.figures, box, &Figure::name) > 0));
                for (const auto& turns : is_box ? places : decltype(places)()) {
                    names.insert(names.end(), turns.begin(), turns.end());
                }
            }
            for (const auto& name : names) {
                INFO(screen << ": " << name);
                CHECK(shown.contains(name));
            }
        }
    }
}

TEST_CASE("the painter's picture of each stage is the emulator's, pixel for pixel", "[pictures]") {
    const auto& [run, project, staging] = StagedProject::shipped();
    const Language& language = project.language("vi");
    const int number = &language - project.languages.data();
    const auto layout = typeset_language(project, run.text.fonts, language).layout;
    screens::ScreenPainter painter(project, staging, run.generated.pictures);
    ProofReader reader(test::built_cartridge(), number);
    std::ignore = reader.read_page();
    std::set<int> seen;
    for (int i = 0; i < std::ssize(staging.places); ++i) {
        const screens::Place& place = staging.places[i];
        if (!seen.insert(place.stage).second && !test::full_run()) {
            continue;
        }
        reader.skip_to(i);
        const host::Screen& shown = reader.read_still_page();
        const Image painted = painter.picture(place, layout);
        Rect differing;
        for (int y = 0; y < painted.height; ++y) {
            for (int x = 0; x < painted.width; ++x) {
                differing =
                    to_bgr15(painted.at(x, y)) == shown.at(x, y) ? differing : differing.joined({x, y, x + 1, y + 1});
            }
        }
        const auto& screen = project.boxes.screens[staging.stages[place.stage].screen].name;
        const auto& text = project.script.strings[place.text.string].text;
        CAPTURE(screen, text, differing.left, differing.top, differing.right, differing.bottom);
        CHECK(differing.empty());
    }
}
