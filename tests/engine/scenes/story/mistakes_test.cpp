// What an author can get wrong in a story, and where everyone stands when nothing is said.
#include <catch2/catch.hpp>
#include <set>
#include <sstream>

#include "pipeline/project/build.hpp"
#include "tests/support/project/project_copy.hpp"

namespace xq::test {
namespace {

using Marked = std::set<std::string>;
constexpr const char* own_file = "strings/source/zz.yaml";

// Each line that is to have a finding ends with its kind, in a comment.
void check_findings(const std::string& source) {
    Marked wanted;
    std::istringstream lines(source);
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        if (const auto comment = line.find("  # "); comment != std::string::npos) {
            wanted.insert(std::to_string(number) + " " + line.substr(comment + 4));
        }
    }
    const ProjectCopy project;
    project.write(own_file, source);
    const Run checked = check_project(project.path(), "zh-Hant");
    Marked found;
    for (const auto& finding : checked.findings.list()) {
        INFO(finding.message);
        CHECK(finding.where.file == own_file);
        CHECK_FALSE(finding.fix.empty());
        found.insert(std::to_string(finding.where.line) + " " + finding.kind);
    }
    CHECK(found == wanted);
}

// Each line's stage: the first letters of who stands there, with < for those who look left.
std::string stages_of(const std::string& lines) {
    const ProjectCopy project;
    project.write(own_file,
                  "[{character: a}, {character: b}, {character: c}, {character: d}, {character: e},\n"
                  " {scene: trial, backdrop: table, lines: [" +
                      lines + "]}]");
    const auto text = load_text(read_text_files(project.path()));
    CHECK_FALSE(text.findings.has_errors());
    std::string stages;
    for (const auto& step : text.content.scenes().back().steps) {
        for (std::size_t spot = 0; spot < step.stage.spots.size() && step.kind == theatre::Step::Kind::line; ++spot) {
            const auto& actor = step.stage.spots.at(spot);
            stages += std::string(spot == 0 && !stages.empty() ? " " : "") + (actor.turned ? "<" : "") +
                      (actor.speaker.empty() ? "." : actor.speaker);
        }
    }
    return stages;
}

}  // namespace

TEST_CASE("every mistake in the cast and in a scene is a finding on its line, in one run", "[theatre]") {
    check_findings(R"(- character: cat  # missing-picture
  name: 小花
  voice: voice-lwo  # unknown-voice
- {character: dog, portrait: red-horse}  # missing-field
- {character: millet, name: 小米}  # duplicate-key
- scene: trial
  backdrop: table
  music: lulaby  # unknown-song
  lines:
    - {speaker: cta, text: 好}  # unknown-speaker
    - {speaker: cat, sound: drum}  # missing-field
    - {text: 好, enter: {dog: middle}}  # unknown-spot
    - {enter: {dog: left, cat: left}}  # duplicate-key
    - {shake: red-horse}  # staging
    - {leave: red-horse}  # staging
    - {faces: {dog: angry}}  # unknown-face
    - {backdrop: chapter-9}  # unknown-backdrop
    - {sound: bang}  # unknown-effect
    - {picture: logo}  # unknown-picture
    - {picture: story-mud, board: {rows: [P]}}  # bad-value
    - {board: {rows: [Z]}}  # diagram
    - {jump: cat}  # unknown-field
    - 他說: 你好  # syntax
    - text: 好
      choice: [{answer: 是}]  # bad-value
    - text: 好
      choice:
        - {answer: 是, remember: Big Hat}  # bad-value
        - {lines: [好]}  # missing-field
        - {answer: 這個答案實在是太長太長太長太長太長太長了}  # overflow-width
    - if: danced  # missing-field
)");
}

TEST_CASE("lines that no player can come to are found, and marks that nothing sets", "[theatre]") {
    check_findings(R"(- scene: trial
  backdrop: table
  lines:
    - {if: dansed, then: [好]}  # unset-mark
    - {text: 好, forget: nothing}  # unset-mark
    - {if: later, then: [好], else: [好]}
    - {text: 好, remember: later}
    - if: later
      then: [好]
      else: [好]  # unreachable
    - if: circle
      then:
        - {text: 好, remember: circle}  # unreachable
    - if: feather
      then:
        - if: flower
          then: [好]  # unreachable
        - {if: danced, then: [好]}
    - text: 好
      choice:
        - {answer: 是, remember: agreed}
        - {answer: 不, lines: [{text: 好, stop: true}]}
    - if: agreed
      then: [{text: 好, stop: true}]
      else: [好]  # unreachable
    - 好  # unreachable
    - 好
)");
}

TEST_CASE("every mistake in what a chapter has the player do is a finding on its line", "[theatre]") {
    check_findings(R"(- chapter: a
  title: 好
  backdrop: table
  puzzle: far-ned  # unknown-puzzle
  lesson: horse  # bad-value
  level: easy  # bad-value
  before: [好]
  won: [好]
  lost: [好]  # unreachable
- {chapter: b, title: 好, backdrop: table}  # missing-field
- chapter: c
  title: 好
  backdrop: table
  game: banqi
  level: easy
  opponent: millet  # missing-field
  rules: [long-chariot, five]  # unknown-rule
  position: 3k5/9/9/9/9/9/9/9/9/R3K4 w  # bad-value
  before: [好]
  won: [好]
  lost: [好]
- {chapter: e, title: 好, backdrop: table, game: mahjong, level: easy, before: [好], won: [好], lost: [好],
   opponent: millet}  # bad-value
- chapter: d
  title: 好
  backdrop: table
  game: xiangqi
  level: easy
  opponent: black-horse
  position: 3k5/9/9/9/9/9/9/9/r8/r3K4 w  # illegal-position
  before: [好]
  won: [好]
  lost: [好]
)");
}

TEST_CASE("a portrait's PNG with a slip in its name is an error, never a picture that does not show", "[theatre]") {
    for (const auto* name : {"portrait-milet-neutral", "portrait-milet-happy", "portrait-millet-hapy"}) {
        const ProjectCopy project;
        const auto file = std::string("art/") + name + ".png";
        project.write(file, encode_png(Image(48, 48)));
        const Run checked = check_project(project.path(), "zh-Hant");
        REQUIRE(checked.findings.list().size() == 1);
        CHECK(checked.findings.list().front().where.file == file);
        CHECK_THAT(checked.findings.list().front().fix, Catch::Contains("did you mean"));
    }
}

TEST_CASE("speakers come on by themselves, face each other, and make room", "[theatre]") {
    const auto says = [](const char* speaker, const std::string& more = "") {
        return std::string("{text: 好, speaker: ") + speaker + more + "}, ";
    };
    CHECK(stages_of(says("a") + says("b") + says("c") + says("a") + says("d") + says("e") + "好") ==
          ".a.. .a<b. c<a<b. c<a<b. cab<d cae<d ca<e<d");
    CHECK(stages_of(says("a") + says("b") + says("c", ", picture: story-mud") + says("d", ", offstage: true")) ==
          ".a.. .a<b. c..<b c..<b");
    CHECK(stages_of(says("a") + "{if: danced, then: [" + says("b") + "]}, 好, {if: sang, then: [" + says("c") +
                    "], else: [" + says("c") + "]}, 好") == ".a.. .a<b. .a.. .a<c. .a<c. .a<c.");
}

}  // namespace xq::test
