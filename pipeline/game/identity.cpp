#include "pipeline/game/identity.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <random>
#include <regex>

#include "pipeline/base/fields.hpp"
#include "pipeline/snes/link/rom_map.hpp"
#include "pipeline/text/load/language.hpp"

namespace xq {
namespace {

constexpr std::size_t longest_name = 64;

// The source language is the one whose folder has no translations.
Identity guessed_identity(const Files& strings) {
    Identity game{ProjectKind::bare, "game", "Game", "GAME", "en"};
    for (const auto& file : strings) {
        const auto folder = std::filesystem::path(file.name).parent_path();
        const auto is_there = [&](const NamedBytes& other) { return other.name.starts_with(folder.string() + "/"); };
        if (file.name.ends_with("/language.yaml") && std::ranges::count_if(strings, is_there) == 1) {
            game.source_language = folder.filename().string();
            break;
        }
    }
    return game;
}

// Emulators take some codes with a Z or with digits for cartridges that have more hardware.
std::string random_code() {
    std::random_device chance;
    std::uniform_int_distribution<int> letter('A', 'W');
    std::string code(rom_map::game_code_size, ' ');
    std::ranges::generate(code, [&] { return static_cast<char>(letter(chance)); });
    return code;
}

}  // namespace

Identity read_identity(const Files& strings, ProjectKind evident, Findings& findings) {
    auto game = evident == ProjectKind::bare ? guessed_identity(strings) : Identity();
    const auto* file = find_file(strings, identity_file);
    if (file == nullptr && game.is_bare()) {
        findings.error("missing-file", {identity_file}, "this file is missing, which has the game's name and code",
                       "restore it, or copy one from a new project of `xqpack init --bare`");
    }
    const auto root = file != nullptr ? yaml::parse(*file, findings) : std::nullopt;
    if (!root) {
        return game;
    }
    const yaml::Fields fields(*root, {"version", "bare", "source-language", "name", "title", "code"}, findings);
    fields.check_version();
    if (fields.flag("bare")) {
        game = guessed_identity(strings);
    }
    const auto read = [&](const char* key, std::string& value, const char* pattern, const char* wanted) {
        const auto* node = game.is_bare() ? fields.require(key) : fields.find(key);
        if (node != nullptr && std::regex_match(node->text, std::regex(pattern))) {
            value = node->text;
        } else if (node != nullptr) {
            findings.error("bad-value", node->where, fmt::format("\"{}\" cannot be the game's {}", node->text, key),
                           fmt::format("write {}", wanted));
        }
    };
    read("name", game.name, "[A-Za-z0-9][A-Za-z0-9_-]{0,63}", "up to 64 letters from A to Z, digits and hyphens");
    read("title", game.title, "[ -~]{1,21}",
         "up to 21 letters, digits and signs of ASCII, which is all that a header holds");
    read("code", game.code, "[A-Z0-9]{4}", "four capitals or digits");
    read("source-language", game.source_language, "[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,2}",
         "a tag such as en or pt-BR");
    if (const auto usual = canonical_tag(game.source_language); !usual.empty()) {
        game.source_language = usual;
    }
    return game;
}

std::string write_new_identity(const std::string& folder_name, const std::string& source_language) {
    std::string name;
    std::string title;
    const std::regex word("[A-Za-z0-9]+");
    for (std::sregex_iterator found(folder_name.begin(), folder_name.end(), word), end; found != end; ++found) {
        name += (name.empty() ? "" : "-") + found->str();
        title += (title.empty() ? "" : " ") + found->str();
    }
    return fmt::format(
        "# Which game this is. docs/your-own-game.md explains each setting.\n"
        "version: 1\n"
        "bare: true\n"
        "source-language: {}\n"
        "# For the files in out/.\n"
        "name: {}\n"
        "# For the cartridge's header: up to 21 characters of ASCII.\n"
        "title: {}\n"
        "# Marks the game's saves. With another code, players lose theirs.\n"
        "code: {}\n",
        source_language, name.empty() ? "game" : name.substr(0, longest_name),
        title.empty() ? "Game" : title.substr(0, rom_map::title_size), random_code());
}

NamedBytes identity_for_player(const Identity& game) {
    // Saves go by the code, so that they outlast a new name.
    const auto storage = game.code == Identity().code ? Identity().name : "xqpack-" + game.code;
    const nlohmann::json fields = {{"name", game.name},
                                   {"code", game.code},
                                   {"storage", storage},
                                   {"emblem", game.is_bare() ? "" : "帥"},
                                   {"emblemLanguage", game.is_bare() ? "" : "zh-Hant"}};
    return {"game.json", fields.dump()};
}

}  // namespace xq
