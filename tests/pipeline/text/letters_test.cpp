// The letters that are drawn, against the fonts' own presentation forms and against Pango.
#include <fmt/core.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "pipeline/base/process.hpp"
#include "pipeline/text/load/alphabet.hpp"
#include "tests/pipeline/text/text_project.hpp"

using namespace xq;
using namespace xq::test;
using Catch::Contains;

namespace {

const std::string unifont_file = "/usr/share/fonts/opentype/unifont/unifont.otf";
const std::string terminus_file = "/usr/share/fonts/truetype/terminus/TerminusTTF-4.46.0.ttf";

std::string noto(const std::string& script) {
    return "/usr/share/fonts/truetype/noto/NotoSans" + script + "-Regular.ttf";
}

TextProject set_in(const std::string& tag, const std::string& file, int size) {
    return TextProject(Files{{"strings/" + tag + "/language.yaml",
                              fmt::format("name: A\nfonts: [{{font: {}, size: {}}}, galmuri]\n", file, size)}});
}

const Face& first_face(const TextProject& text, const std::string& tag) {
    return *text.project.language(tag).chain.front().font->faces.front();
}

std::vector<const Glyph*> drawn_glyphs(const Laid& laid) {
    std::vector<const Glyph*> glyphs;
    for (const auto& glyph : laid.string.cases.at(0).pages[0].lines[0].glyphs) {
        glyphs.push_back(glyph.shape.glyph);
    }
    return glyphs;
}

Bitmap drawn_ink(const Laid& laid) {
    const auto& page = laid.string.cases.at(0).pages[0];
    return trimmed({draw_page(page, page.ink.right, page.ink.bottom)}).ink;
}

// Pango with one font, and none of this machine's settings.
class Pango {
public:
    Pango(const std::string& file, int size) : size_(size) {
        std::filesystem::create_symlink(file, folder_.path() / "font.ttf");
        write_file(folder_.path() / "fonts.conf",
                   fmt::format("<fontconfig><dir>{0}</dir><cachedir>{0}/cache</cachedir></fontconfig>",
                               folder_.path().string()));
    }

    // From left to right.
    [[nodiscard]] std::vector<unsigned> glyphs(const std::string& tag, const std::string& words) const {
        const auto layout = nlohmann::json::parse(view(words, {"--language=" + tag, "--serialize-to=out"}, "out"));
        std::vector<unsigned> indices;
        for (const auto& run : layout["output"]["lines"][0]["runs"]) {
            for (const auto& glyph : run["glyphs"]) {
                indices.push_back(glyph["glyph"]);
            }
        }
        return indices;
    }

    [[nodiscard]] Bitmap ink(const std::string& words) const {
        std::string error;
        const auto image =
            decode_png(view(words, {"--antialias=none", "--hinting=full", "--output=out.png"}, "out.png"), error)
                .value();
        Bitmap ink(image.width, image.height);
        std::ranges::transform(image.pixels, ink.pixels.begin(), [](Rgba pixel) { return pixel.r < 128 ? 1 : 0; });
        return trimmed({ink}).ink;
    }

private:
    [[nodiscard]] std::string view(const std::string& words, std::vector<std::string> options,
                                   const char* output) const {
        options.insert(options.begin(),
                       {"env", "FONTCONFIG_FILE=" + (folder_.path() / "fonts.conf").string(), "pango-view",
                        "--no-display", fmt::format("--font=Sans {}px", size_), "--text=" + words});
        REQUIRE(run_process(options, folder_.path()).status == 0);
        return read_file(folder_.path() / output).value();
    }

    TempDir folder_;
    int size_;
};

}  // namespace

TEST_CASE("Arabic and Persian words in Unifont are drawn with their own presentation forms") {
    const TextProject text;
    const auto [word, forms] = GENERATE(table<std::string, std::u32string>({
        {"لعبة", U"\uFE94\uFE92\uFECC\uFEDF"},
        {"اختر", U"\uFEAE\uFE98\uFEA7\u0627"},
        {"لا", U"\uFEFB"},
        {"سلام", U"\u0645\uFEFC\uFEB3"},
        {"پیک", U"\uFB8F\uFBFF\uFB58"},
    }));
    std::vector<Glyph> expected;
    for (const char32_t form : forms) {
        expected.push_back(*first_face(text, "ar").find(form));
    }
    const auto laid = text.lay("ar", word);
    CAPTURE(word);
    CHECK(std::ranges::equal(drawn_glyphs(laid), expected, {}, [](const Glyph* glyph) { return *glyph; }));
    CHECK(laid.findings.empty());
}

