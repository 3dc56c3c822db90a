#include "pipeline/game/content/lessons.hpp"

#include <fmt/format.h>

namespace xq {
namespace {

constexpr int max_lessons = 9;  // Of each game. The digits of the arguments `lesson` and `steps`.
constexpr std::size_t max_steps = 99;
constexpr int no_reply = 0xFFFF;
constexpr int no_cross = 0xFF;

struct LessonGame {
    std::string role;  ///< Of its lines, which tells the screen that shows them.
    std::vector<std::string_view> keys;
    Task (*read_task)(const yaml::Fields&, Findings&);
};

const std::vector<std::string> lesson_game_names = {"xiangqi", "jieqi", "banqi", "mahjong"};
const std::vector<LessonGame> lesson_games = {
    {"lesson/line", {"position", "reply", "cross"}, read_xiangqi_task},
    {"lesson/line", {"position", "turns-up", "reply", "reply-turns-up", "cross"}, read_jieqi_task},
    {"banqi-lesson/line", {"rows", "turns-up", "reply", "reply-turns-up", "cross"}, read_banqi_task},
    {"mahjong-lesson/line", {"hand", "draws", "offered"}, read_mahjong_task},
};

LessonStep read_step(const yaml::Node& node, const Lesson& lesson, const LessonGame& game, ScriptBuilder& builder) {
    Findings& findings = builder.findings();
    auto keys = game.keys;
    keys.insert(keys.end(), {"speaker", "note", "say", "move", "star", "wrong", "done"});
    const yaml::Fields fields(node, keys, findings);
    LessonStep step{game.read_task(fields, findings)};
    step.star = fields.flag("star", true);
    const auto defaults =
        step_defaults(node, fields, lesson, game.role, step.mover ? piece_names.at(*step.mover) : "", builder);
    step.words.say = read_lines(some_values(fields.require("say"), findings), defaults, builder);
    if (const auto* wrong = step.can_go_wrong ? fields.require("wrong") : fields.find("wrong")) {
        step.wrong = read_lines({*wrong}, defaults, builder);
    }
    step.words.done = read_lines(some_values(fields.find("done"), findings), defaults, builder);
    return step;
}

std::string lesson_tables(const std::string& label, const Lesson& lesson) {
    auto rows = course_tables(label, lesson, lesson.steps.size());
    std::string tables;
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        const auto& step = lesson.steps[index];
        const auto own = fmt::format("{}_{}", label, index);
        rows += step_row(own) + fmt::format(".addr {0}_moves, {0}_wrong\n.word {1}, {2}, {3}\n", own,
                                            step.reply.value_or(no_reply), step.cross.value_or(no_cross),
                                            step.star ? 1 : 0);
        tables += step_tables(own, step.position, step.words) + lines_table(own + "_wrong", step.wrong) +
                  fmt::format("{}_moves: .word {}, {}\n", own, step.moves.size(), fmt::join(step.moves, ", "));
    }
    return rows + tables;
}

}  // namespace

void LessonReader::read(const yaml::Node& entry, ScriptBuilder& builder) {
    Findings& findings = builder.findings();
    const yaml::Fields fields(entry, {"lesson", "game", "title", "about", "note", "steps"}, findings);
    Lesson lesson{read_course_heading(fields, "lesson", fmt::format("Lesson {}", lessons_.size() + 1), builder)};
    const int game = fields.choice("game", lesson_game_names);
    lesson.game = lesson_game_names.at(game);
    lesson.number = 1 + static_cast<int>(std::ranges::count(lessons_, lesson.game, &Lesson::game));
    lesson.steps = mapped(fields.list("steps"),
                          [&](const auto& node) { return read_step(node, lesson, lesson_games.at(game), builder); });
    check_step_count(lesson, "steps", lesson.steps.size(), max_steps, findings);
    if (lesson.number == max_lessons + 1) {
        findings.error("bad-value", lesson.where,
                       fmt::format("there is room for {} lessons of a game; this is one more", max_lessons),
                       "remove one");
    }
    lessons_.push_back(std::move(lesson));
}

void LessonReader::generate(const ArtContext& /*art*/, Cache& /*cache*/, ContentTables& tables) const {
    tables.define({{"LESSON_SIZE", 14}, {"COURSE_STEP_SIZE", course_step_size}, {"STEP_NO_CROSS", no_cross}});
    tables.labels.emplace_back("lessons");
    tables.data += fmt::format("lessons: .word {}\n", lessons_.size());
    std::string steps;
    for (std::size_t index = 0; index < lessons_.size(); ++index) {
        const auto& lesson = lessons_[index];
        const auto label = fmt::format("lesson_{}", index);
        tables.data += course_row(label, "lesson", lesson, tables) +
                       fmt::format(".word {}, {}\n", constant_name("GAME", lesson.game), lesson.number);
        steps += lesson_tables(label, lesson);
    }
    tables.data += steps;
}

}  // namespace xq
