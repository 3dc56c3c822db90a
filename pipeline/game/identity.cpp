#include "pipeline/game/identity.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <regex>

#include "pipeline/base/fields.hpp"
#include "pipeline/text/load/language.hpp"

namespace xq {

Identity read_identity(const Files& strings, Findings& findings) {
    Identity game;
    const auto* file = find_file(strings, identity_file);
    const auto root = file != nullptr ? yaml::parse(*file, findings) : std::nullopt;
    if (!root) {
        return game;
    }
    const yaml::Fields fields(*root, {"version", "bare", "source-language", "name", "title", "code"}, findings);
    fields.check_version();
    game.kind = fields.flag("bare") ? ProjectKind::bare : ProjectKind::xiangqi;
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

NamedBytes identity_for_player(const Identity& game) {
    // Saves go by the code, so that they outlast a new name.
    const auto storage = game.code == Identity().code ? Identity().name : "xqpack-" + game.code;
    const nlohmann::json fields = {
        {"name", game.name}, {"code", game.code}, {"storage", storage}, {"emblem", game.is_bare() ? "" : "帥"}};
    return {"game.json", fields.dump()};
}

}  // namespace xq
