#include <fmt/core.h>

#include <catch2/catch.hpp>

#include "pipeline/snes/music/mml.hpp"
#include "pipeline/snes/music/tracks.hpp"

using namespace xq;
using namespace xq::music;

namespace {

Score parse(std::string_view text, Findings& findings, ScoreKind kind = ScoreKind::song) {
    return parse_mml("song.mml", text, kind, {{"flute", 24, 94}, {"bass", 12, 82}}, findings);
}

/// Each note as "pitch:pulses", with "r" for a rest and "~" before a slurred note.
std::string notes_of(const std::string& commands) {
    Findings findings;
    const Score score = parse("#phrase up c d\nA @flute " + commands, findings);
    REQUIRE(findings.empty());
    std::string text;
    for (const Note& note : score.parts.at(0).notes) {
        text += fmt::format("{}{}{}:{}", text.empty() ? "" : " ", note.slurred ? "~" : "",
                            note.pitch ? std::to_string(*note.pitch) : "r", note.length);
    }
    return text;
}

/// Each finding as "line:column kind".
std::string faults_of(std::string_view text, ScoreKind kind = ScoreKind::song) {
    Findings findings;
    parse(text, findings, kind);
    findings.sort();
    std::string faults;
    for (const Finding& finding : findings.list()) {
        faults += fmt::format("{}{}:{} {}", faults.empty() ? "" : ", ", finding.where.line, finding.where.column,
                              finding.kind);
    }
    return faults;
}

}  // namespace

TEST_CASE("notes take their pitch from letter, accidental and octave", "[mml]") {
    CHECK(notes_of("c c+ d# e- b") == "60:96 61:96 63:96 63:96 71:96");
    CHECK(notes_of("o5 a > c < < c") == "81:96 84:96 60:96");
    CHECK(notes_of("c' c,, c") == "72:96 36:96 60:96");
}

TEST_CASE("lengths follow numbers, dots, ties and the default", "[mml]") {
    CHECK(notes_of("c1 c12 c4. c4.. r8") == "60:384 60:32 60:144 60:168 r:48");
    CHECK(notes_of("l8 c c. c^2^ l4. c") == "60:48 60:72 60:288 60:144");
}

TEST_CASE("grace notes borrow their time from the note they lead to", "[mml]") {
    CHECK(notes_of("{e d}c4 c & d") == "64:8 ~62:8 ~60:80 60:96 ~62:96");
}

TEST_CASE("repeats nest, restart in their octave and can skip their last ending", "[mml]") {
    CHECK(notes_of("[c [d]2]2") == notes_of("c d d c d d"));
    CHECK(notes_of("[c > c]2 c") == notes_of("c c' c c' c'"));
    CHECK(notes_of("[c : d]3 e") == notes_of("c d c d c e"));
    CHECK(notes_of("$up > $up") == notes_of("c d c' d'"));
}

TEST_CASE("a tempo change moves every later time, and rounding never adds up", "[mml]") {
    Findings findings;
    const Clock clock(parse("A @flute t60 c t77 [c c c c c c c]11", findings));
    CHECK(clock.tick_at(96) * tick_milliseconds == 1000);
    CHECK(clock.tick_at(96 * 78) * tick_milliseconds == 61'000);
}

TEST_CASE("every fault is reported in one run, at its line and column", "[mml]") {
    CHECK(faults_of("A @flute c 馬 x\nA v16 c5 @flot\n#tempo 3") ==
          "1:12 syntax, 1:14 syntax, 2:3 mml-range, 2:7 mml-range, 2:10 unknown-instrument, 3:1 syntax");
}

TEST_CASE("each kind of slip has its finding", "[mml]") {
    const auto [text, faults] = GENERATE(table<std::string, std::string>({
        {"A c d", "1:3 unknown-instrument"},
        {"A @flute [o8 c]9", "1:14 mml-range"},
        {"A @flute [c", "1:10 syntax"},
        {"A @flute c]2", "1:11 syntax"},
        {"A @flute [c]", "1:12 syntax"},
        {"A @flute c : d", "1:12 syntax"},
        {"A @flute ^4 c", "1:10 syntax"},
        {"A @flute c & r", "1:14 syntax"},
        {"A @flute {c d", "1:10 syntax"},
        {"A @flute {c}d64", "1:13 mml-range"},
        {"A @flute c128.", "1:10 mml-range"},
        {"A @flute c $tune", "1:12 unknown-phrase"},
        {"A @flute c\nG c", "2:1 mml-channel"},
        {"A @flute c\nA+B c", "2:1 mml-channel"},
        {"A @flute L c\nB r8 L r8", "2:6 mml-loop"},
        {"A @flute c L", "0:0 mml-loop"},
        {"#version 2\nA @flute c", "1:10 version"},
        {"#time 3/5\nA @flute c", "1:7 syntax"},
        {"#phrase a c\n#phrase a d\nA @flute $a", "2:1 duplicate-key"},
        {"; nothing", "0:0 mml-length"},
    }));
    CAPTURE(text);
    CHECK(faults_of(text) == faults);
}

TEST_CASE("an effect has one channel and no loop", "[mml]") {
    CHECK(faults_of("A @flute c\nB r", ScoreKind::effect) == "2:1 mml-channel");
    CHECK(faults_of("A @flute L c", ScoreKind::effect) == "0:0 mml-loop");
}

TEST_CASE("uneven channels and misplaced bar lines are warnings that say where", "[mml]") {
    Findings findings;
    parse("A @flute c1 | c1 |\nB @bass c1 | c4. | c |", findings);
    REQUIRE(findings.count(Severity::warning) == 2);
    CHECK_FALSE(findings.has_errors());
    CHECK(findings.list()[0].message == "this bar line falls at bar 2, beat 2.5");
    CHECK(findings.list()[1].message == "channel B ends at bar 2, beat 3.5, but the longest goes on to bar 3, beat 1");
}

TEST_CASE("runaway repeats, phrases and files are refused", "[mml]") {
    std::string doubling = "#phrase p0 c\n";
    for (int level = 1; level < 40; ++level) {
        doubling += fmt::format("#phrase p{} $p{} $p{}\n", level, level - 1, level - 1);
    }
    const std::string text =
        GENERATE_COPY(as<std::string>(), doubling, "A @flute c [[[[[[]99]99]99]99]99]99",
                      "A @flute [[[[[[[[[c]1]1]1]1]1]1]1]1]1", "A @flute t30 [c1]99", std::string(70'000, ' '));
    CHECK_THAT(faults_of(text), Catch::Matches(R"(\d+:\d+ mml-too-long)"));
}
