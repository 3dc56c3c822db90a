#include "pipeline/snes/link/engine_needs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <unordered_set>

#include "pipeline/snes/assembly.hpp"

namespace xq {
namespace {

struct ContentKind {
    std::string_view prefix;
    std::string_view what;  ///< With a place for the id.
    std::string_view folder;
};

constexpr std::array<ContentKind, 14> content_kinds = {{
    {"TEXT_", "a string with `id: {}`", "strings/source/"},
    {"list_", "`list: {}`", "strings/source/"},
    {"deck_", "`deck: {}`", "strings/source/"},
    {"ARG_", "`argument: {}`", "strings/source/"},
    {"SLOT_", "the screen and box {}", "strings/boxes.yaml"},
    {"BOX_", "the box {}", "strings/boxes.yaml"},
    {"SCREEN_", "the screen {}", "strings/boxes.yaml"},
    {"FIGURE_", "the screen and figure {}", "strings/boxes.yaml"},
    {"INK_", "the ink {}", "strings/boxes.yaml"},
    {"BACKDROP_", "the backdrop {}", "art/"},
    {"PICTURE_", "the inset {}", "art/"},
    {"SPRITE_", "the sprite {}", "art/"},
    {"SONG_", "the song {}", "mml/songs/"},
    {"EFFECT_", "the effect {}", "mml/effects/"},
}};

bool is_word_character(char c) {
    return is_name_character(c) || c == '.';
}

// Each prefix ends with its only underscore.
bool has_prefix(std::string_view line) {
    for (auto at = line.find('_', 1); at != std::string_view::npos; at = line.find('_', at + 1)) {
        const auto start = line.substr(0, at + 1);
        if (std::ranges::any_of(content_kinds, [&](const ContentKind& kind) {
                return line[at - 1] == kind.prefix.end()[-2] && start.ends_with(kind.prefix);
            })) {
            return true;
        }
    }
    return false;
}

struct Mentions {
    std::map<std::string_view, std::pair<const ContentKind*, Location>> used;  ///< Each at its first place.
    std::unordered_set<std::string_view> defined;
};

// A name is the engine's own if it starts a line, or follows a directive that defines it.
void read_line(std::string_view line, FileName file, int number, Mentions& mentions) {
    constexpr std::array<std::string_view, 4> defining = {"", ".proc", ".macro", ".define"};
    std::string_view before;
    for (std::size_t at = 0; at < line.size() && line[at] != ';';) {
        if (!is_word_character(line[at])) {
            at = line[at] == '"' ? std::min(line.find('"', at + 1), line.size()) + 1 : at + 1;
            continue;
        }
        const auto rest = line.substr(at);
        const auto word = rest.substr(0, std::ranges::find_if_not(rest, is_word_character) - rest.begin());
        const auto* kind =
            std::ranges::find_if(content_kinds, [&](const auto& k) { return word.starts_with(k.prefix); });
        if (kind != content_kinds.end() && std::ranges::count(defining, before) > 0) {
            mentions.defined.insert(word);
        } else if (kind != content_kinds.end()) {
            mentions.used.try_emplace(word, kind, Location{file, number});
        }
        before = word;
        at += word.size();
    }
}

// SLOT_HALL_ITEM_X and BOX_ITEM_WIDTH are both about a box.
std::string id_in(std::string_view name, const ContentKind& kind) {
    for (const std::string_view suffix : {"_X", "_Y", "_COUNT", "_COLUMNS", "_WIDTH", "_HEIGHT"}) {
        name.remove_suffix(kind.folder.ends_with("boxes.yaml") && name.ends_with(suffix) ? suffix.size() : 0);
    }
    return id_of(name.substr(std::min(kind.prefix.size(), name.size())));
}

}  // namespace

Findings check_engine_needs(const Files& engine, const StageOutput& generated) {
    Mentions mentions;
    for (const auto& [name, bytes] : engine) {
        // The sound driver is a program of its own, with names of its own.
        std::string_view rest =
            name.find("/spc700/") == std::string::npos ? std::string_view(bytes) : std::string_view();
        const FileName file = name;
        for (int number = 1; !rest.empty(); ++number) {
            const auto line = rest.substr(0, rest.find('\n'));
            if (has_prefix(line)) {
                read_line(line, file, number, mentions);
            }
            rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        }
    }
    for (const auto& include : generated.includes) {
        mentions.defined.insert(include.labels.begin(), include.labels.end());
    }
    for (const auto& constant : generated.constants) {
        mentions.defined.insert(constant.name);
    }
    Findings findings;
    std::unordered_set<std::string> reported;
    for (const auto& [name, use] : mentions.used) {
        const auto& [kind, where] = use;
        if (mentions.defined.contains(name)) {
            continue;
        }
        const auto what = fmt::format(fmt::runtime(kind->what), id_in(name, *kind));
        if (reported.insert(what).second) {
            findings.error("assembly", where, fmt::format("{} names content that is not there", name),
                           fmt::format("the game needs {}; mend the name, or put it in {}", what, kind->folder));
        }
    }
    return findings;
}

}  // namespace xq
