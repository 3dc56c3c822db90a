#include <catch2/catch.hpp>

#include "pipeline/text/check/fit.hpp"
#include "tests/pipeline/text/text_project.hpp"

using namespace xq;
using namespace xq::test;
using Catch::Contains;

namespace {

const Line& first_line(const Laid& laid) {
    return laid.string.cases.at(0).pages[0].lines[0];
}

int width_of(const TextProject& text, const std::string& tag, const std::string& words) {
    return first_line(text.lay(tag, words, 1000)).width;
}

}  // namespace

TEST_CASE("ideographs are pixel-exact, and both fonts stand on one baseline") {
    const TextProject text;
    CHECK(width_of(text, "zh-Hant", "象棋傌") == 39);
    CHECK(width_of(text, "ja", "象棋傌") == 36);
    const auto laid = text.lay("zh-Hant", "國한");
    const auto& glyphs = first_line(laid).glyphs;
    CHECK(glyphs[0].shape.glyph->ink.height == 11);
    CHECK(glyphs[0].shape.top == -11);
    CHECK(glyphs[1].shape.top == -11);
}

TEST_CASE("傌 has the radical of 俥 and the frame of its siblings, in each font") {
    for (const auto& font : {real_fonts().fonts().cbegin(), real_fonts().fonts().cbegin() + 1}) {
        const Glyph& horse = *font->find(U'傌');
        const Glyph& chariot = *font->find(U'俥');
        CHECK(std::tie(horse.left, horse.top, horse.advance, horse.ink.width, horse.ink.height) ==
              std::tie(chariot.left, chariot.top, chariot.advance, chariot.ink.width, chariot.ink.height));
        for (int pixel = 0; pixel < 33; ++pixel) {
            CHECK(horse.ink.at(pixel % 3, pixel / 3) == chariot.ink.at(pixel % 3, pixel / 3));
        }
        CHECK_FALSE((horse.ink == chariot.ink));
    }
}

TEST_CASE("a chain entry can be limited to some characters") {
    const TextProject text;
    CHECK(width_of(text, "zh-Hans", "好。") == 13 + 12);
    CHECK(width_of(text, "zh-Hant", "好。") == 13 + 13);
}

TEST_CASE("a missing glyph is named by its code point") {
    const auto laid = TextProject().lay("en", "Hi 🐴🐴");
    REQUIRE(laid.kinds() == Lines{"missing-glyph"});
    CHECK_THAT(laid.findings.list()[0].message, Contains("U+1F434 HORSE FACE"));
}

TEST_CASE("each language breaks by its own rules") {
    const TextProject text;
    CHECK(text.lay("zh-Hant", "小兵過河，他說「真的好棒」！", 4 * 13).lines() ==
          Lines{"小兵過", "河，他說", "「真的", "好棒」！"});
    CHECK(text.lay("ja", "わたしは学校へ行きます", 6 * 12).lines() == Lines{"わたしは", "学校へ", "行きます"});
    CHECK(text.lay("ja", "チャンピオンシップ", 4 * 12).findings.empty());
    CHECK(text.lay("ko", "우리는 장기를 좋아해요", 66).lines() == Lines{"우리는", "장기를", "좋아해요"});
    CHECK(text.lay("vi", "Quân tốt qua sông", 70).lines() == Lines{"Quân tốt", "qua sông"});
    CHECK(text.lay("th", "หมากรุกจีนสนุกมาก", 72).lines() == Lines{"หมากรุกจีน", "สนุกมาก"});
}

TEST_CASE("French never breaks inside its guillemets or before ! ? : ;") {
    const TextProject text;
    for (int width = 90; width < 200; width += 3) {
        for (const auto& line :
             text.lay("fr", "Il dit : « Bravo ! » et puis ; « oui » ou non ? Fin\u202F!", width).lines()) {
            CAPTURE(width, line);
            CHECK_FALSE(line.ends_with("«"));
            CHECK_FALSE(line.starts_with("»"));
            CHECK(line.find_first_of("!?:;") != 0);
        }
    }
}

TEST_CASE("explicit breaks, no-break spaces and soft hyphens are honoured") {
    const TextProject text;
    CHECK(text.lay("en", "one<br/>two\n\nthree").lines() == Lines{"one", "two", "", "three"});
    CHECK(text.lay("en", "go to page\u00A0ten", width_of(text, "en", "go to page t")).lines() ==
          Lines{"go to", "page\u00A0ten"});
    CHECK(text.lay("de", "Schach\u00ADbrett&shy;muster", width_of(text, "de", "Schachbrett-")).lines() ==
          Lines{"Schachbrett-", "muster"});
    CHECK(text.lay("de", "Schach\u00ADbrett").lines() == Lines{"Schachbrett"});
    CHECK(width_of(text, "de", "Schach\u00ADbrett") == width_of(text, "de", "Schachbrett"));
}

TEST_CASE("a word wider than its box is an overflow, never a cut") {
    const TextProject text;
    const auto [tag, word] =
        GENERATE(table<std::string, std::string>({{"en", "Congratulations"}, {"ko", "축하드립니다"}}));
    const int width = width_of(text, tag, word);
    CHECK(text.lay(tag, word, width).findings.empty());
    const auto laid = text.lay(tag, word, width - 1);
    CHECK(laid.lines() == Lines{word});
    REQUIRE(laid.kinds() == Lines{"overflow-width"});
    CHECK_THAT(laid.findings.list()[0].message, Contains("1 px over"));
    CHECK(spare_pixels(laid.string) == -1);
}

