#include "pipeline/snes/music/stage.hpp"

#include <catch2/catch.hpp>

#include "tests/support/music/sources.hpp"

using namespace xq;

namespace {

Finding only_error(const Files& sources) {
    const StageOutput output = music::build(sources);
    REQUIRE(output.findings.list().size() == 1);
    CHECK(output.blobs.empty());
    return output.findings.list().front();
}

Files with_edit(std::string_view name, std::string_view before, std::string_view after) {
    Files sources = test::music_sources();
    for (NamedBytes& file : sources) {
        if (file.name == name) {
            file.bytes.replace(file.bytes.find(before), before.size(), after);
        }
    }
    return sources;
}

}  // namespace

TEST_CASE("the shipped music builds without a finding, and to the same bytes twice", "[stage]") {
    const StageOutput output = music::build(test::music_sources());
    CHECK(output.findings.empty());
    CHECK(output.files.size() == 5);
    CHECK((music::build(test::music_sources()).blobs == output.blobs));
}

TEST_CASE("a new file gets a name in the engine", "[stage]") {
    const StageOutput output = music::build(test::music_sources_with(
        {{"mml/songs/new-year.mml", "\xEF\xBB\xBF#title x\r\nA @flute c\r\n"}, {"mml/effects/pop.mml", "A @bass c"}}));
    CHECK_THAT(output.includes.at(0).text(), Catch::Contains("SONG_NEW_YEAR = 1\nEFFECT_POP = 1\n"));
    CHECK(output.files.at(0).name == "music/new-year.spc");
}

TEST_CASE("a file's name cannot become assembly", "[stage]") {
    const std::string name = GENERATE("mml/songs/a = 1;.mml", "mml/songs/none.mml");
    CHECK(only_error(test::music_sources_with({{name, "A @flute c"}})).where.file == name);
}

TEST_CASE("full sound memory is an error that names the largest file", "[stage]") {
    const Finding error = only_error(test::music_sources_with({{"mml/songs/long.mml", "A @flute [[c64 d64]99]60"}}));
    CHECK(error.kind == "sound-full");
    CHECK(error.where.file == "mml/songs/long.mml");
}

TEST_CASE("a slip in an instrument is reported at its line", "[stage]") {
    const std::string slip = GENERATE("[1, 1.0]", "[99, 1.0, 0.80, 2]", "[1, loud, 0.80, 2]");
    CHECK(only_error(with_edit("mml/instruments.yaml", "[1, 1.0, 0.80, 2]", slip)).where.line == 8);
}

TEST_CASE("an instruction that the macros lack stops the build", "[stage]") {
    const Finding error = only_error(with_edit("engine/sound/spc700/pitch.inc", "mul ya", "mul x"));
    CHECK(error.kind == "assembly");
    CHECK_THAT(error.message, Catch::Contains("opcode_mul"));
}
