#include <catch2/catch.hpp>
#include <random>

#include "pipeline/base/unicode.hpp"
#include "tests/pipeline/text/bank_player.hpp"
#include "tests/pipeline/text/text_project.hpp"
#include "tests/support/project/generated_text.hpp"

using namespace xq;
using namespace xq::test;

namespace {

struct Sample {
    std::string tag;
    Lines words;
    std::string space;
    std::u32string never_first;
    std::u32string never_last;
};

const std::vector<Sample> samples = {
    {"zh-Hant",
     {"小兵", "過河", "傌", "好，", "走。", "「將軍」", "（棋）", "啊！", "嗯……", "車、", "OK"},
     "",
     U"，。」）！…、",
     U"「（"},
    {"zh-Hans", {"小兵", "过河", "马", "好，", "走。", "“将军”", "《棋》", "吗？", "车；"}, "", U"，。”》？；", U"“《"},
    {"ja",
     {"きょうは", "チャンス", "王さま", "ちょっと", "ゲーム", "です。", "「やった」", "ね、", "馬々", "え！"},
     "",
     U"ょャっー。」、々！",
     U"「"},
    {"ko", {"장기", "병이", "강을", "건너요.", "(좋아)", "와!", "하나,", "3번"}, " ", U".)!,", U"("},
    {"en", {"a", "horse", "jumps,", "(quick)", "river.", "why?", "“Go!”", "just", "42"}, " ", U",).?”!", U"(“"},
    {"vi", {"quân", "tốt", "Ấn", "được", "sông,", "(mã)", "nhé!", "Việt."}, " ", U",)!.", U"("},
    {"th", {"หมาก", "สนุก", "ที่", "แม่น้ำ", "ม้า", "กิน"}, "", U"าุิ่้ำ", U"แ"},
    {"ar", {"حصان", "النهر", "جندي،", "(ملك)", "12", "OK", "لا؟"}, " ", U"،)؟", U"("},
};

std::string random_text(const Sample& sample, const Lines& extras, std::mt19937& random) {
    std::string text;
    for (auto count = 1 + random() % 24; count > 0; --count) {
        const auto& pool = !extras.empty() && random() % 5 == 0 ? extras : sample.words;
        text += (text.empty() ? "" : sample.space) + pool[random() % pool.size()];
    }
    return text;
}

std::string without_spaces(std::string text) {
    std::erase(text, ' ');
    return text;
}

void check_page(const Page& page, const Box& box, const Sample& sample, std::string& shown) {
    for (const auto& line : page.lines) {
        const auto characters = to_utf32(line.text);
        CAPTURE(line.text);
        REQUIRE(line.width <= box.width);
        REQUIRE(
            (line.ink.left >= 0 && line.ink.right <= box.width && line.ink.top >= 0 && line.ink.bottom <= box.height));
        REQUIRE_FALSE(line.ink.overlaps({box.width - arrow_width, box.height - arrow_height, box.width, box.height}));
        REQUIRE(sample.never_first.find(characters.at(0)) == std::u32string::npos);
        REQUIRE(sample.never_last.find(characters.back()) == std::u32string::npos);
        shown += line.text;
    }
}

void check_bank_against_layout(const TextProject& text, const TypesetLanguage& typeset, const PackedLanguage& packed) {
    BankPlayer player(packed);
    for (int number = 0; number < std::ssize(typeset.layout.strings); ++number) {
        const auto& string = typeset.layout.strings[number];
        const Box& box = text.project.boxes.boxes[text.project.script.strings[number].box];
        CAPTURE(string.wording.text);
        for (std::size_t index = 0; index < string.cases.size(); ++index) {
            std::vector<int> arguments(text.project.script.arguments.size());
            auto rest = index;
            for (auto choice = string.choices.rbegin(); choice != string.choices.rend(); ++choice) {
                arguments[choice->argument] = choice->values[rest % choice->values.size()];
                rest /= choice->values.size();
            }
            std::vector<Bitmap> previews;
            for (const auto& page : string.cases[index].pages) {
                previews.push_back(draw_page(page, box.width, box.height));
            }
            REQUIRE((player.play(number, arguments, box.width, box.height) == previews));
        }
    }
}

}  // namespace

TEST_CASE("random text stays in its box, loses no character, and keeps its marks in place") {
    const TextProject text;
    std::mt19937 random(3);
    for (const auto& sample : samples) {
        Typesetter typesetter(text.project, real_fonts(), *text.project.find_language(sample.tag));
        for (int round = 0; round < 200; ++round) {
            const auto words = random_text(sample, {}, random);
            const Box box{.width = 80 + static_cast<int>(random() % 170),
                          .height = 19 * (1 + static_cast<int>(random() % 4)),
                          .align = static_cast<Align>(random() % 3),
                          .middle = random() % 2 == 0,
                          .pages = true};
            CAPTURE(sample.tag, words, box.width, box.height);
            Findings findings;
            const auto string = typesetter.set({words}, nullptr, box, findings);
            // Only Ấ, right under a tail, can be at fault, and the check then has to say so.
            if (sample.tag == "vi" && kinds_of(findings) == Lines{"overflow-height"}) {
                continue;
            }
            REQUIRE(kinds_of(findings).empty());
            std::string shown;
            for (const auto& page : string.cases.at(0).pages) {
                check_page(page, box, sample, shown);
            }
            REQUIRE(without_spaces(shown) == without_spaces(words));
        }
    }
}