TEST_CASE("whatever two Arabic or Persian letters meet, Unifont's glyphs spell just those") {
    const TextProject text;
    UErrorCode status = U_ZERO_ERROR;
    const auto* compatible = icu::Normalizer2::getNFKCInstance(status);
    std::map<const Glyph*, icu::UnicodeString> meanings;
    for (const auto& [first, last] : {std::pair(0x621, 0x6FF), {0xFB50, 0xFDFF}, {0xFE70, 0xFEFC}}) {
        for (UChar32 form = first; form <= last; ++form) {
            meanings[first_face(text, "ar").find(form)] = compatible->normalize(icu::UnicodeString(form), status);
        }
    }
    auto letters = alphabet_of("ar") + U"پچژکگی";
    std::erase_if(letters, [](char32_t letter) { return u_charType(static_cast<UChar32>(letter)) != U_OTHER_LETTER; });
    REQUIRE(letters.size() > 40);
    Shaper shaper(text.project.language("ar"), {});
    for (const char32_t one : letters) {
        for (const char32_t other : letters) {
            for (const auto& word : {std::u32string{one, other}, {U'س', one, other, U'س'}}) {
                RichText typed;
                typed.append(to_utf16(to_utf8(word)), {});
                icu::UnicodeString read;
                for (const auto& shape : shaper.shape(typed).glyphs) {
                    read += meanings[shape.glyph];
                }
                std::string utf8;
                REQUIRE(read.toUTF8String(utf8) == to_utf8(word));
            }
        }
    }
}

TEST_CASE("a line has the glyphs that Pango gives it, in the same order") {
    const auto [tag, script, words] = GENERATE(table<std::string, std::string, std::string>({
        {"ar", "Arabic", "اختر لعبة 12 لا الشَّطرنج، ضغط"},
        {"fa", "Arabic", "پیاده گربه ۱۲۳ کوچک ژاله"},
        {"he", "Hebrew", "שָׁלוֹם בחר משחק"},
        {"th", "Thai", "ที่นี่ผู้เล่นตั้งปั้นน้ำ ญู"},
        {"hi", "Devanagari", "शतरंज खेलें क्षत्रिय हिन्दी पढ़ें पूर्ण"},
        {"km", "Khmer", "ជ្រើសរើសល្បែង ខ្មែរ"},
    }));
    const auto text = set_in(tag, noto(script), 14);
    std::vector<const Glyph*> expected;
    for (const unsigned index : Pango(noto(script), 14).glyphs(tag, words)) {
        expected.push_back(&first_face(text, tag).glyph(index));
    }
    const auto laid = text.lay(tag, words, 1000);
    CAPTURE(tag);
    CHECK(drawn_glyphs(laid) == expected);
    CHECK(laid.findings.empty());
}

TEST_CASE("a font's hinting and its embedded bitmaps give the pixels that Pango shows") {
    const auto [file, size, words] = GENERATE(table<std::string, int, std::string>({
        {terminus_file, 14, "m"},
        {noto(""), 12, "Hamburg"},
        {noto("Hebrew"), 13, "משחק"},
    }));
    const auto text = set_in("de", file, size);
    CAPTURE(file);
    CHECK(text.findings.empty());
    CHECK((drawn_ink(text.lay("de", words)) == Pango(file, size).ink(words)));
}

TEST_CASE("an embedded bitmap keeps its own advance") {
    // Terminus is 8 by 14 pixels, though its outlines are half as wide as tall.
    CHECK(set_in("de", terminus_file, 14).lay("de", "Hamburg").string.cases.at(0).pages[0].lines[0].width == 7 * 8);
}

TEST_CASE("Arabic keeps its dots at any size") {
    for (int size = 10; size <= 16; ++size) {
        const auto text = set_in("ar", noto("Arabic"), size);
        for (const auto& [dotted, bare] :
             {std::pair("خ", "ح"), {"ج", "ح"}, {"ذ", "د"}, {"ز", "ر"}, {"ض", "ص"}, {"غ", "ع"}}) {
            CAPTURE(size, dotted);
            const auto joined = [&](const std::string& letter) {
                return drawn_ink(text.lay("ar", "س" + letter + "س"));
            };
            CHECK_FALSE((joined(dotted) == joined(bare)));
        }
    }
}

