#include <catch2/catch.hpp>

#include "pipeline/text/load/pseudo.hpp"
#include "tests/pipeline/text/text_project.hpp"

using namespace xq;
using namespace xq::test;
using Catch::Contains;

TEST_CASE("a name is expanded over its values, and an apostrophe is a letter") {
    const TextProject text;
    CHECK(text.lay("en", "The {piece}'s turn, isn't it").cases() ==
          Lines{"The horse's turn, isn't it", "The soldier's turn, isn't it"});
    CHECK(text.lay("en", "{piece, capital}! '{piece}'").cases() == Lines{"Horse! 'horse'", "Soldier! 'soldier'"});
    CHECK(text.lay("en", "{piece, select, horse {Neigh} other {Hup}}").cases() == Lines{"Neigh", "Hup"});
}

TEST_CASE("a number is expanded by plural form and length, and every digit is as wide as the widest") {
    const TextProject text;
    const auto laid = text.lay("en", "{count, plural, =0 {none} one {# move} other {# moves}}");
    CHECK(laid.cases() == Lines{"999 moves", "99 moves", "9 moves", "1 move", "none"});
    CHECK(laid.string.cases[3].pages[0].lines[0].width ==
          text.lay("en", "{count} move").string.cases[2].pages[0].lines[0].width);
}

TEST_CASE("Russian needs three plural forms, and names pieces by case and gender") {
    const TextProject text;
    CHECK(text.lay("ru", "{count, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}").cases() ==
          Lines{"999 ходов", "994 хода", "991 ход", "99 ходов", "94 хода", "91 ход", "9 ходов", "4 хода", "1 ход"});
    const auto lacking = text.lay("ru", "{count, plural, one {# ход} other {# ходов}}");
    REQUIRE(lacking.kinds() == Lines{"plural-form", "plural-form"});
    CHECK_THAT(lacking.findings.list()[0].message, Contains("\"few\""));
    CHECK(text.lay("ru", "Бери {piece, select, feminine {свою} other {своего}} {piece, form, accusative}").cases() ==
          Lines{"Бери своего коня", "Бери свою пешку"});
    CHECK(text.lay("ru", "{piece, form, dative}").kinds() == Lines{"placeholder"});
}

TEST_CASE("Korean particles follow the name or the number before them") {
    const TextProject text;
    CHECK(text.lay("ko", "{piece}이(가) <em>{piece}</em>을(를) {piece}(으)로").cases() ==
          Lines{"마가 마를 마로", "병이 병을 병으로"});
    CHECK(text.lay("ko", "{count}(으)로 {count}은(는)").cases() == Lines{"999로 999는", "998로 998은", "996으로 996은",
                                                                         "99로 99는", "98로 98은", "96으로 96은",
                                                                         "9로 9는", "8로 8은", "6으로 6은"});
}

TEST_CASE("a faulty message says what is wrong") {
    const auto [message, kind, words] = GENERATE(table<std::string, std::string, std::string>({
        {"{peice}", "placeholder", "\"piece\""},
        {"{piece", "placeholder", "pair the braces"},
        {"piece}", "placeholder", "pair the braces"},
        {"{count, plural, one {x}}", "placeholder", "other"},
        {"{piece, plural, other {x}}", "placeholder", "select"},
        {"{piece, select, hrose {x} other {y}}", "placeholder", "\"horse\""},
        {"{count, plural, one {x} lots {y} other {z}}", "plural-form", "few"},
        {"<em>open", "markup", "</em>"},
        {"<strat/>", "markup", "<start/>"},
        {std::string(max_message_length + 1, 'x'), "limit", "shorten"},
    }));
    CAPTURE(message.substr(0, 60));
    const auto laid = TextProject().lay("en", message);
    REQUIRE(laid.kinds() == Lines{kind});
    CHECK_THAT(laid.findings.list()[0].fix, Contains(words));
}

TEST_CASE("a string with too many cases is refused") {
    std::string arguments;
    std::string message;
    for (const std::string name : {"a", "b", "c", "d", "e", "f", "g", "h"}) {
        arguments += "- {argument: " + name + ", values: [p, q, r, s, t, u]}\n";
        message += "{" + name + ", select, other {x}}";
    }
    CHECK(TextProject({{"strings/source/more.yaml", arguments}}).lay("en", message).kinds() == Lines{"limit"});
}

TEST_CASE("emphasis and icons have their own pens, and signs stay signs") {
    const TextProject text;
    const auto laid = text.lay("ja", "あ<em>い</em><a/>");
    std::vector<Pen> pens;
    std::ranges::transform(laid.string.cases[0].pages[0].lines[0].glyphs, std::back_inserter(pens), &PlacedGlyph::pen);
    CHECK(pens == std::vector{Pen::plain, Pen::emphasis, Pen::icon});
    CHECK(text.lay("en", "1 < 2 & 3 > 2 &lt;a/> &lbrace;#&rbrace;").lines() == Lines{"1 < 2 & 3 > 2 <a/> {#}"});
}

TEST_CASE("the pseudo-language changes only what the player reads") {
    CHECK(pseudo_translate("Go <em>on</em> {piece} &lt; {count, plural, one {a #} other {<a/>}}") ==
          "Göö <em>ööñ</em> {piece} &lt; {count, plural, one {áá #} other {<a/>}}");
    CHECK(pseudo_translate("<d-pad/><br />&#xAD; a < e") == "<d-pad/><br />&#xAD; áá < éé");
}
