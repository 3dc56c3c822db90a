#include "pipeline/web/player/player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <regex>
#include <set>

#include "pipeline/base/bundle.hpp"
#include "pipeline/base/image.hpp"
#include "pipeline/text/load/edition.hpp"
#include "pipeline/web/player/emulator_store.hpp"

namespace xq {
namespace {

constexpr std::string_view sources_folder = "rom/web";
constexpr std::string_view font_notices_folder = "fonts/licences";
constexpr const char* template_name = "rom/web/index.html";
constexpr const char* emulator_list_name = "rom/web/emulator.yaml";
constexpr std::string_view styles_mark = "<!-- styles -->";
constexpr std::string_view payload_mark = "<!-- payload -->";
constexpr std::string_view title_mark = "{title}";
constexpr const char* identity_name = "game.json";
constexpr std::size_t room_beside_rom = std::size_t{3} << 20;  // Most of it for the emulator.

const std::string& word_in(const Project& project, const Language& language, const SourceString& word) {
    for (const auto* next = &language; next != nullptr; next = project.fallback_of(*next)) {
        if (const auto* wording = next->wording_for(word)) {
            return wording->text;
        }
    }
    return word.text;
}

std::string words_json(const Project& project) {
    auto languages = nlohmann::json::array();
    for (const auto* shown : edition_of(project)) {
        const Language& language = *shown;
        auto words = nlohmann::json::object();
        for (const auto& word : project.script.outside) {
            words[word.id] = word_in(project, language, word);
        }
        languages.push_back({{"tag", language.tag},
                             {"name", language.name.text},
                             {"direction", language.right_to_left ? "rtl" : "ltr"},
                             {"words", std::move(words)}});
    }
    return languages.dump();
}

// For bookmarks and previews of links, which run no script.
std::string title_markup(const Project& project) {
    const auto& words = project.script.outside;
    const auto title = std::ranges::find(words, "title", &SourceString::id);
    std::string markup;
    for (const char c : title != words.end() ? word_in(project, *edition_of(project).front(), *title) : "") {
        markup += c == '<' ? "&lt;" : c == '&' ? "&amp;" : std::string(1, c);
    }
    return markup;
}

std::string styles_markup(const Files& sources) {
    std::string markup;
    for (const auto& file : sources) {
        if (file.name.ends_with(".css")) {
            markup +=
                fmt::format("<link rel=\"stylesheet\" href=\"{}\">\n", data_url("text/css;charset=utf-8", file.bytes));
        }
    }
    return markup;
}

std::string notices_text(const Files& sources) {
    std::string text;
    for (const auto& file : sources) {
        if (file.name.ends_with(".txt") || file.name.ends_with(".md")) {
            text += fmt::format("==== {} ====\n\n{}\n\n", file.name, file.bytes);
        }
    }
    return text;
}

// With an import map, the modules need neither a bundler nor a server.
std::string modules_markup(const Files& sources) {
    auto imports = nlohmann::json::object();
    for (const auto& file : sources) {
        if (file.name.ends_with(".js")) {
            imports[file.name] = script_url(file.bytes);
        }
    }
    const nlohmann::json map = {{"imports", std::move(imports)}};
    return fmt::format("<script type=\"importmap\">{}</script>\n",
                       map.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

}  // namespace

Files read_player_sources(const std::filesystem::path& project, Findings& findings, const Files& runtime) {
    auto sources =
        read_folder_over(runtime, project, sources_folder, {".html", ".css", ".js", ".yaml", ".txt"}, findings);
    if (std::filesystem::is_directory(project / font_notices_folder)) {
        std::ranges::move(read_folder(project, font_notices_folder, {".md", ".txt"}, findings),
                          std::back_inserter(sources));
    }
    const auto* page = find_file(sources, template_name);
    for (const auto mark : {styles_mark, payload_mark}) {
        if (page != nullptr && page->bytes.find(mark) == std::string::npos) {
            findings.error("player", {template_name}, fmt::format("this page has lost its line {}", mark),
                           "put it back: the build writes there");
        }
    }
    for (const auto* name : {template_name, emulator_list_name}) {
        if (find_file(sources, name) == nullptr) {
            findings.error("player", {name}, "the browser player needs this file", "restore it, or run xqpack upgrade");
        }
    }
    return sources;
}

Findings check_player_words(const Files& sources, const Script& script) {
    const std::regex use(R"re((?:data-word=|data-label=|\bword\()"([a-z-]+)")re");
    std::set<std::string> missing;
    for (const auto& [name, bytes] : sources) {
        const bool is_code = name.ends_with(".html") || name.ends_with(".js");
        for (std::sregex_iterator found(bytes.begin(), is_code ? bytes.end() : bytes.begin(), use), end; found != end;
             ++found) {
            missing.insert(found->str(1));
        }
    }
    for (const auto& word : script.outside) {
        missing.erase(word.id);
    }
    Findings findings;
    if (!missing.empty()) {
        findings.warning(
            "player", {"strings/source"},
            fmt::format("the browser player's page has no words for: {}", fmt::join(missing, ", ")),
            "add an entry `- web: ID` with a `text` for each; a new project of `xqpack init --bare` has them all");
    }
    return findings;
}

PlayerPage make_player(const Files& sources, const Project& project, std::string_view rom) {
    PlayerPage page;
    auto frame = find_file(sources, template_name)->bytes;
    frame.replace(frame.find(styles_mark), styles_mark.size(), styles_markup(sources));
    if (const auto at = frame.find(title_mark); at != std::string::npos) {
        frame.replace(at, title_mark.size(), title_markup(project));
    }
    const auto split = frame.find(payload_mark);
    page.html.reserve(rom.size() * 4 / 3 + room_beside_rom);
    page.html.append(frame, 0, split).append(modules_markup(sources));
    embed_file(page.html, "words.json", words_json(project));
    if (const auto* identity = find_file(sources, identity_name)) {
        embed_file(page.html, identity_name, identity->bytes);
    }
    embed_file(page.html, "notices.txt", notices_text(sources));
    embed_file(page.html, "cartridge.sfc", rom);
    const auto without_emulator = page.html.size();
    try {
        embed_emulator(page.html, *find_file(sources, emulator_list_name));
    } catch (const CannotRun& failure) {
        page.html.resize(without_emulator);
        page.note = fmt::format("the browser player has no emulator, and only offers the ROM: {}\n  fix: {}",
                                failure.what(), failure.fix());
    }
    page.html.append(frame, split + payload_mark.size());
    return page;
}

}  // namespace xq
