#include <unicode/msgfmt.h>

#include <catch2/catch.hpp>

#include "tests/pipeline/text/bank_player.hpp"
#include "tests/pipeline/text/text_project.hpp"

using namespace xq;
using namespace xq::test;

namespace {

NamedBytes in_galmuri(const std::string& tag) {
    return {"strings/" + tag + "/language.yaml", "name: A\nfonts: [galmuri]\nascent: 14\nline-height: 18\n"};
}

const std::vector<PlacedGlyph>& placed_glyphs(const Laid& laid) {
    return laid.string.cases.at(0).pages[0].lines[0].glyphs;
}

}  // namespace

TEST_CASE("a Japanese phrase that is too wide breaks between its words") {
    const TextProject text;
    CHECK(text.lay("ja", "これでチェックだ。", 48).lines() == Lines{"これで", "チェック", "だ。"});
    CHECK(text.lay("ja", "コンピューターゲームです", 96).lines() == Lines{"コンピューター", "ゲームです"});
    CHECK(text.lay("ja", "これでチェックだ。", 36).findings.empty());
}

TEST_CASE("a dash stays with what it follows") {
    const TextProject text(Files{in_galmuri("es")});
    const auto [tag, words] = GENERATE(table<std::string, std::string>({{"zh-Hant", "等一下喔——我來了"},
                                                                        {"zh-Hant", "等一下喔──我來了"},
                                                                        {"ja", "まってね――いま行くよ"},
                                                                        {"ru", "Конь — это друг."},
                                                                        {"de", "Warte – ich komme - gleich"},
                                                                        {"en", "Wait for me—I am here"}}));
    for (int width = 39; width < 120; ++width) {
        for (const auto& line : text.lay(tag, words, width).lines()) {
            CAPTURE(width, line);
            REQUIRE(std::u32string_view(U"—─―–-").find(to_utf32(line).at(0)) == std::u32string::npos);
        }
    }
}

TEST_CASE("a dash that opens goes with what follows, and any gives way before a box has too few lines") {
    const TextProject text(Files{in_galmuri("es")});
    CHECK(text.lay("es", "Salta —dijo—", 64).lines() == Lines{"Salta", "—dijo—"});
    CHECK(text.lay("ru", "Да<br/>— Нет").lines() == Lines{"Да", "— Нет"});
    const auto tight = text.lay("zh-Hant", "等一下喔——我來", {.width = 52, .height = 38});
    CHECK(tight.lines() == Lines{"等一下喔", "——我來"});
}

TEST_CASE("a word of one letter goes with the next where the language asks for it") {
    const TextProject text(Files{in_galmuri("pl"), in_galmuri("cs"), in_galmuri("it")});
    const auto [tag, words] = GENERATE(table<std::string, std::string>({{"pl", "Koń skacze w lewo i bije."},
                                                                        {"pl", "Tak. W domu (i w polu) też"},
                                                                        {"cs", "Kůň jde k řece a v noci spí."}}));
    const auto strands = [&, words = words](const std::string& language) {
        bool found = false;
        for (int width = 70; width < 160; width += 2) {
            for (const auto& line : text.lay(language, words, width).lines()) {
                found = found || line[line.size() - 2] == ' ' || line[line.size() - 2] == '(';
            }
        }
        return found;
    };
    CHECK_FALSE(strands(tag));
    CHECK(strands("it"));
    CHECK(text.lay("pl", "w lewo", 32).findings.empty());
}

TEST_CASE("one character behind an ellipsis takes a neighbour") {
    const TextProject text;
    CHECK(text.lay("zh-Hant", "我想……好", 52).lines() == Lines{"我", "想……好"});
    CHECK(text.lay("zh-Hant", "讓我再想一想……好", 52).lines() == Lines{"讓我再", "想一", "想……好"});
    for (std::string before = "我想"; before.size() < 150; before += "想") {
        const auto lines = text.lay("zh-Hant", before + "……好。", text.box("dialogue")).lines();
        CAPTURE(lines);
        REQUIRE(lines.back().ends_with("想……好。"));
    }
}

TEST_CASE("a Korean particle follows the word before a bracket") {
    const TextProject text(Files{{"strings/ko/glossary.yaml", "馬: 전차(빨강)\n兵: 병 (빨간 거)\n"}});
    CHECK(text.lay("ko", "{piece}이(가)").cases() == Lines{"전차(빨강)가", "병 (빨간 거)이"});
    const TextProject plain;
    CHECK(plain.lay("ko", "{piece}(빨강)은(는)").cases() == Lines{"마(빨강)는", "병(빨강)은"});
    CHECK(plain.lay("ko", "말({piece})을(를)").cases() == Lines{"말(마)을", "말(병)을"});
    CHECK(plain.lay("ko", "({piece})을(를)").cases() == Lines{"(마)를", "(병)을"});
    CHECK(plain.lay("ko", "{piece}(이)라고").cases() == Lines{"마라고", "병이라고"});
}

