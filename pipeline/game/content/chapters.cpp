#include "pipeline/game/content/chapters.hpp"

#include <fmt/format.h>

#include "pipeline/base/ranges.hpp"
#include "pipeline/game/content/board_fields.hpp"
#include "pipeline/snes/assembly.hpp"

namespace xq {
namespace {

constexpr std::size_t max_chapters = 99;  // Its number is shown in two digits.
constexpr int no_game = 0xFFFF;
const std::vector<std::string> kind_names = {"tale", "puzzle", "lesson", "game", "ending"};

void refuse_keys(const yaml::Fields& fields, std::initializer_list<const char*> keys, std::string_view cause,
                 const std::string& fix, Findings& findings) {
    for (const auto* key : keys) {
        if (const auto* node = fields.find(key)) {
            findings.error("bad-value", node->where, fmt::format("`{}` has no use here: {}", key, cause), fix);
        }
    }
}

// A game's options are known by their labels on the set-up screen: GAME-NAME or GAME-option-NAME.
std::string rules_table(const std::string& label, const yaml::Node& rules, const std::string& game,
                        const Project& project, Findings& findings) {
    const auto prefix = game + "-";
    const auto long_prefix = game + "-option-";
    std::vector<std::string> names;
    std::vector<int> labels;
    for (const SourceString& string : project.script.strings) {
        if (string.id.starts_with(prefix) && string.box != no_box &&
            project.boxes.boxes[string.box].name == "setup-label") {
            names.push_back(string.id.substr((string.id.starts_with(long_prefix) ? long_prefix : prefix).size()));
            labels.push_back(project.script.number_of(string));
        }
    }
    const auto chosen = yaml::one_or_many(rules);
    auto table = fmt::format("{}: .word {}\n", label, chosen.size());
    for (const auto* rule : chosen) {
        if (names.empty()) {
            findings.error("unknown-rule", rule->where, fmt::format("{} has no rule options", game), "remove `rules`");
        } else {
            table += fmt::format(".word {}\n", labels[yaml::as_choice(*rule, "rule", names, findings).value_or(0)]);
        }
    }
    return table;
}

}  // namespace

ChapterReader::Chapter ChapterReader::read_heading(const yaml::Fields& fields, Kind kind,
                                                   ScriptBuilder& builder) const {
    const bool is_ending = kind == Kind::ending;
    const yaml::Node& id = *fields.find(is_ending ? "ending" : "chapter");
    Chapter chapter{kind, builder.claim_id("chapter", id), id.where};
    const auto* backdrop = fields.require("backdrop");
    const auto* music = fields.find("music");
    const yaml::Node usual_music{.text = is_ending ? "piece-of-the-day" : "title"};
    chapter.premise = {chapter.id, "", backdrop != nullptr ? *backdrop : yaml::Node(),
                       music != nullptr ? *music : usual_music, "list/story-names"};
    const auto* opponent = kind == Kind::game ? fields.require("opponent") : fields.find("opponent");
    chapter.opponent = opponent != nullptr ? builder.read_speaker(*opponent) : is_ending ? "black-soldier" : "";
    if (const auto* title = fields.require("title")) {
        const Setting setting{is_ending ? "Ending" : fmt::format("Chapter {}", chapters_.size() + 1),
                              "",
                              {{"opponent", {chapter.opponent}}}};
        chapter.title = builder.add_string(*title, {"card-title", chapter.id, "", fields.text("note"), id.where,
                                                    "chapter/title", chapter.premise.backdrop.text, setting});
    }
    return chapter;
}

ChapterReader::Kind ChapterReader::read_kind(const yaml::Fields& fields, Findings& findings) {
    Kind found = Kind::tale;
    for (const Kind kind : {Kind::game, Kind::puzzle, Kind::lesson}) {
        const auto* task = fields.find(kind_names[static_cast<int>(kind)]);
        if (task != nullptr && found != Kind::tale) {
            findings.error("bad-value", task->where, "a chapter has one game, puzzle or lesson",
                           "give this one a chapter of its own");
        } else if (task != nullptr) {
            found = kind;
        }
    }
    return found;
}

void ChapterReader::read_game(const yaml::Fields& fields, Chapter& chapter, Findings& findings) {
    if (const auto* level = fields.require("level")) {
        chapter.level = read_level(*level, findings).value_or(0);
        chapter.level_where = level->where;
    }
    if (!chapter.opponent.empty() && std::ranges::count(piece_names, chapter.opponent) == 0) {
        const Location& where = fields.find("opponent")->where;
        if (chapter.task.text == "mahjong") {
            findings.error("bad-value", where,
                           "mahjong's sentences name each player as a piece, so only one of those can play",
                           "name one, such as black-soldier; this character can still speak in the scenes");
        } else {
            guests_.emplace_back(chapter.opponent, where);
        }
    }
    if (const auto* rules = fields.find("rules")) {
        chapter.rules = *rules;
    }
    if (chapter.task.text != "xiangqi") {
        refuse_keys(fields, {"position"}, "only xiangqi starts from a position that you set", "remove it", findings);
    } else if (const auto* node = fields.find("position")) {
        chapter.position = read_position(fields, findings);
        if (chapter.position && chapter.position->legal_moves().empty()) {
            findings.error("illegal-position", node->where, "Red has no move here, and so has lost already",
                           "set up a position in which the game goes on");
        }
    }
}

int ChapterReader::read_scene(const yaml::Fields& fields, std::string_view key, const std::string& part,
                              const Chapter& chapter, ScriptBuilder& builder) {
    auto premise = chapter.premise;
    premise.part = part;
    const auto* lines = fields.require(key);
    return lines != nullptr ? scenes_->add(*lines, premise, builder) : 0;
}

void ChapterReader::read(const yaml::Node& entry, ScriptBuilder& builder) {
    Findings& findings = builder.findings();
    const yaml::Fields fields(entry,
                              {"chapter", "title", "note", "backdrop", "music", "game", "puzzle", "lesson", "level",
                               "opponent", "rules", "position", "lines", "before", "won", "lost"},
                              findings);
    const Kind kind = read_kind(fields, findings);
    const auto& task = kind_names[static_cast<int>(kind)];
    Chapter chapter = read_heading(fields, kind, builder);
    if (kind == Kind::tale) {
        const bool has_lines = fields.find("lines") != nullptr || fields.find("before") == nullptr;
        chapter.before = read_scene(fields, has_lines ? "lines" : "before", "", chapter, builder);
    } else {
        chapter.task = *fields.find(task);
        refuse_keys(fields, {"lines"}, "this chapter has scenes round its " + task, "move them to `before`", findings);
        chapter.before = read_scene(fields, "before", "Before the " + task, chapter, builder);
        chapter.won = read_scene(fields, "won", "After a win", chapter, builder);
    }
    if (kind == Kind::game) {
        read_game(fields, chapter, findings);
        chapter.lost = read_scene(fields, "lost", "After a loss", chapter, builder);
    } else {
        refuse_keys(fields, {"level", "rules", "position"}, "this chapter has no game", "remove it, or add `game:`",
                    findings);
    }
    // They are read all the same, so that their translations stay.
    for (const auto& [key, is_played] : {std::pair("before", kind != Kind::tale || fields.find("lines") == nullptr),
                                         {"won", kind != Kind::tale},
                                         {"lost", kind == Kind::game}}) {
        if (const auto* scene = fields.find(key); scene != nullptr && !is_played) {
            findings.warning("unreachable", scene->where,
                             fmt::format("the scene `{}` is never played, as this chapter has no game", key),
                             "remove it, move its lines, or add `game:`");
            std::ignore = read_scene(fields, key, "Never played", chapter, builder);
        }
    }
    if (chapters_.size() == max_chapters) {
        findings.error("bad-value", chapter.where,
                       fmt::format("the story holds {} chapters; this is one more", max_chapters), "remove one");
    }
    chapters_.push_back(std::move(chapter));
}

void ChapterReader::read_ending(const yaml::Node& entry, ScriptBuilder& builder) {
    const yaml::Fields fields(entry, {"ending", "title", "note", "backdrop", "music", "opponent", "lines"},
                              builder.findings());
    Chapter ending = read_heading(fields, Kind::ending, builder);
    ending.before = read_scene(fields, "lines", "", ending, builder);
    if (ending_) {
        builder.findings().error("duplicate-key", ending.where,
                                 fmt::format("the story already has an ending, at {}", to_string(ending_->where)),
                                 "keep one");
        return;
    }
    ending_ = std::move(ending);
}

// Its number among its kind, or -1.
int ChapterReader::find_task(const Chapter& chapter, ContentTables& tables) const {
    if (chapter.kind == Kind::tale || chapter.kind == Kind::ending) {
        return -1;
    }
    const auto names = chapter.kind == Kind::game     ? tables.games
                       : chapter.kind == Kind::puzzle ? mapped(puzzles_->puzzles(), &Puzzle::id)
                                                      : mapped(lessons_->lessons(), &Lesson::id);
    return yaml::as_choice(chapter.task, kind_names[static_cast<int>(chapter.kind)], names, tables.output.findings)
        .value_or(-1);
}

std::string ChapterReader::add_row(const Chapter& chapter, const ArtContext& art, ContentTables& tables) const {
    Findings& findings = tables.output.findings;
    const yaml::Node& named = chapter.premise.backdrop;
    const auto backdrop = named.where.line > 0 ? yaml::as_choice(named, "backdrop", art.made.backdrops, findings) : 0;
    const int task = find_task(chapter, tables);
    if (task >= 0 && !ladders_->offers(chapter.task.text, chapter.level)) {
        findings.error("bad-value", chapter.level_where, fmt::format("{} has no rung of this level", chapter.task.text),
                       "write easy, normal or hard, or the level of a rung of this game's ladder");
    }
    const auto rules = chapter.rules && task >= 0 ? label_name("chapter_rules", chapter.id) : "0";
    const auto position = chapter.position ? label_name("chapter_position", chapter.id) : "0";
    const auto won_key = tables.save_keys.claim("chapter", chapter.id, chapter.where, findings);
    const auto skipped_key = tables.save_keys.claim("skipped", chapter.id, chapter.where, findings);
    tables.data +=
        fmt::format(".dword ${:08X}, ${:08X}\n.word {}, {}, {}, {}, {}, {}, {}\n.word {}, {}, {}\n.addr {}, {}\n",
                    won_key, skipped_key, static_cast<int>(chapter.kind), chapter.title, backdrop.value_or(0),
                    chapter.kind == Kind::game ? std::max(task, 0) : no_game, std::max(task, 0), chapter.level,
                    chapter.opponent.empty() ? "NO_SPEAKER" : constant_name("CAST", chapter.opponent), chapter.before,
                    chapter.won, chapter.lost, rules, position);
    return (rules != "0" ? rules_table(rules, *chapter.rules, chapter.task.text, art.project, findings) : "") +
           (chapter.position ? position_table(position, *chapter.position) : "");
}

void ChapterReader::check_guests(const Script& script, Findings& findings) const {
    for (const auto& guest : guests_) {
        const auto names_it = [&](const SourceString& name) {
            return name.role == "list/errand-names" && name.speaker == guest.first;
        };
        if (std::ranges::none_of(script.strings, names_it)) {
            findings.error(
                "missing-field", guest.second, "this character has no name for the small box beside the board",
                fmt::format("add `- {{speaker: {}, text: …}}` to the list errand-names in chapters.yaml", guest.first));
        }
    }
}

void ChapterReader::generate(const ArtContext& art, Cache& /*cache*/, ContentTables& tables) const {
    check_guests(art.project.script, tables.output.findings);
    if (art.made.output.findings.has_errors()) {
        return;  // Without the art, no backdrop can be looked up.
    }
    auto rows = chapters_;
    if (ending_) {
        rows.push_back(*ending_);
    }
    tables.define({{"CHAPTER_SIZE", 32}, {"CHAPTER_COUNT", static_cast<int>(rows.size())}, {"NO_GAME", no_game}});
    tables.define(numbered("CHAPTER_IS", kind_names));
    tables.labels.emplace_back("chapters");
    tables.data += "chapters:\n";
    std::string behind;
    for (const auto& row : rows) {
        behind += add_row(row, art, tables);
    }
    tables.data += behind;
}

}  // namespace xq