TEST_CASE("no last line is one lone character") {
    const TextProject text;
    CHECK(text.lay("zh-Hant", "我們一起下棋。", 5 * 13).lines() == Lines{"我們一起", "下棋。"});
}

TEST_CASE("a button stays with the word for pressing it") {
    CHECK(TextProject().lay("zh-Hant", "請你按<a/>繼續玩", 3 * 13).lines().at(1).starts_with("按<a/>"));
}

TEST_CASE("dialogue turns its page at a sentence's end, and a label does not turn") {
    const TextProject text;
    const std::string speech =
        "I crossed the river all by myself today. Now I can step sideways, and nobody on the whole wide board can stop "
        "me at all!";
    const auto paged = text.lay("en", speech, text.box("dialogue"));
    CHECK(paged.findings.empty());
    const auto lines = paged.lines();
    const auto turn = std::ranges::find(lines, "/");
    REQUIRE(turn != lines.end());
    CHECK(turn[-1].ends_with("today."));
    CHECK(text.lay("en", speech, text.box("banner")).kinds() == Lines{"overflow-lines"});
    CHECK(text.lay("en", "Take back a move", text.box("label")).kinds() == Lines{"overflow-width"});
    CHECK(text.lay("en", "One<page/>Two", text.box("dialogue")).lines() == Lines{"One", "/", "Two"});
    CHECK(text.lay("en", "One<page/>Two", text.box("label")).kinds() == Lines{"overflow-lines"});
}

TEST_CASE("a page's last line leaves room for the arrow") {
    const TextProject text;
    std::string ideographs;
    for (int i = 0; i < 60; ++i) {
        ideographs += "棋";
    }
    const auto laid = text.lay("zh-Hant", ideographs, {.width = 176, .height = 48, .pages = true});
    const auto& lines = laid.string.cases[0].pages[0].lines;
    REQUIRE(lines.size() == 3);
    CHECK(lines[0].width == 13 * 13);
    CHECK(lines[2].width == 12 * 13);
}

TEST_CASE("Vietnamese stacks may neither clip nor touch the line above") {
    const TextProject text(Files{{"strings/ko/language.yaml", "name: tight\nfonts: [galmuri]\nline-height: 15\n"}});
    CHECK(text.lay("vi", "Ấn ệ", text.box("label")).findings.empty());
    CHECK(text.lay("vi", "Ấn nút<br/>Ấm quá<br/>Tuyệt vời", text.box("dialogue")).findings.empty());
    const auto clipped = text.lay("vi", "Ấn ệ", {.width = 64, .height = 16});
    REQUIRE(clipped.kinds() == Lines{"overflow-height"});
    CHECK_THAT(clipped.findings.list()[0].message, Contains("3 px"));
    CHECK(text.lay("ko", "ggg<br/>ẤẤẤ").kinds() == Lines{"overflow-height"});
    CHECK(text.lay("ko", "ggg<br/>aaa").findings.empty());
}

TEST_CASE("every case is measured, and the finding names the widest") {
    const TextProject text;
    const auto laid = text.lay("en", "Your {piece}", {.width = width_of(text, "en", "Your horse"), .height = 19});
    REQUIRE(laid.kinds() == Lines{"overflow-width"});
    CHECK_THAT(laid.findings.list()[0].message, Contains("piece = soldier"));
}

TEST_CASE("Polish takes the letters that Cubic 11 lacks from the next font") {
    const TextProject text;
    CHECK(text.lay("pl", "Słoń").findings.empty());
    CHECK(text.lay("de", "Sło").kinds() == Lines{"missing-glyph"});
}

TEST_CASE("Thai marks stand over their letter and take no room") {
    const TextProject text;
    CHECK(width_of(text, "th", "ที่") == width_of(text, "th", "ท"));
    CHECK(first_line(text.lay("th", "ที่")).ink.top < first_line(text.lay("th", "ท")).ink.top);
}

TEST_CASE("Arabic joins, runs from the right, and keeps digits and Latin in their order") {
    const TextProject text;
    const auto glyphs_of = [&](const std::string& words) {
        std::vector<const Glyph*> glyphs;
        const auto laid = text.lay("ar", words, 200);
        for (const auto& glyph : first_line(laid).glyphs) {
            glyphs.push_back(glyph.shape.glyph);
        }
        return glyphs;
    };
    const auto* alone = glyphs_of("ب")[0];
    CHECK(std::ranges::count(glyphs_of("ببب"), alone) == 0);
    const auto one = [&](const std::string& character) { return glyphs_of(character)[0]; };
    const auto* space = glyphs_of("A B")[1];
    CHECK(glyphs_of("ب AB د 12") ==
          std::vector{one("1"), one("2"), space, one("د"), space, one("A"), one("B"), space, alone});
    const auto laid = text.lay("ar", "ببب", 200);
    CHECK(first_line(laid).glyphs.back().x + first_line(laid).glyphs.back().shape.advance == 200);
}