TEST_CASE("a hyphen takes the place of Catalan's dot, and is never doubled") {
    const TextProject text(Files{in_galmuri("ca")});
    const std::string typed = GENERATE("col·&shy;lecció", "col&shy;·lecció", "coŀ&shy;lecció");
    const auto broken = text.lay("ca", typed, 44);
    CHECK(broken.lines() == Lines{"col-", "lecció"});
    CHECK((draw_page(broken.string.cases[0].pages[0], 44, 40) ==
           draw_page(text.lay("ca", "col-<br/>lecció", 44).string.cases[0].pages[0], 44, 40)));
    CHECK(placed_glyphs(text.lay("ca", typed)).size() == 10);
    CHECK(text.lay("ca", "nord-&shy;oest", 44).lines() == Lines{"nord-", "oest"});
}

TEST_CASE("an ellipsis stands on the baseline, but in East Asia") {
    const TextProject text;
    const auto above_full_stop = [&](const std::string& tag) {
        const auto bottom = [&](const std::string& sign) {
            const auto shape = placed_glyphs(text.lay(tag, "a" + sign)).back().shape;
            return shape.top + shape.glyph->ink.height;
        };
        return bottom(".") - bottom("…");
    };
    for (const std::string tag : {"en", "vi", "ru", "de"}) {
        CHECK(above_full_stop(tag) == 0);
    }
    for (const std::string tag : {"zh-Hant", "zh-Hans", "ja", "ko"}) {
        CHECK(above_full_stop(tag) > 2);
    }
}

TEST_CASE("entities and ICU's doubled apostrophe show their sign, or are reported") {
    const TextProject text;
    const auto laid = text.lay("en", "&quot;It&apos;s&quot; it''s &#39;&#xE9;&#X21; R&D; &amp;quot;");
    CHECK(laid.lines() == Lines{"\"It's\" it's 'é! R&D; &quot;"});
    CHECK(laid.findings.empty());
    CHECK(text.lay("en", "{count, plural, one {#&#39;s it''s} other {#}}").cases().back() == "1's it's");
    for (const std::string unknown : {"&hellip;", "&#7;", "&#xD800;", "&#xFFFC;", "&#99999999999;", "&#x;"}) {
        const auto spelt = text.lay("en", "{piece}" + unknown);
        CHECK(spelt.lines() == Lines{"horse" + unknown});
        CHECK(spelt.kinds() == Lines{"markup"});
    }
}

TEST_CASE("the bank gives every number the form that ICU gives it") {
    const std::string tag = GENERATE("it", "az", "lij", "kw", "cy", "ru");
    const std::string kind = tag == "kw" || tag == "ru" ? "plural" : "selectordinal";
    const auto message = "{big, " + kind + ", zero {z} one {o} two {t} few {f} many {m} other {x}}";
    const TextProject text(
        {in_galmuri(tag),
         {"strings/source/z.yaml", "- {argument: big, range: [0, 2100]}\n- {text: \"{big}\", box: label}\n"},
         {"strings/" + tag + "/z.yaml", "\"{big}\": \"" + message + "\"\n"}});
    auto typeset = text.typeset(tag);
    const auto packed = pack_language(typeset.layout, typeset.tiles, typeset.findings);
    std::map<std::string, Bitmap> forms;
    for (const std::string form : {"z", "o", "t", "f", "m", "x"}) {
        forms[form] = draw_page(text.lay(tag, form, text.box("label")).string.cases[0].pages[0], 64, 19);
    }
    UErrorCode status = U_ZERO_ERROR;
    const icu::MessageFormat oracle(icu::UnicodeString::fromUTF8(message), icu::Locale(tag.c_str()), status);
    const icu::UnicodeString name(u"big");
    const auto& strings = text.project.script.strings;
    const auto number = static_cast<int>(std::ranges::find(strings, "{big}", &SourceString::text) - strings.begin());
    BankPlayer player(packed);
    for (int n = 0; n <= 2100; ++n) {
        const icu::Formattable value(n);
        icu::UnicodeString shown;
        std::string form;
        oracle.format(&name, &value, 1, shown, status).toUTF8String(form);
        CAPTURE(tag, n, form);
        REQUIRE((player.play(number, {n, n, n}, 64, 19)[0] == forms.at(form)));
    }
}

TEST_CASE("buttons in a row stand as on the pad in right-to-left text") {
    const TextProject text;
    const auto icons_of = [&](const std::string& tag, const std::string& words) {
        std::vector<const Glyph*> icons;
        const auto laid = text.lay(tag, words);
        for (const auto& glyph : placed_glyphs(laid)) {
            if (glyph.pen == Pen::icon) {
                icons.push_back(glyph.shape.glyph);
            }
        }
        return icons;
    };
    for (const std::string row : {"<left/><right/>", "<left/> <right/>", "<l/>/<r/>"}) {
        CHECK(icons_of("ar", "اضغط " + row + " هنا") == icons_of("en", row));
        CHECK(icons_of("ar", row) == icons_of("en", row));
    }
    CHECK(icons_of("ar", "<a/> ثم <left/><right/>") == icons_of("en", "<left/><right/><a/>"));
}
