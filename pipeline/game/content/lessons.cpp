#include "pipeline/game/content/lessons.hpp"

#include <fmt/core.h>

namespace xq {
namespace {

constexpr std::size_t max_lessons = 9;  // The digits of the arguments `lesson` and `steps`.
constexpr std::size_t max_steps = 99;

/// A key's one value or list of them; an empty list is reported.
std::vector<yaml::Node> some_values(const yaml::Node* node, Findings& findings) {
    std::vector<yaml::Node> values;
    if (node == nullptr) {
        return values;
    }
    for (const auto* value : yaml::one_or_many(*node)) {
        values.push_back(*value);
    }
    if (values.empty()) {
        findings.error("missing-field", node->where, "this list is empty", "give it at least one item");
    }
    return values;
}

std::optional<xqref::Square> read_square(const yaml::Node& node, Findings& findings) {
    const auto text = yaml::as_text(node, findings);
    if (text.size() == 2 && xqref::on_board(text[0] - 'a', text[1] - '0')) {
        return xqref::make_square(text[0] - 'a', text[1] - '0');
    }
    findings.error("bad-value", node.where, fmt::format("\"{}\" is not a point of the board", text),
                   "write one from a0 to i9");
    return std::nullopt;
}

/// If the move's piece is covered, turns it up as `key` says.
void turn_up(const yaml::Fields& fields, std::string_view key, xqref::Move move, xqref::Position& position,
             Covers& covers) {
    if (position.is_covered(move.from) && fields.require(key) != nullptr) {
        const auto kind = static_cast<xqref::Kind>(
            1 + fields.choice(key, {"advisor", "elephant", "chariot", "horse", "cannon", "soldier"}));
        covers[move.from] = kind;
        position.replace(move.from, xqref::make_piece(position.turn(), kind), false);
    }
}

void read_step_moves(const yaml::Fields& fields, xqref::Variant variant, LessonStep& step, Findings& findings) {
    const auto moves = some_values(fields.require("move"), findings);
    const auto position = read_position(fields, findings, variant);
    if (!position) {
        return;
    }
    step.position = *position;
    for (const auto& node : moves) {
        const auto move = read_legal_move(node, *position, findings);
        if (!move) {
            continue;
        }
        step.moves.push_back(*move);
        auto after = *position;
        turn_up(fields, "turns-up", *move, after, step.covers);
        after.play(*move);
        if (const auto* reply = fields.find("reply")) {
            const auto answer = read_legal_move(*reply, after, findings);
            if (answer && step.reply && answer != step.reply) {
                findings.error("illegal-move", reply->where, "this reply means another move after each right move",
                               "write it by its points, such as h7e7");
            }
            if (answer) {
                turn_up(fields, "reply-turns-up", *answer, after, step.covers);
            }
            step.reply = answer;
        }
    }
}

LessonStep read_step(const yaml::Node& node, const std::string& lesson, xqref::Variant variant,
                     ScriptBuilder& builder) {
    Findings& findings = builder.findings();
    const yaml::Fields fields(node,
                              {"position", "speaker", "note", "say", "move", "turns-up", "reply", "reply-turns-up",
                               "star", "cross", "wrong", "done"},
                              findings);
    LessonStep step;
    read_step_moves(fields, variant, step, findings);
    step.star = fields.flag("star", true);
    if (const auto* cross = fields.find("cross")) {
        step.cross = read_square(*cross, findings);
    }
    StringDefaults defaults{"banner", lesson, "", fields.text("note"), node.where, "lesson/line"};
    if (const auto* speaker = fields.find("speaker")) {
        defaults.speaker = builder.read_speaker(*speaker);
    } else if (!step.moves.empty()) {
        defaults.speaker = piece_names.at(step.position.at(step.moves.front().from));
    }
    step.say = read_lines(some_values(fields.require("say"), findings), defaults, builder);
    if (const auto* wrong = fields.require("wrong")) {
        step.wrong = read_lines({*wrong}, defaults, builder);
    }
    step.done = read_lines(some_values(fields.find("done"), findings), defaults, builder);
    return step;
}

std::string step_row(const std::string& label, const LessonStep& step) {
    return fmt::format(".addr {0}_position, {0}_moves, {0}_say, {0}_wrong, {0}_done\n.word {1}, {2}, {3}\n", label,
                       step.reply ? move_word(*step.reply) : 0xFFFF, step.cross.value_or(0xFF), step.star ? 1 : 0);
}

std::string step_tables(const std::string& label, const LessonStep& step) {
    auto text = position_table(label + "_position", step.position, step.covers);
    text += fmt::format("{}_moves: .word {}\n", label, step.moves.size());
    for (const auto move : step.moves) {
        text += fmt::format(".word {}\n", move_word(move));
    }
    return text + lines_table(label + "_say", step.say) + lines_table(label + "_wrong", step.wrong) +
           lines_table(label + "_done", step.done);
}

std::string lesson_tables(const std::string& label, const Lesson& lesson) {
    auto rows = fmt::format("{}: .word {}\n", label, lesson.steps.size());
    std::string tables;
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        const auto step_label = fmt::format("{}_{}", label, index);
        rows += step_row(step_label, lesson.steps[index]);
        tables += step_tables(step_label, lesson.steps[index]);
    }
    return rows + tables + lines_table(label + "_about", lesson.about);
}

}  // namespace

