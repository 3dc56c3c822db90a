// `xqpack build --banks`, in a program that xqpack never sees.
#include "pipeline/project/loaded_text.hpp"
#include "pipeline/snes/verify/expected.hpp"
#include "pipeline/text/typeset.hpp"
#include "tests/engine/bare/bare_project.hpp"

namespace xq::test {

namespace fs = std::filesystem;

TEST_CASE("an engine of its own, linked outside xqpack, shows each language as the layout has it") {
    BareProject project;
    for (const auto* gone :
         {"art", "engine", "mml", "rom", "runtime", "strings/source/web.yaml", "strings/ja/web.yaml"}) {
        fs::remove_all(project.path(gone));
    }
    fs::copy(source_dir() / "docs/own-engine", project.path(),
             fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    project.write("strings/ar/language.yaml", "name: Mirror\norder: 200\nfonts: [galmuri]\ndraft: true\n");
    project.replace("strings/boxes.yaml", "  map:\n", "  map:\n    mirror: all\n");
    project.xqpack({"check", "--strict", "--lang", "ja"});
    CHECK_THAT(project.xqpack({"build"}, 2), Catch::Contains("xqpack build --banks"));
    CHECK_THAT(project.xqpack({"upgrade"}), Catch::Contains("up to date"));
    project.xqpack({"build", "--banks", "--strict"});
    // The example has the usual places in VRAM; an engine may want others.
    project.replace("main.s", "lda #$7C", "lda #$10");
    project.replace("main.s", "lda #6\n", "lda #2\n");
    const auto linked = run_process({"sh", "-ec",
                                     "moved='-D VRAM_TEXT_TILES=$2000 -D VRAM_TEXT_MAP=$1000'\n"
                                     "for f in main.s out/banks/*.s; do ca65 --cpu 65816 $moved -I out/banks $f; done\n"
                                     "ld65 -C map.cfg -o game.sfc main.o out/banks/*.o"},
                                    project.path());
    REQUIRE_THAT(linked.err, Catch::Equals(""));

    const auto text = load_text(read_text_files(project.path()));
    host::Signals signals;
    const auto rom = project.read("game.sfc");
    host::Emulator emulator(rom, host::Core::balanced, signals);
    const auto run = [&](int frames, int buttons) {
        signals.pads[0] = buttons;
        while (frames-- > 0) {
            emulator.run_frame();
        }
    };
    REQUIRE(text.project.languages.size() == 3);
    CHECK(text.project.boxes_of(text.project.languages.back()).mirrored);
    for (const Language& language : text.project.languages) {
        const BoxSet& set = text.project.boxes_of(language);
        const auto layout = typeset_language(text.project, text.fonts, language).layout;
        const auto differing = [&](int string) {
            const int box = text.project.script.strings.at(string).box;
            const Slot& slot = *std::ranges::find(set.slots, box, &Slot::box);
            int least = host::screen_width * host::screen_height;
            for (const auto& one : layout.strings.at(string).cases) {
                ExpectedPicture wanted;
                wanted.add(one.pages.at(0), set, slot,
                           Image(set.boxes[box].width, set.boxes[box].height, {0, 0, 0, 255}));
                least = std::min(least, wanted.differing_pixels(signals.screen));
            }
            return least;
        };
        INFO(language.tag);
        run(15, 0);
        CHECK(differing(1) == 0);
        CHECK(differing(2) > 0);
        run(70, 0);
        CHECK(differing(2) == 0);
        run(2, 0x0080);
    }
}

}  // namespace xq::test
