#include "tests/pipeline/translate/small_project.hpp"

#include <catch2/catch.hpp>

#include "pipeline/base/files.hpp"
#include "pipeline/base/unicode.hpp"

namespace xq::test {

SmallProject::SmallProject() {
    for (const char* folder : {"fonts", "art", "mml", "engine/sound/spc700", "rom"}) {
        std::filesystem::create_directories(root() / folder);
        std::filesystem::copy(source_dir() / folder, root() / folder, std::filesystem::copy_options::recursive);
    }
    // The real engine would ask for the real game's strings.
    write("rom/header.s", ".segment \"STACKS\"\n.segment \"HIGH\"\n.segment \"HEADER\"\n");
    // The memory map names this game's overlay.
    write("engine/games/xiangqi/none.s", "");
    write("strings/boxes.yaml", R"(inks:
  paper: {paper: "#ffffff", plain: "#000000", emphasis: "#c02818", icon: "#286890"}
boxes:
  language-name: {size: [96, 19]}
  line: {size: [200, 57]}
screens:
  only:
    tiles: 400
    boxes: {language-name: [8, 8], line: [8, 64]}
)");
    write("strings/source/game.yaml", R"(- {box: line, text: 紅方勝, note: Red has won.}
- {box: line, text: 黑方勝}
- {box: line, text: 輪到你了，請走棋。, speaker: red-general}
- {box: line, text: 開始, context: title}
- {box: line, text: 開始, context: story}
)");
    write("strings/source/story.yaml", "- {box: line, text: 我<em>過河</em>了！}\n- {term: horse, text: 馬}\n");
    write("strings/zh-Hant/language.yaml", "name: 繁體中文\nfonts: [cubic, galmuri]\n");
    write("strings/en/language.yaml", "name: English\nfonts: [galmuri]\n");
    write("strings/en/game.yaml", R"(# The game.

# Results
紅方勝: Red wins
黑方勝: 'Black wins'  # as on the board

# Keep it polite.
輪到你了，請走棋。: Your turn.

開始:
  contexts: {title: Start, story: Begin}
)");
    write("strings/en/story.yaml", R"(我<em>過河</em>了！:
  text: I <em>crossed</em>!
  speakers: {red-general: Across!}
馬: {text: horse, forms: {plural: horses}}
)");
}

ProcessResult SmallProject::run(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), program("xqpack").string());
    auto result = run_process(arguments, root());
    result.out += result.err;
    return result;
}

std::string SmallProject::must_run(const std::vector<std::string>& arguments) const {
    const auto result = run(arguments);
    INFO(result.out);
    REQUIRE(result.status == 0);
    return result.out;
}

std::string SmallProject::read(const std::string& name) const {
    return read_file(root() / name).value_or("");
}

void SmallProject::write(const std::string& name, const std::string& bytes) const {
    write_file(root() / name, bytes);
}

void SmallProject::replace(const std::string& name, const std::string& old, const std::string& text) const {
    auto bytes = read(name);
    REQUIRE_THAT(bytes, Catch::Contains(old));
    write(name, bytes.replace(bytes.find(old), old.size(), text));
}

std::map<std::string, std::string> SmallProject::strings() const {
    Findings ignored;
    std::map<std::string, std::string> files;
    for (auto& file : read_folder(root(), "strings", {".yaml"}, ignored)) {
        files[file.name] = std::move(file.bytes);
    }
    return files;
}

std::string replaced(std::string text, const std::string& old, const std::string& with) {
    for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size())) {
        text.replace(at, old.size(), with);
    }
    return text;
}

std::string as_utf16(const std::string& text, bool big_endian) {
    std::string bytes;
    for (const char32_t unit : U'\uFEFF' + to_utf32(text)) {
        bytes += static_cast<char>(unit >> (big_endian ? 8 : 0));
        bytes += static_cast<char>(unit >> (big_endian ? 0 : 8));
    }
    return bytes;
}

}  // namespace xq::test