void LessonReader::read(const yaml::Node& entry, ScriptBuilder& builder) {
    Findings& findings = builder.findings();
    const yaml::Fields fields(entry, {"lesson", "game", "title", "about", "note", "steps"}, findings);
    const yaml::Node& id = *fields.find("lesson");
    Lesson lesson{builder.claim_id("lesson", id), id.where};
    const auto note = fields.text("note");
    if (const auto* title = fields.require("title")) {
        const Setting setting{fmt::format("Lesson {}", lessons_.size() + 1)};
        lesson.title =
            builder.add_string(*title, {"lesson-item", lesson.id, "", note, id.where, "lesson/title", "", setting});
    }
    if (const auto* about = fields.require("about")) {
        lesson.about = read_lines({*about}, {"shelf-about", lesson.id, "", note, id.where, "lesson/about"}, builder);
    }
    const auto variant = static_cast<xqref::Variant>(fields.choice("game", {"xiangqi", "jieqi"}));
    for (const auto& node : fields.list("steps")) {
        lesson.steps.push_back(read_step(node, lesson.id, variant, builder));
    }
    if (lesson.steps.empty() || lesson.steps.size() > max_steps) {
        findings.error("bad-value", id.where, fmt::format("this lesson has {} steps", lesson.steps.size()),
                       fmt::format("give it 1 to {} under `steps`", max_steps));
    }
    if (lessons_.size() == max_lessons) {
        findings.error("bad-value", id.where,
                       fmt::format("there is room for {} lessons; this is one more", max_lessons), "remove one");
    }
    lessons_.push_back(std::move(lesson));
}

void LessonReader::generate(const ArtContext& /*art*/, Cache& /*cache*/, ContentTables& tables) const {
    tables.define({{"LESSON_SIZE", 10}, {"LESSON_STEP_SIZE", 16}});
    tables.labels.emplace_back("lessons");
    tables.data += fmt::format("lessons: .word {}\n", lessons_.size());
    std::string steps;
    for (std::size_t index = 0; index < lessons_.size(); ++index) {
        const auto& lesson = lessons_[index];
        const auto label = fmt::format("lesson_{}", index);
        tables.data += fmt::format(".word {}\n.dword ${:08X}\n.addr {}_about, {}\n", lesson.title,
                                   tables.save_keys.claim("lesson", lesson.id, lesson.where, tables.output.findings),
                                   label, label);
        steps += lesson_tables(label, lesson);
    }
    tables.data += steps;
}

}  // namespace xq
