#include <catch2/catch.hpp>
#include <random>

#include "pipeline/base/unicode.hpp"
#include "pipeline/web/editor/guard.hpp"
#include "pipeline/web/report/atlas.hpp"
#include "pipeline/web/report/language_part.hpp"
#include "tests/pipeline/web/served_project.hpp"

namespace xq::test {
namespace {

using nlohmann::json;
using serve::Status;

constexpr const char* english_file = ServedProject::english_file;

json preview_of(ServedProject& project, const std::string& source, const std::string& text) {
    return json::parse(project.post("/api/preview", project.edit("en", source, text)).body);
}

// The glyphs' pixels, and where each stands.
json built_picture(ServedProject& project, const std::string& source) {
    const auto snapshot = project.workspace().state().snapshot;
    const auto& row = snapshot->row(project.row("en", source).at("key").get<std::string>());
    const auto english =
        typeset_language(snapshot->project(), snapshot->text().fonts, snapshot->project().language("en")).layout;
    GlyphAtlas atlas;
    JsonWriter writer;
    writer.StartObject();
    write_entry(english.strings.at(row.number), "en", false, atlas, writer.key("entry"));
    atlas.write(writer);
    writer.EndObject();
    const auto built = json::parse(std::move(writer).take());
    return {built["entry"]["cases"], built["glyphs"], built["atlas"]};
}

json picture_of(const json& preview) {
    return {preview["uses"][0]["entry"]["cases"], preview["glyphs"], preview["atlas"]};
}

}  // namespace

TEST_CASE("a preview has the pixels that the build makes of the saved text", "[serve]") {
    auto& project = ServedProject::fresh();
    const auto untranslated = preview_of(project, "試驗之三", "");
    CHECK(untranslated["uses"][0]["entry"]["fallback"] == "zh-Hant");
    CHECK(picture_of(untranslated) == built_picture(project, "試驗之三"));

    const std::string typed = "Cafe\u0301 <em>trial</em>\n";
    const auto preview = preview_of(project, "試驗之三", typed);
    REQUIRE(project.post("/api/save", project.edit("en", "試驗之三", typed)).status == Status::ok);
    CHECK(picture_of(preview) == built_picture(project, "試驗之三"));
    CHECK(preview["uses"][0]["entry"]["spare"] > 0);
}

TEST_CASE("a preview names what is wrong, and has every case", "[serve]") {
    auto& project = ServedProject::fresh();
    const auto over = preview_of(project, "試驗之一", std::string(60, 'W'));
    CHECK(over["uses"][0]["entry"]["spare"] < 0);
    CHECK_THAT(over["findings"][0]["kind"].get<std::string>(), Catch::StartsWith("overflow"));

    CHECK(preview_of(project, "試驗{piece}", "No piece")["findings"][0]["kind"] == "placeholder");
    CHECK(preview_of(project, "試驗{piece}", "A {pie")["uses"][0]["entry"]["cases"].empty());

    CHECK(preview_of(project, "試驗{piece}", "A {piece}")["uses"][0]["entry"]["cases"].size() == 14);
}

TEST_CASE("a term's preview speaks for its other boxes, and for the strings that name it", "[serve]") {
    auto& project = ServedProject::fresh();
    const auto preview = preview_of(project, "仕", "Conseiller");
    std::map<std::string, int> spare;
    for (const auto& use : preview["uses"]) {
        spare[use["box"]["name"]] = use["entry"]["spare"];
    }
    CHECK(spare.at("piece-name") > 0);
    CHECK(spare.at("mahjong-name") < 0);
    const auto& naming = preview["uses"].back()["entry"]["cases"];
    CHECK_THAT(naming.at(0)["label"].get<std::string>(), Catch::Contains("piece = red-advisor"));
    CHECK(preview_of(project, "仕", "Aide")["findings"].empty());
}

TEST_CASE("a typed text is reviewed before it is saved", "[serve]") {
    auto& project = ServedProject::fresh();
    const auto review = [&](const std::string& text) {
        return json::parse(project.post("/api/review", project.edit("en", "試驗之一", text)).body);
    };
    CHECK(review("First trial").empty());
    CHECK(review("First (trial").at(0)["kind"] == "brackets");
    const auto in_source = [&](const std::string& text) {
        return json::parse(project.post("/api/review", project.edit("zh-Hant", "試驗之一", text)).body);
    };
    CHECK(in_source("俥傌之一").empty());
    CHECK(in_source("车马之一").at(0)["kind"] == "chinese-variant");
}

TEST_CASE("saving and reviewing leave every other byte of the file alone", "[serve]") {
    auto& project = ServedProject::fresh();
    auto expected = project.read(english_file);
    const auto rom = project.read("out/xiangqi-pack.sfc");

    REQUIRE(project.post("/api/save", project.edit("en", "試驗之五", "Last trial")).status == Status::ok);
    expected.replace(expected.find("Fifth"), 5, "Last");
    CHECK(project.read(english_file) == expected);
    CHECK((project.read("out/xiangqi-pack.sfc") != rom));

    auto review = project.edit("en", "試驗之二", "Second trial");
    review["reviewed"] = true;
    CHECK(project.row("en", "試驗之二")["was"] == "試驗之貳");
    REQUIRE(project.post("/api/save", review).status == Status::ok);
    CHECK(project.row("en", "試驗之二")["findings"].empty());
    CHECK_THAT(project.read(english_file),
               Catch::Contains("# A comment between.\n試驗之二:") && !Catch::Contains("was"));
}

TEST_CASE("whatever is typed comes back from the file as it was typed", "[serve]") {
    auto& project = ServedProject::fresh();
    const std::u32string letters = U"ab :#'\"\\-|>&*!%@[]{}<,\n馬é";
    std::mt19937 random(1);
    for (int round = 0; round < (full_run() ? 100 : 4); ++round) {
        std::u32string typed(1 + random() % 12, U'x');
        std::generate(typed.begin(), typed.end() - 1, [&] { return letters[random() % letters.size()]; });
        CAPTURE(to_utf8(typed));
        REQUIRE(project.post("/api/preview", project.edit("en", "試驗之一", to_utf8(typed))).status == Status::ok);
        REQUIRE(project.post("/api/save", project.edit("en", "試驗之一", to_utf8(typed))).status == Status::ok);
        CHECK(project.row("en", "試驗之一")["text"] == to_utf8(typed));
        CHECK_THAT(project.read(english_file), Catch::Contains("# A comment behind."));
    }
}

TEST_CASE("a change on disk is never overwritten", "[serve]") {
    auto& project = ServedProject::fresh();
    const auto mine = project.edit("en", "試驗之一", "Mine");

    SECTION("of another string: both are kept") {
        project.replace(english_file, "Fifth trial", "Theirs");
        CHECK(project.post("/api/save", mine).status == Status::ok);
        CHECK_THAT(project.read(english_file), Catch::Contains("Mine") && Catch::Contains("Theirs"));
    }
    SECTION("of the same string, or one that breaks the file: nothing is written") {
        project.replace(english_file, "First trial", GENERATE("Theirs", "a\": [\""));
        const auto theirs = project.read(english_file);
        CHECK(project.post("/api/save", mine).status == Status::conflict);
        CHECK(project.read(english_file) == theirs);
    }
}

TEST_CASE("an edit of the Chinese takes its translations along, for review", "[serve]") {
    auto& project = ServedProject::fresh();
    REQUIRE(project.post("/api/save", project.edit("zh-Hant", "試驗之五", "試驗之五！")).status == Status::ok);
    const auto row = project.row("en", "試驗之五！");
    CHECK(row["text"] == "Fifth trial");
    CHECK(row["was"] == "試驗之五");
}

TEST_CASE("a language's name and the web page's words can be edited too", "[serve]") {
    auto& project = ServedProject::fresh();
    REQUIRE(project.post("/api/save", project.edit("en", "", "Plain English")).status == Status::ok);
    CHECK_THAT(project.read("strings/en/language.yaml"), Catch::Contains("name: Plain English\n"));
    REQUIRE(project.post("/api/save", project.edit("en", "全螢幕", "Big")).status == Status::ok);
    CHECK_THAT(project.read("strings/en/web.yaml"), Catch::Contains("全螢幕: Big\n"));
}

TEST_CASE("the game does not open at a string while the cartridge is out of date", "[serve]") {
    auto& project = ServedProject::fresh();
    const std::map<std::string, std::string> at{{"language", "en"}, {"string", project.row("en", "試驗之一")["key"]}};
    CHECK(project.get("/play", at).status == Status::ok);
    project.replace(english_file, "First trial", std::string(60, 'W'));
    CHECK(project.get("/play", at).status == Status::conflict);
    CHECK(project.get("/play").status == Status::ok);
}

TEST_CASE("the page still gets its answers while a file is broken", "[serve]") {
    const auto* name = GENERATE("strings/boxes.yaml", "strings/source/glossary.yaml", "strings/en/language.yaml",
                                "strings/zh-Hant/language.yaml");
    CAPTURE(name);
    auto& project = ServedProject::fresh();
    write_file(project.path(name), "a: [");
    project.workspace().refresh();
    const auto build = json::parse(project.get("/api/project").body).at("build");
    CHECK(build.at("hasRom") == false);
    CHECK(build.at("errors") > 0);
    for (const auto* text : {"", "A {piece}"}) {
        CHECK(project.post("/api/preview", project.edit("en", "試驗{piece}", text)).status == Status::ok);
    }
}

TEST_CASE("nothing is written through a link that leaves the project", "[serve]") {
    auto& project = ServedProject::fresh();
    const TempDir outside;
    const auto before = project.read(english_file);
    write_file(outside.path() / "trial.yaml", before);
    std::filesystem::remove(project.path(english_file));
    std::filesystem::create_symlink(outside.path() / "trial.yaml", project.path(english_file));
    project.workspace().refresh();

    const auto answer = project.post("/api/save", project.edit("en", "試驗之一", "Mine"));
    CHECK_THAT(answer.body, Catch::Contains("leads out of the project"));
    CHECK(std::filesystem::is_symlink(project.path(english_file)));
    CHECK(project.read(english_file) == before);
}

TEST_CASE("the notice of each of the text field's packages is served", "[serve]") {
    const auto notices = ServedProject::fresh().get("/licences").body;
    for (const auto& [name, bytes] : serve::library_files()) {
        if (!name.ends_with("/LICENSE")) {
            CHECK_THAT(notices, Catch::Contains(name + "/LICENSE"));
        }
    }
    CHECK_THAT(notices, Catch::Contains("Permission is hereby granted"));
}

TEST_CASE("a line is shown after what the player has read last, in whichever branch", "[serve]") {
    auto& project = ServedProject::fresh();
    const auto question = project.row("en", "帽子上還可以別一樣東西。您要哪一個？")["number"];
    CHECK(project.row("en", "一朵小花")["follows"] == question);
    CHECK(project.row("en", "好香！雖然我看不到。")["follows"] == project.row("en", "一朵小花")["number"]);
    CHECK(project.row("en", "嘿，會走路的香菇！我是對岸來的<em>芝麻</em>。")["follows"] == question);
}

TEST_CASE("a request names no file, and a faulty one is refused", "[serve]") {
    auto& project = ServedProject::fresh();
    CHECK(project.get("/main.js").status == Status::ok);
    CHECK(project.get("/report/staging.js").status == Status::ok);
    for (const auto* path : {"", "/../strings/boxes.yaml", "/strings/boxes.yaml", "/report/../manifest.json"}) {
        CHECK(project.get(path).status == Status::not_found);
    }
    auto edit = project.edit("en", "試驗之一", "Mine");
    edit["language"] = "../en";
    CHECK(project.post("/api/save", edit).status == Status::bad_request);
    CHECK(project.post("/api/save", json::array()).status == Status::bad_request);
}

TEST_CASE("only the server's own page is answered", "[serve]") {
    const auto trusts = [](const char* method, std::string serve::Request::*header, const char* value) {
        auto request = ServedProject::request(method, "/api/project");
        request.*header = value;
        return serve::is_trusted(request, ServedProject::port);
    };
    for (const auto* method : {"GET", "POST"}) {
        CAPTURE(method);
        CHECK(trusts(method, &serve::Request::host, "localhost:8032"));
        CHECK(trusts(method, &serve::Request::origin, "http://127.0.0.1:8032"));
        CHECK(trusts(method, &serve::Request::fetch_site, "same-origin"));
        for (const auto* host : {"", "other.example:8032", "127.0.0.1:8033", "localhost.example:8032"}) {
            CHECK_FALSE(trusts(method, &serve::Request::host, host));
        }
        for (const auto* origin : {"null", "http://other.example", "http://127.0.0.1:8033"}) {
            CHECK_FALSE(trusts(method, &serve::Request::origin, origin));
        }
        CHECK_FALSE(trusts(method, &serve::Request::fetch_site, "cross-site"));
        CHECK_FALSE(trusts(method, &serve::Request::fetch_site, "same-site"));
    }
    CHECK_FALSE(trusts("POST", &serve::Request::content_type, "text/plain"));
}

TEST_CASE("two servers cannot share a port", "[serve]") {
    const serve::HttpServer first(0);
    CHECK_THROWS_WITH(serve::HttpServer(first.port()), Catch::Contains("is taken"));
}

}  // namespace xq::test
