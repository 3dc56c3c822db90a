// The guide "Your own game", with its own snippets.
#include <sstream>

#include "tests/engine/bare/bare_project.hpp"
#include "tests/support/cartridge/cartridge.hpp"

namespace xq::test {
namespace {

std::vector<std::string> guide_snippets(const std::string& language) {
    std::vector<std::string> snippets;
    std::istringstream lines(read_file(source_dir() / "docs/your-own-game.md").value_or(""));
    bool is_inside = false;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("```")) {
            is_inside = line == "```" + language;
            snippets.resize(snippets.size() + (is_inside ? 1 : 0));
        } else if (is_inside) {
            snippets.back() += line + "\n";
        }
    }
    return snippets;
}

}  // namespace

TEST_CASE("the guide's translation overflows as it says, and its screen counts and saves apples") {
    namespace button = host::button;
    const auto yaml = guide_snippets("yaml");
    const auto assembly = guide_snippets("asm");
    REQUIRE((yaml.size() == 5 && assembly.size() == 2));
    BareProject project;
    project.xqpack({"lang", "add", "de"});
    project.replace("strings/de/game.yaml", "Up the hill: \"\"\n", yaml[0]);
    CHECK_THAT(project.xqpack({"check", "--lang", "de"}), Catch::Contains("[overflow-width]"));
    project.replace("strings/de/game.yaml", yaml[0], "Up the hill: Auf den Hügel\n");

    const auto append = [&](const std::string& file, const std::string& more) {
        project.write(file, project.read(file) + more);
    };
    append("strings/source/game.yaml", yaml[1]);
    project.replace("strings/boxes.yaml", "\nboxes:\n", "\nboxes:\n" + yaml[2]);
    append("strings/boxes.yaml", yaml[3]);
    append("engine/needs/game.yaml", yaml[4]);
    project.write("engine/orchard.s", assembly[0]);
    project.replace("engine/main.s", "jsl theatre_play\n", "jsl theatre_play\n" + assembly[1]);
    project.xqpack({"update"});
    project.xqpack({"build"});
    project.xqpack({"verify", "--lang", "en"});

    host::Console console(host::Cartridge::load(project.path("out/Moon-Trip.sfc")), host::Core::performance);
    for (const int press : {button::start, button::start, button::a, button::a}) {
        settle(console);
        console.press(press);
        console.run(60);
    }
    save_screenshot(console, "bare-orchard");
    CHECK(console.word("text_strays") == 0);
    console.power_cycle();
    settle(console);
    CHECK(console.word("save_records") == 2);
}

}  // namespace xq::test