TEST_CASE("decoding a bank gives back the layout") {
    std::mt19937 random(4);
    for (auto sample : samples) {
        std::erase(sample.words, "Ấn");
        const auto plural = " {count, plural, zero {#} one {# a} two {#} few {#} many {#} other {# b}} ";
        const auto extras = Lines{
            "<em>" + sample.words[0] + "</em>",     "<a/>", "<br/>", "<page/>" + sample.words[1], "{count}", plural,
            "{piece, select, horse {1} other {22}}"};
        std::string source = "- list: all\n  box: dialogue\n  items:\n";
        for (int i = 0; i < 60; ++i) {
            source += "    - \"" + random_text(sample, extras, random) + "\"\n";
        }
        // The source language takes on this one's fonts and rules, so that the texts need no keys.
        TextProject text({{"strings/source/random.yaml", source}});
        auto& language = text.project.languages.front();
        language = *text.project.find_language(sample.tag);
        language.tag = text.project.conventions.source_language;
        language.fallback = {};
        CAPTURE(sample.tag);
        auto typeset = text.typeset(text.project.conventions.source_language);
        const auto packed = pack_language(typeset.layout, typeset.tiles, typeset.findings);
        REQUIRE_FALSE(typeset.findings.has_errors());
        check_bank_against_layout(text, typeset, packed);
    }
}

TEST_CASE("the bank picks the right plural form for every number") {
    const TextProject text(
        {{"strings/source/a.yaml", "- {text: \"{count}步\", box: dialogue}\n"},
         {"strings/ru/a.yaml", "\"{count}步\": \"{count, plural, one {a} few {b} many {c} other {d}}\"\n"}});
    auto typeset = text.typeset("ru");
    const auto packed = pack_language(typeset.layout, typeset.tiles, typeset.findings);
    const auto drawn = [&](const std::string& form) {
        return draw_page(text.lay("ru", form, text.box("dialogue")).string.cases[0].pages[0], 176, 57);
    };
    const auto one = drawn("a");
    const auto few = drawn("b");
    const auto many = drawn("c");
    for (int n = 0; n <= 999; ++n) {
        const bool teen = n % 100 / 10 == 1;
        CAPTURE(n);
        REQUIRE((BankPlayer(packed).play(1, {0, n}, 176, 57)[0] == (!teen && n % 10 == 1                  ? one
                                                                    : !teen && n % 10 >= 2 && n % 10 <= 4 ? few
                                                                                                          : many)));
    }
}

TEST_CASE("ten languages of 1,000 strings of realistic length fit their banks") {
    const TextProject text(generate_topic(1000, generated_languages));
    auto tags = generated_languages;
    tags.emplace_back(text.project.conventions.source_language);
    for (const auto& tag : tags) {
        auto typeset = text.typeset(tag);
        const auto packed = pack_language(typeset.layout, typeset.tiles, typeset.findings);
        CAPTURE(tag, packed.text_bank.size(), packed.font_bank.size(), packed.glyph_count);
        CHECK(typeset.progress.translated >= 1000);
        REQUIRE((typeset.findings.has_errors() ? typeset.findings.list()[0].message : "").empty());
        if (tag == text.project.conventions.source_language) {
            CHECK(packed.glyph_count > 1500);
            check_bank_against_layout(text, typeset, packed);
        }
    }
}

TEST_CASE("text that passes its bank goes on in the font bank") {
    const TextProject text(generate_topic(1600, {"ru"}));
    auto typeset = text.typeset("ru");
    Findings findings;
    const auto packed = pack_language(typeset.layout, typeset.tiles, findings);
    CHECK(findings.empty());
    CHECK(get_u16(packed.text_bank, bank::overflow_offset) > 0);
    CHECK(packed.text_bank.size() <= bank::size);
    check_bank_against_layout(text, typeset, packed);
}

TEST_CASE("a full bank names the language, the bytes over and the largest strings") {
    const TextProject text(generate_topic(3000, {"ru"}));
    auto typeset = text.typeset("ru");
    Findings findings;
    const auto packed = pack_language(typeset.layout, typeset.tiles, findings);
    REQUIRE(kinds_of(findings) == Lines{"bank-full"});
    const auto over = std::to_string(packed.font_bank.size() - bank::size);
    CHECK_THAT(findings.list()[0].message,
               Catch::Contains("of ru is " + over + " bytes over") && Catch::Contains("at strings/ru/generated.yaml:"));
}