TEST_CASE("Thai marks in Unifont keep apart") {
    const TextProject text;
    const auto count = [&](const std::string& words) {
        return std::ranges::count(drawn_ink(text.lay("th", words)).pixels, 1);
    };
    CHECK(count("ฎุ") - count("ฎ") == count("กุ") - count("ก"));
    CHECK(count("น้ำ") - count("นำ") == count("น้") - count("น"));
    const auto blank_rows = [](const Bitmap& ink) {
        int rows = 0;
        for (int y = 0; y < ink.height; ++y) {
            rows += std::count(&ink.at(0, y), &ink.at(0, y) + ink.width, 1) == 0 ? 1 : 0;
        }
        return rows;
    };
    for (const std::string stack : {"กี่", "ตั้", "นื้", "น้ำ"}) {
        CAPTURE(stack);
        CHECK(blank_rows(drawn_ink(text.lay("th", stack))) == 2);
    }
    // Where the lines leave no room, moving a mark would make it touch the line above.
    const auto tight = set_in("th", unifont_file, 16);
    CHECK(blank_rows(drawn_ink(tight.lay("th", "ตั้"))) == 1);
    CHECK(text.lay("th", "ที่นี่ผู้เล่นตั้งปั้นฟื้นน้ำ").findings.empty());
}

TEST_CASE("a font that cannot shape a text is an error") {
    const auto [tag, words, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"hi", "क्षत्रिय", "no rules for Devanagari"},
        {"km", "ខ្មែរ", "no rules for Khmer"},
        {"ta", "கொடு", "no rules for Tamil"},
        {"my", "မြန်မာ", "no rules for Myanmar"},
        {"ps", "پښتو", "cannot join ښ (U+069A)"},
    }));
    const auto laid = set_in(tag, unifont_file, 16).lay(tag, words);
    REQUIRE(laid.kinds() == Lines{"shaping"});
    CHECK(laid.findings.has_errors());
    CHECK_THAT(laid.findings.list()[0].message, Contains(cause));
}

TEST_CASE("two letters that come out the same are reported") {
    const TextProject text;
    REQUIRE((drawn_ink(text.lay("ko", "츺")) == drawn_ink(text.lay("ko", "츨"))));
    const auto rare = text.lay("ko", "츺");
    REQUIRE(rare.kinds() == Lines{"look-alike"});
    CHECK_THAT(rare.findings.list()[0].message, Contains("츺 just like 츨"));
    CHECK(text.lay("ko", "츨 Il 0O ヘへ").findings.empty());
    const auto tiny = set_in("ar", noto("Arabic"), 6).lay("ar", "بتثنيفق");
    CHECK_THAT(tiny.kinds(), Catch::VectorContains(std::string("look-alike")));
}

TEST_CASE("a mark that leaves no ink of its own is reported") {
    const auto text = set_in("he", noto("Hebrew"), 6);
    int lost = 0;
    for (const std::string letter : {"ב", "ג", "ז", "ט", "מ", "פ", "ש", "ת"}) {
        const auto pointed = text.lay("he", letter + "\u05BC");
        const bool is_lost = drawn_ink(pointed) == drawn_ink(text.lay("he", letter));
        CHECK(std::ranges::count(pointed.kinds(), "lost-mark") == (is_lost ? 1 : 0));
        lost += is_lost ? 1 : 0;
    }
    CHECK(lost > 0);
}

TEST_CASE("a pixel font that is used off its size is reported") {
    const auto off = set_in("th", unifont_file, 13);
    REQUIRE(kinds_of(off.findings) == Lines{"font-size"});
    CHECK(to_string(off.findings.list()[0].where).starts_with("strings/th/language.yaml:2"));
    CHECK_THAT(off.findings.list()[0].fix, Contains("size: 16"));
    CHECK(set_in("th", unifont_file, 32).findings.empty());
    CHECK(kinds_of(set_in("th", "cubic", 16).findings) == Lines{"font-size"});
}
