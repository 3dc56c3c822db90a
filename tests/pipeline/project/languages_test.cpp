#include <catch2/catch.hpp>
#include <map>

#include "tests/support/environment.hpp"
#include "tests/support/project/more_languages.hpp"
#include "tests/support/project/project_copy.hpp"

using namespace xq;
using namespace xq::test;

namespace {

const std::string source_topic = R"(
- {argument: tally, range: [0, 120]}
- {argument: mount, values: [red-horse, red-soldier]}
- list: trial
  box: dialogue
  items:
    - "再走{tally}步！"
    - "按<a/>吃掉<em>{mount}</em>。"
    - 這是一段很長的話。
)";

// Each is the three translations, and the glossary's words for 傌 and 兵.
const std::map<std::string, std::vector<std::string>> trial_translations = {
    {"fr",
     {"Encore {tally, plural, one {# coup} other {# coups}} !", "Appuie sur <a/> : prends le <em>{mount}</em>.",
      "Le général dit : « À toi de jouer ! » Tu es prêt ? Alors avance ; la rivière est là, derrière le « palais ».",
      "cheval", "soldat"}},
    {"de",
     {"Noch {tally, plural, one {# Zug} other {# Züge}}!", "Drücke <a/> und nimm: <em>{mount}</em>.",
      "Die Schach&shy;brett&shy;fluss&shy;über&shy;querungs&shy;meister&shy;schaft beginnt gleich.", "Pferd",
      "Soldat"}},
    {"ru",
     {"Ещё {tally, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}!",
      "Нажми <a/> и возьми <em>{mount, form, accusative}</em>.", "Пешка перешла реку и теперь ходит вбок.",
      "{text: конь, forms: {accusative: коня}}", "{text: пешка, forms: {accusative: пешку}}"}},
    {"pl",
     {"Jeszcze {tally, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}!",
      "Naciśnij <a/>: <em>{mount}</em>.", "Słoń nie przejdzie przez rzekę, więc pilnuje pałacu.", "koń", "żołnierz"}},
    {"th",
     {"อีก {tally} ตา!", "กด <a/> เพื่อกิน<em>{mount}</em>",
      "เบี้ยตัวน้อยข้ามแม่น้ำแล้วจึงเดินไปด้านข้างได้ที่นี่สนุกมากเพื่อนทุกคนชอบเล่นหมากรุกจีนด้วยกัน", "ม้า", "เบี้ย"}},
    {"ar",
     {"{tally, plural, zero {لا نقلات} one {نقلة} two {نقلتان} few {# نقلات} many {# نقلة} other {# نقلة}}!",
      "اضغط <a/> لتأخذ <em>{mount}</em>.",
      "عبر الجندي النهر في لعبة Xiangqi Pack بعد 12 نقلة (أحسنت)، وهو الآن يمشي إلى الجانب.", "الحصان", "الجندي"}},
};

}  // namespace

TEST_CASE("French, German, Russian, Polish, Thai and Arabic reach the screen as previewed, by data alone") {
    const ProjectCopy project;
    for (const std::string tag : {"zh-Hans", "ja", "ko", "vi"}) {
        project.remove("strings/" + tag);
    }
    project.write(more_languages());
    project.write("strings/source/trial.yaml", source_topic);
    for (const auto& [tag, texts] : trial_translations) {
        project.write("strings/" + tag + "/trial.yaml",
                      "\"再走{tally}步！\": \"" + texts[0] + "\"\n按<a/>吃掉<em>{mount}</em>。: \"" + texts[1] +
                          "\"\n這是一段很長的話。: \"" + texts[2] + "\"\n傌: " + texts[3] + "\n兵: " + texts[4] + "\n");
    }
    const auto built = project.xqpack({"build"});
    INFO(built.out.substr(0, 2000));
    REQUIRE(built.status == 0);
    for (const auto& [tag, texts] : trial_translations) {
        // Each run also pages through all that falls back, so the quick share is the two hardest scripts.
        if (full_run() || tag == "ar" || tag == "th") {
            const auto verified = project.xqpack({"verify", "--lang", tag});
            CHECK_THAT(verified.out, Catch::Contains("all as previewed"));
            CHECK(verified.status == 0);
        }
    }
}
