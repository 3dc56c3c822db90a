#include "pipeline/game/content/chapters.hpp"

#include <fmt/core.h>

#include "pipeline/game/art/art.hpp"
#include "pipeline/snes/assembly.hpp"

namespace xq {
namespace {

constexpr std::size_t max_chapters = 99;  // Its number is shown in two digits.

int required_choice(const yaml::Fields& fields, std::string_view key, const std::vector<std::string>& choices,
                    Findings& findings) {
    const auto* node = fields.require(key);
    return node != nullptr ? yaml::as_choice(*node, key, choices, findings).value_or(0) : 0;
}

std::string backdrop_of(const yaml::Fields& fields) {
    const auto* backdrop = fields.find("backdrop");
    return backdrop != nullptr ? backdrop->text : "";
}

std::string scene_heading(std::string_view key) {
    return key == "before" ? "Before the game" : key == "won" ? "After a win" : key == "lost" ? "After a loss" : "";
}

std::vector<SpokenLine> read_scene(const yaml::Fields& fields, std::string_view key, const std::string& chapter,
                                   ScriptBuilder& builder) {
    const auto* scene = fields.require(key);
    if (scene == nullptr) {
        return {};
    }
    const auto& lines = fields.list(key);
    if (lines.empty()) {
        builder.findings().error("missing-field", scene->where, fmt::format("the scene `{}` has no lines", key),
                                 "add at least one, such as `- text: …`");
    }
    const Setting setting{.part = scene_heading(key)};
    return read_lines(lines, {"dialogue", chapter, "", "", scene->where, "chapter/line", backdrop_of(fields), setting},
                      builder);
}

std::string scene_label(const std::string& chapter, std::string_view scene) {
    return label_name(fmt::format("scene_{}", scene), chapter);
}

}  // namespace

ChapterReader::Chapter ChapterReader::read_heading(const yaml::Fields& fields, std::string_view kind,
                                                   ScriptBuilder& builder) const {
    const yaml::Node& id = *fields.find(kind);
    Chapter chapter{builder.claim_id("chapter", id), id.where};
    if (const auto* title = fields.require("title")) {
        Setting setting{"Ending"};
        if (const auto* opponent = fields.find("opponent")) {
            setting = {fmt::format("Chapter {}", chapters_.size() + 1), "", {{"opponent", {opponent->text}}}};
        }
        chapter.title = builder.add_string(*title, {"card-title", chapter.id, "", fields.text("note"), id.where,
                                                    "chapter/title", backdrop_of(fields), setting});
    }
    if (const auto* backdrop = fields.require("backdrop")) {
        chapter.backdrop = *backdrop;
    }
    return chapter;
}

void ChapterReader::read(const yaml::Node& entry, ScriptBuilder& builder) {
    Findings& findings = builder.findings();
    const yaml::Fields fields(
        entry, {"chapter", "title", "note", "backdrop", "game", "level", "opponent", "before", "won", "lost"},
        findings);
    Chapter chapter = read_heading(fields, "chapter", builder);
    if (const auto* game = fields.require("game")) {
        chapter.game = *game;
    }
    chapter.level = required_choice(fields, "level", {"easy", "normal", "hard"}, findings);
    if (const auto* opponent = fields.require("opponent")) {
        chapter.opponent = number_among(piece_names, builder.read_speaker(*opponent));
    }
    chapter.before = read_scene(fields, "before", chapter.id, builder);
    chapter.won = read_scene(fields, "won", chapter.id, builder);
    chapter.lost = read_scene(fields, "lost", chapter.id, builder);
    if (chapters_.size() == max_chapters) {
        findings.error("bad-value", chapter.where,
                       fmt::format("the story holds {} chapters; this is one more", max_chapters), "remove one");
    }
    chapters_.push_back(std::move(chapter));
}

void ChapterReader::read_ending(const yaml::Node& entry, ScriptBuilder& builder) {
    const yaml::Fields fields(entry, {"ending", "title", "note", "backdrop", "lines"}, builder.findings());
    Chapter ending = read_heading(fields, "ending", builder);
    ending.before = read_scene(fields, "lines", ending.id, builder);
    if (ending_) {
        builder.findings().error("duplicate-key", ending.where,
                                 fmt::format("the story already has an ending, at {}", to_string(ending_->where)),
                                 "keep one");
        return;
    }
    ending_ = std::move(ending);
}

void ChapterReader::add_row(const Chapter& chapter, const ArtContext& art, ContentTables& tables) {
    Findings& findings = tables.output.findings;
    const auto backdrop =
        chapter.backdrop ? yaml::as_choice(*chapter.backdrop, "backdrop", art.made.backdrops, findings) : std::nullopt;
    const int game =
        chapter.game ? yaml::as_choice(*chapter.game, "game", tables.games, findings).value_or(0) : no_game;
    tables.data +=
        fmt::format(".dword ${:08X}, ${:08X}\n.word {}, {}, {}, {}, {}\n.addr {}, {}, {}\n",
                    tables.save_keys.claim("chapter", chapter.id, chapter.where, findings),
                    tables.save_keys.claim("skipped", chapter.id, chapter.where, findings), chapter.title,
                    backdrop.value_or(0), game, chapter.level, chapter.opponent, scene_label(chapter.id, "before"),
                    scene_label(chapter.id, "won"), scene_label(chapter.id, "lost"));
}

void ChapterReader::generate(const ArtContext& art, Cache& /*cache*/, ContentTables& tables) const {
    if (art.made.output.findings.has_errors()) {
        return;  // Without the art, no backdrop can be looked up.
    }
    auto rows = chapters_;
    if (ending_) {
        rows.push_back(*ending_);
    }
    tables.define({{"CHAPTER_SIZE", 24}, {"CHAPTER_COUNT", static_cast<int>(rows.size())}, {"NO_GAME", no_game}});
    tables.labels.emplace_back("chapters");
    tables.data += "chapters:\n";
    for (const auto& row : rows) {
        add_row(row, art, tables);
    }
    for (const auto& row : rows) {
        tables.data += lines_table(scene_label(row.id, "before"), row.before) +
                       lines_table(scene_label(row.id, "won"), row.won) +
                       lines_table(scene_label(row.id, "lost"), row.lost);
    }
}

}  // namespace xq
